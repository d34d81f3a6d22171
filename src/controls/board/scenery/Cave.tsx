import type { ReactNode } from 'react';
import { disc, row, type Extent } from './shapes';
import styles from './Cave.module.css';

const ROOF = -276;

const spikes = (reach: number, spacing: number, base: number, shortest: number, longest: number): string =>
  row(reach, spacing, (x, random) => {
    const length = Math.sign(-base - 1) * random(shortest, longest);
    return `M${x - spacing * 0.7} ${base}q${spacing * 0.5} ${length * 0.15} ${spacing * 0.7} ${length}q${spacing * 0.2} ${-length * 0.85} ${spacing * 0.7} ${-length}z`;
  });

const sparkles = (reach: number): string =>
  row(
    reach,
    47,
    (x, random) => `M${x + random(0, 24)} ${-random(110, 230)}q5-1 6-7q1 6 6 7q-5 1-6 7q-1-6-6-7z`,
  );

const hoard = (reach: number): string =>
  row(reach, 150, (x, random) => `M${x - 70} 0q70 ${-random(70, 120)} 140 0z`);

const lamp = (
  <g transform="translate(-50 -168)">
    <path className={styles.rock} d="M-46 0h92q-16 26-22 80t16 88h-80q22-34 16-88t-22-80z" />
    <path
      className={styles.smoke}
      d={`M52-42q22-8 14-22t20-24l26 22q-22-2-28 10t-32 14z${disc(96, -84, 19)}${disc(122, -80, 16)}${disc(142, -86, 11)}`}
    />
    <path className={styles.handle} d="M-26-26q-20-12-20 2q0 11 24 9" />
    <path
      className={styles.gold}
      d={`M-16 0q10-3 11-8q-22-4-24-22h50q14 2 26-11h7Q36-12 5-8q1 5 11 8zM-15-32q13-16 26 0z${disc(-2, -43, 4)}`}
    />
  </g>
);

export default function Cave({ reach }: Extent): ReactNode {
  return (
    <>
      <path className={styles.farRock} d={spikes(reach, 74, 0, 90, 170) + spikes(reach, 58, ROOF, 40, 84)} />
      <path
        className={styles.rock}
        d={spikes(reach, 41, ROOF, 12, 44) + row(reach, 36, (x) => disc(x, ROOF + 2, 13))}
      />
      {lamp}
      <path className={styles.hoard} d={hoard(reach)} />
      <path className={styles.gold} d={sparkles(reach)} />
    </>
  );
}

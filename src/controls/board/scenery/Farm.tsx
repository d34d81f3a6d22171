import type { ReactNode } from 'react';
import { box, clouds, disc, hills, row, Sky, type Extent } from './shapes';
import styles from './Farm.module.css';

const barn = (
  <g transform="translate(-70 -150)">
    <path className={styles.silo} d="M-84 20v-96a16 16 0 0 1 32 0v96z" />
    <path className={styles.barn} d="M-52 20v-68l16-32L0-98l36 18 16 32v68z" />
    <path
      className={styles.trim}
      d="M-56-42l20-38L0-98l36 18 20 38M-22 18v-50h44v50zm0-50 44 50M-9-70H9v18H-9z"
    />
  </g>
);

function Cow({ x, y }: Readonly<Record<'x' | 'y', number>>): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path
        className={styles.hide}
        d="M-24 0v-32q0-8 9-8h30l6-8h12l8 14q1 7-7 7l-10-2-2 11V0h-6v-14h-4V0H7v-14h-20V0h-5v-12h-1V0z"
      />
      <path
        className={styles.patches}
        d={`M-16-40h16q1 13-8 13t-8-13z${disc(10, -24, 6)}M22-48q-9-3-9 3q4 4 10 2z${disc(30, -40, 1.5)}M-24-35q-7 6-5 20h2q-1-10 3-14z`}
      />
    </g>
  );
}

const fence = (reach: number): string =>
  box(-reach, -42, 2 * reach, 6) + box(-reach, -22, 2 * reach, 6) + row(reach, 56, (x) => box(x, -52, 8, 52));

export default function Farm({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height} />
      <path className={styles.clouds} d={clouds(reach)} />
      <path className={styles.farHills} d={hills(reach, 340, -150, 30)} />
      {barn}
      <path className={styles.nearHills} d={hills(reach, 520, -128, 18)} />
      <Cow x={96} y={-140} />
      <Cow x={300} y={-84} />
      <Cow x={-310} y={-92} />
      <path className={styles.fence} d={fence(reach)} />
    </>
  );
}

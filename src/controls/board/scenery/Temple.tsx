import type { ReactNode } from 'react';
import { box, clouds, disc, row, Sky, slotsOf, times, type Extent } from './shapes';
import styles from './Temple.module.css';

const LAKE = -62;
const STOREY = 29;
const PAGODA_SPACING = 470;

/** Limestone peaks, steep and round-headed. */
const peaks = (reach: number, spacing: number, lowest: number, highest: number): string =>
  row(reach, spacing, (slot, random) => {
    const x = slot + random(-22, 22);
    const rise = random(lowest, highest);
    const half = spacing * 0.9;
    const lean = random(-10, 10);
    return `M${x - half} ${LAKE}c${half * 0.6} ${-rise * 0.2} ${half * 0.5 + lean} ${-rise} ${half + lean} ${-rise}s${half * 0.35} ${rise * 0.8} ${half - lean} ${rise}z`;
  });

const ripples = (reach: number): string =>
  row(reach, 58, (x, random) => `M${x + random(0, 20)} ${LAKE + random(6, 22)}h${random(10, 28)}`);

/** Eaves that sweep up at their ends. */
const roof = (y: number, half: number): string =>
  `M${-half - 17} ${y - 9}q10 6 21-5h${2 * half - 8}q11 11 21 5q-3 10-13 10h${-2 * half - 8}q-10 0-13-10z`;

const eavesOf = (storey: number): number => -24 - storey * STOREY;

function Pagoda({ x, storeys }: { readonly x: number; readonly storeys: number }): ReactNode {
  const halfOf = (storey: number): number => 13 + 4 * (storeys - 1 - storey);
  const top = eavesOf(storeys - 1) - 13;
  const each = (draw: (y: number, half: number) => string): string =>
    times(storeys, (storey) => draw(eavesOf(storey), halfOf(storey)));
  return (
    <g transform={`translate(${x} ${LAKE})`}>
      <path className={styles.walls} d={each((y, half) => box(-half, y, 2 * half, 24))} />
      <path className={styles.light} d={each((y) => `M-3.5 ${y + 15}v-7a3.5 3.5 0 0 1 7 0v7z`)} />
      <path
        className={styles.roofs}
        d={`${each(roof)}M-9 ${top}q7-5 8-14l1-14 1 14q1 9 8 14z${disc(0, top - 13, 3.5)}`}
      />
      <path
        className={styles.trees}
        d={`${disc(-44, -9, 15)}${disc(-64, -3, 11)}${disc(46, -7, 13)}${disc(63, -2, 9)}M-84 7q4-10 20-10H62q16 0 20 10z`}
      />
    </g>
  );
}

const balustrade = (reach: number): string =>
  box(-reach, -33, 2 * reach, 6) +
  box(-reach, -8, 2 * reach, 8) +
  row(
    reach,
    96,
    (x) =>
      `${box(x + 43, -40, 10, 40)}M${x + 44} -40q-5-7 4-14q9 7 4 14z` +
      times(5, (rail) => box(x - 34.5 + rail * 16, -28, 5, 21)),
  );

export default function Temple({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height} />
      <path className={styles.farPeaks} d={peaks(reach, 92, 90, 165)} />
      <path className={styles.clouds} d={clouds(reach)} />
      <path className={styles.nearPeaks} d={peaks(reach, 71, 30, 84)} />
      <path className={styles.lake} d={box(-reach, LAKE, 2 * reach, -LAKE)} />
      <path className={styles.ripples} d={ripples(reach)} />
      {slotsOf(reach, PAGODA_SPACING).map((slot) => (
        <g key={slot} transform={`translate(${slot * PAGODA_SPACING})`}>
          <Pagoda x={-92} storeys={5} />
          <Pagoda x={112} storeys={2} />
        </g>
      ))}
      <path className={styles.balustrade} d={balustrade(reach)} />
    </>
  );
}

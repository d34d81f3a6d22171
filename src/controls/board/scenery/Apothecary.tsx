import type { ReactNode } from 'react';
import { box, disc, row, slotsOf, times, type Extent } from './shapes';
import styles from './Apothecary.module.css';

const BAY = 190;
const SHELVES = [-92, -144, -196];
const JARS = 6;

/** Tall bottles, round flasks and squat jars, each standing at `x` on the shelf at `y`. */
const SHAPES = [
  (x: number, y: number): string => `M${x - 7} ${y}v-22l4-5v-10h6v10l4 5v22z`,
  (x: number, y: number): string => disc(x, y - 10, 10) + box(x - 3, y - 30, 6, 13),
  (x: number, y: number): string => box(x - 9, y - 20, 18, 20) + box(x - 6, y - 25, 12, 4),
];

const jars = (reach: number, first: number): string =>
  row(reach, BAY, (bay, random) =>
    SHELVES.map((y, shelf) =>
      times(JARS, (jar) => {
        const shape = SHAPES[random(0, SHAPES.length - 1)];
        return (jar + shelf) % 2 === first ? shape(bay - 62 + jar * 25, y) : '';
      }),
    ).join(''),
  );

const eachDrawer = (draw: (x: number, y: number) => string): string =>
  times(8, (drawer) => draw(-80 + 41 * (drawer % 4), -76 + 37 * Math.floor(drawer / 4)));

const cabinet = (
  <>
    <path className={styles.wood} d={`M${-BAY / 2 + 3} 0V-246q92-40 ${BAY - 6} 0V0z`} />
    <path className={styles.back} d="M-80-86V-240q80-32 160 0V-86z" />
    <path className={styles.wood} d={SHELVES.map((y) => box(-82, y, 164, 6)).join('')} />
    <path className={styles.back} d={eachDrawer((x, y) => box(x, y, 37, 32))} />
    <path
      className={styles.knobs}
      d={eachDrawer((x, y) => disc(x + 18.5, y + 21, 2.5) + box(x + 11, y + 7, 15, 7))}
    />
  </>
);

export default function Apothecary({ reach }: Extent): ReactNode {
  return (
    <>
      {slotsOf(reach, BAY).map((bay) => (
        <g key={bay} transform={`translate(${bay * BAY})`}>
          {cabinet}
        </g>
      ))}
      <path className={styles.glass} d={jars(reach, 0)} />
      <path className={styles.china} d={jars(reach, 1)} />
    </>
  );
}

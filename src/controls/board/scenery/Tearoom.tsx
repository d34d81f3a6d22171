import type { ReactNode } from 'react';
import { box, disc, row, slotsOf, times, type Extent } from './shapes';
import styles from './Tearoom.module.css';

const BAY = 400;

const teapot = (x: number, y: number): string =>
  `M${x - 13} ${y}q-9-6-8-17q-7-1-11-15h5q4 8 8 7q4-9 15-10a4.5 4.5 0 1 1 8 0q11 1 15 9q13-5 13 6q0 9-12 11q-2 6-7 9zm34-22v8q7-1 7-6q0-4-7-2z`;

const cup = (x: number, y: number): string => `M${x - 12} ${y}v-2h7q-5-4-5-13h20q0 9-5 13h7v2z`;

const bay = (
  <>
    <path
      className={styles.pane}
      d="M-186-100v-110a52 52 0 0 1 104 0v110zm52 0v-162m-52 60h104m-104 50h104"
    />
    <path className={styles.rose} d="M-198-270h58q-4 90-44 118l8 56h-22zM-70-270h-58q4 90 44 118l-8 56h22z" />
    <path
      className={styles.timber}
      d={box(-204, -274, 140, 6) + box(-40, -214, 214, 5) + box(-40, -156, 214, 5)}
    />
    <path className={styles.plates} d={times(3, (plate) => disc(72 + plate * 40, -233, 16))} />
    <path className={styles.rose} d={teapot(4, -214) + cup(-16, -156) + cup(52, -156)} />
    <path className={styles.china} d={teapot(126, -156) + cup(18, -156)} />
  </>
);

export default function Tearoom({ reach, height }: Extent): ReactNode {
  return (
    <>
      <path className={styles.paper} d={row(reach, 32, (x) => box(x, -height + 12, 14, height))} />
      {slotsOf(reach, BAY).map((slot) => (
        <g key={slot} transform={`translate(${slot * BAY + 20})`}>
          {bay}
        </g>
      ))}
      <path className={styles.timber} d={box(-reach, -62, 2 * reach, 62)} />
      <path
        className={styles.lace}
        d={box(-reach, -66, 2 * reach, 14) + row(reach, 20, (x) => disc(x, -52, 10))}
      />
    </>
  );
}

import type { ReactNode } from 'react';
import { box, disc, row, Sky, slotsOf, times, type Extent } from './shapes';
import styles from './Garden.module.css';

const BAY = 330;
const WALL = -112;
const GATE = { y: -50, radius: 48 };

const bamboo = (reach: number): string =>
  row(reach, 31, (slot, random) => {
    const x = slot + random(-8, 8);
    const top = -random(150, 205);
    return (
      box(x, top, 3, -top) +
      times(
        4,
        (leaf) =>
          `M${x + 1} ${top + 4 + leaf * 13}q${leaf % 2 ? '12-11 25-5q-11 8-25 5' : '-12-11-25-5q11 8 25 5'}z`,
      )
    );
  });

/** A white wall, with a round gate in each bay that shows the garden beyond. */
const wall = (reach: number): string =>
  box(-reach - BAY * 2, WALL, 2 * reach + BAY * 4, 140) +
  row(reach, BAY, (x) => disc(x, GATE.y, GATE.radius));

const blossom = (spread: number): string =>
  times(16, (puff) => {
    const distance = spread * Math.sqrt((puff + 1) / 16);
    return disc(Math.cos(puff * 2.4) * distance, -176 + Math.sin(puff * 2.4) * distance * 0.55, spread * 0.3);
  });

const cherryTree = (
  <g transform={`translate(${BAY / 2 - 14})`}>
    <path className={styles.blossom} d={blossom(70)} />
    <path className={styles.trunk} d="M4 0q-12-60-2-104t-30-66M2-104q8-40 40-62M0-128l6-56" />
    <path
      className={styles.petals}
      d={times(22, (petal) =>
        disc(
          Math.cos(petal * 2.4) * (14 + petal * 3),
          -178 + Math.sin(petal * 2.4) * (8 + petal * 1.7),
          3 + (petal % 3),
        ),
      )}
    />
  </g>
);

const stoneLantern = (
  <g transform="translate(-92)">
    <path
      className={styles.stone}
      d="M-13 0v-8h8v-28h-9v-6h4v-16h-11q14-5 21-17q7 12 21 17h-11v16h4v6h-9v28h8V0z"
    />
    <path className={styles.light} d={box(-5, -55, 10, 10)} />
  </g>
);

const petals = (reach: number): string =>
  row(reach, 37, (x, random) => disc(x + random(0, 30), -random(24, 150), 2));

const shrubs = (reach: number): string =>
  row(reach, 61, (x, random) => disc(x + random(-12, 12), random(0, 10), random(18, 30)));

export default function Garden({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height} />
      <path className={styles.bamboo} d={bamboo(reach)} />
      <path className={styles.wall} fillRule="evenodd" d={wall(reach)} />
      <path
        className={styles.tiles}
        d={box(-reach, WALL - 12, 2 * reach, 10) + row(reach, 11, (x) => disc(x, WALL - 2, 4.5))}
      />
      {slotsOf(reach, BAY).map((bay) => (
        <g key={bay} transform={`translate(${bay * BAY})`}>
          <circle className={styles.gate} cy={GATE.y} r={GATE.radius} />
          {cherryTree}
          {stoneLantern}
        </g>
      ))}
      <path className={styles.petals} d={petals(reach)} />
      <path className={styles.shrubs} d={shrubs(reach)} />
    </>
  );
}

import type { ReactNode } from 'react';
import { box, row, Sky, type Extent } from './shapes';
import styles from './Desert.module.css';

const mesas = (reach: number): string =>
  row(reach, 205, (slot, random) => {
    const x = slot + random(-30, 30);
    const rise = random(70, 120);
    const top = random(30, 70);
    return `M${x} -50q30-12 38-40l4 ${40 - rise}h${top}l3 14h13l4 ${rise - 54}q10 30 44 40z`;
  });

const dunes = (reach: number, spacing: number, lowest: number, highest: number): string =>
  row(reach, spacing, (slot, random) => {
    const rise = random(lowest, highest);
    return `M${slot - spacing} 0c${spacing * 0.5} ${-rise * 0.3} ${spacing * 0.7} ${-rise} ${spacing} ${-rise}s${spacing * 0.5} ${rise * 0.6} ${spacing} ${rise}z`;
  });

const cacti = (reach: number): string =>
  row(reach, 146, (slot, random) => {
    const x = slot + random(-14, 14);
    const rise = random(62, 112);
    return `M${x} 0v${-rise}M${x} ${-rise * 0.38}q-20 0-20-16v-12M${x} ${-rise * 0.55}q19 0 19-15v-8`;
  });

const stones = (reach: number): string =>
  row(reach, 67, (x, random) => `M${x + random(0, 40)} 0l4-${random(5, 10)} 10-2 8 12z`);

export default function Desert({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height} />
      <path className={styles.mesas} d={mesas(reach)} />
      <path className={styles.mesas} d={box(-reach, -51, 2 * reach, 51)} />
      <path className={styles.farDunes} d={dunes(reach, 170, 58, 84)} />
      <path className={styles.nearDunes} d={dunes(reach, 125, 24, 48)} />
      <path className={styles.cacti} d={cacti(reach)} />
      <path className={styles.stones} d={stones(reach)} />
    </>
  );
}

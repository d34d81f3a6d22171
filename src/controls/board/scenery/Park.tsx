import type { ReactNode } from 'react';
import { box, disc, row, Sky, times, type Extent } from './shapes';
import styles from './Park.module.css';

const BLOCK = 46;

const blocks = (reach: number): string =>
  row(reach, BLOCK, (x, random) => {
    const top = -random(105, 205);
    const roof = [box(x + 9, top - 13, 22, 13), `M${x + 8} ${top}v-9l10-9 2-20 2 20 10 9v9z`][random(0, 4)];
    return box(x, top, BLOCK - random(1, 7), -top) + (roof ?? '');
  });

const windows = (reach: number): string =>
  row(reach, BLOCK, (x, random) => {
    const top = -random(105, 205);
    return times(7, () => box(x + 7 + 10 * random(0, 2), top + 10 + 14 * random(0, 6), 5, 7));
  });

const crowns = (reach: number, spacing: number, lowest: number, highest: number): string =>
  row(reach, spacing, (slot, random) => {
    const x = slot + random(-18, 18);
    const y = -random(lowest, highest);
    return disc(x, y, 34) + disc(x - 30, y + 22, 27) + disc(x + 31, y + 20, 29) + box(x - 44, y + 24, 88, 60);
  });

export function Park({ reach, height }: Extent): ReactNode {
  return (
    <>
      {/* Clear of the jug on the scale, where the sun would look like its stopper. */}
      <Sky reach={reach} height={height} sunAt={reach < 450 ? -0.3 * reach : 410} />
      <path className={styles.city} d={blocks(reach)} />
      <path className={styles.windows} d={windows(reach)} />
      <path className={styles.farTrees} d={crowns(reach, 104, 42, 84) + box(-reach, -36, 2 * reach, 36)} />
      <path className={styles.nearTrees} d={crowns(reach, 83, -6, 16)} />
    </>
  );
}

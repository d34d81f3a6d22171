import type { ReactNode } from 'react';
import { box, disc, hills, row, Sky, times, type Extent } from './shapes';
import styles from './Vineyard.module.css';

const PERGOLA = -268;

const cypress = (x: number, y: number): string => `M${x} ${y}q-13-14 0-58q13 44 0 58z`;

const bunch = (x: number, y: number): string =>
  times(4, (tier) => times(4 - tier, (grape) => disc(x + (grape - (3 - tier) / 2) * 7.5, y + tier * 7, 4.4)));

const leaves = (reach: number): string =>
  row(reach, 21, (x, random) => {
    const y = PERGOLA + random(-6, 6);
    return disc(x - 6, y, 8) + disc(x + 6, y, 8) + disc(x, y + 8, 8);
  });

export default function Vineyard({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height - 50} />
      <path className={styles.farHills} d={hills(reach, 300, -128, 44)} />
      <g transform="translate(10 -142)">
        <path
          className={styles.walls}
          d={box(-42, -34, 84, 44) + box(-56, -52, 22, 62) + box(34, -52, 22, 62)}
        />
        <path className={styles.roofs} d="M-60-52l15-26 15 26zM30-52l15-26 15 26zM-34-34v-14h68v14z" />
        <path
          className={styles.windows}
          d={
            times(4, (pane) => box(-27 + pane * 16, -25, 6, 12)) + box(-48, -42, 6, 10) + box(42, -42, 6, 10)
          }
        />
        <path className={styles.leaves} d={cypress(-76, 14) + cypress(-94, 20) + cypress(78, 14)} />
      </g>
      <path className={styles.nearHills} d={hills(reach, 460, -112, 26)} />
      <path className={styles.vines} d={row(reach, 30, (x) => `M${x} -98L${x * 2.1} 0`)} />
      <path
        className={styles.grapes}
        d={row(reach, 104, (x, random) => bunch(x + random(-14, 14), PERGOLA + 18))}
      />
      <path className={styles.leaves} d={leaves(reach)} />
    </>
  );
}

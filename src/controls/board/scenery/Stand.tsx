import type { ReactNode } from 'react';
import { Park } from './Park';
import { along, box, string, times, type Extent } from './shapes';
import styles from './Stand.module.css';

const HALF = 150;
const STRIPE = 25;
const AWNING = -262;

const stripes = (first: number): string =>
  times(HALF / STRIPE, (pair) => {
    const x = (2 * pair + first) * STRIPE - HALF;
    return `M${x * 0.88} ${AWNING}h${STRIPE * 0.88}L${x + STRIPE} ${AWNING + 34}v6a12.5 12.5 0 0 1 ${-STRIPE} 0v-6z`;
  });

const lemon = (x: number, y: number): string => `M${x - 11} ${y}q3-8 11-8t11 8q-3 8-11 8t-11-8z`;

const GARLAND = along(-136, -206, 272, 7);

/** A lemonade stand in the park. */
export default function Stand(extent: Extent): ReactNode {
  return (
    <>
      <Park {...extent} />
      <g transform="translate(30)">
        <path
          className={styles.timber}
          d={box(-140, -230, 7, 230) + box(133, -230, 7, 230) + box(-146, -52, 292, 52)}
        />
        <path className={styles.lines} d={`M-146-35h292M-146-18h292${string(-136, -206, 272)}`} />
        <path className={styles.canvas} d={stripes(0) + box(-152, -58, 304, 8)} />
        <path className={styles.yellow} d={stripes(1) + GARLAND.map(([x, y]) => lemon(x, y + 9)).join('')} />
        <path
          className={styles.leaves}
          d={GARLAND.map(([x, y]) => `M${x} ${y + 2}q3-9 12-7q-3 9-12 7z`).join('')}
        />
      </g>
    </>
  );
}

import type { ReactNode } from 'react';
import Fair from './Fair';
import { box, disc, times, type Extent } from './shapes';
import styles from './Carousel.module.css';

const HALF = 128;
const PANEL = 32;
const EAVES = -186;

const panels = (first: number): string =>
  times(HALF / PANEL, (pair) => {
    const x = (2 * pair + first) * PANEL - HALF;
    return `M0 ${EAVES - 62}L${x + PANEL} ${EAVES}v8a16 14 0 0 1 ${-PANEL} 0v-8z`;
  });

/** Each horse, by the place of its pole and how high it has risen. */
const RIDERS = [
  [-92, -104],
  [-46, -128],
  [50, -108],
  [96, -130],
];

const horse = (x: number, y: number): string =>
  `M${x - 16} ${y - 6}h22l6-16 3 3 10 9-3 4-6-2-2 12 9 5-2 10-3-1v-7l-9-2h-16l-9 13-3-2 5-13q-3-4-2-7l-8 8q-2-12 8-14z`;

/** The fair, from beside its carousel. */
export default function Carousel(extent: Extent): ReactNode {
  return (
    <>
      <Fair {...extent} />
      <path className={styles.inside} d={box(-116, EAVES, 232, -EAVES)} />
      <path
        className={styles.brass}
        d={RIDERS.map(([x]) => box(x - 1.5, EAVES, 3, -EAVES)).join('') + disc(0, EAVES - 66, 6)}
      />
      <path className={styles.horses} d={RIDERS.map(([x, y]) => horse(x, y)).join('')} />
      <path className={styles.canvas} d={panels(0)} />
      <path className={styles.red} d={panels(1) + box(-HALF, -30, 2 * HALF, 30)} />
    </>
  );
}

import type { ReactNode } from 'react';
import type { Cushion } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { lineThrough } from '../map/projection';
import styles from './BilliardTable.module.css';

export const RAIL_WIDTH = 23;
const CUSHION_WIDTH = 7;
const LETTER_WIDTH = 6.2;

const middleOf = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** The cushion lights up when the ball comes to it, and has its name on the rail where that fits. */
function Name({ cushion, centre }: Readonly<{ cushion: Cushion; centre: Point }>): ReactNode {
  const [left, right] = [cushion.from, cushion.to].toSorted((a, b) => a.x - b.x);
  const angle = Math.atan2(right.y - left.y, right.x - left.x);
  const length = Math.hypot(right.x - left.x, right.y - left.y);
  const { x, y } = middleOf([left, right]);
  const outwards = (y - centre.y) * Math.cos(angle) < (x - centre.x) * Math.sin(angle) ? -1 : 1;
  return (
    <g
      className={styles.name}
      data-hit={cushion.isHit || undefined}
      transform={`translate(${x} ${y}) rotate(${(angle * 180) / Math.PI}) translate(0 ${(outwards * (RAIL_WIDTH + CUSHION_WIDTH)) / 2})`}
    >
      <rect x={-length / 2} y={-6} width={length} height={12} rx={6} />
      {cushion.text.length * LETTER_WIDTH < length && <text dy="0.35em">{cushion.text}</text>}
    </g>
  );
}

interface Props {
  /** These and the cushions are in pixels. */
  readonly corners: readonly Point[];
  readonly cushions: readonly Cushion[];
}

export function Rail({ corners, cushions }: Props): ReactNode {
  const outline = `${lineThrough(corners)}z`;
  return (
    <>
      <path className={styles.rail} d={outline} strokeWidth={2 * RAIL_WIDTH} />
      <path className={styles.cushion} d={outline} strokeWidth={2 * CUSHION_WIDTH} />
      {cushions.map((cushion) => (
        <Name key={cushion.text} cushion={cushion} centre={middleOf(corners)} />
      ))}
    </>
  );
}

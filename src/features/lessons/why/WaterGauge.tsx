import type { ReactNode } from 'react';
import type { Gauge } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { RAIL_WIDTH } from './Rail';
import styles from './BilliardTable.module.css';

const THICKNESS = 16;
const BADGE_RADIUS = 10.5;
/** From the table's edge to the gauge's middle, along a line of the lattice. */
const GAUGE_DISTANCE = (RAIL_WIDTH + BADGE_RADIUS + 4) / Math.sin(Math.PI / 3);
const LEAST_SPACING = 17;

interface Props {
  /** In pixels, as is `unit`. */
  readonly gauge: Gauge;
  readonly unit: number;
}

const angleOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** A jug laid along a side of the table. Its water reaches as far as the ball, and a line joins the two. */
export function WaterGauge({
  gauge: { letter, size, amount, reading, from, to, across },
  unit,
}: Props): ReactNode {
  const along = angleOf(from, to);
  const inwards = angleOf(from, across);
  const pointAt = (steps: number): Point => ({
    x: from.x + steps * unit * Math.cos(along) - GAUGE_DISTANCE * Math.cos(inwards),
    y: from.y + steps * unit * Math.sin(along) - GAUGE_DISTANCE * Math.sin(inwards),
  });
  const start = pointAt(0);
  const level = pointAt(amount);
  const line = `M${start.x} ${start.y}L${pointAt(size).x} ${pointAt(size).y}`;
  const reach = GAUGE_DISTANCE + Math.hypot(across.x - from.x, across.y - from.y);
  const every = Math.ceil(LEAST_SPACING / unit);
  const text = `${letter}: ${reading}`;
  const width = 5 + 6.6 * text.length;
  return (
    <g className={styles.gauge}>
      <path className={styles.glassEdge} d={line} strokeWidth={THICKNESS + 3} />
      <path className={styles.glass} d={line} strokeWidth={THICKNESS} />
      <path
        className={styles.water}
        d={line}
        strokeWidth={THICKNESS}
        style={{ strokeDasharray: `${size * unit + 1} 9999`, strokeDashoffset: (size - amount) * unit }}
      />
      {Array.from({ length: Math.floor(size / every) + 1 }, (_, index) => index * every).map((tick) => (
        <text key={tick} {...pointAt(tick)} dy="0.35em">
          {tick}
        </text>
      ))}
      <g className={styles.level} style={{ transform: `translate(${level.x}px, ${level.y}px)` }}>
        <path d={`M0 0H${reach}`} transform={`rotate(${(inwards * 180) / Math.PI})`} />
        <rect x={-width / 2} y={-BADGE_RADIUS} width={width} height={2 * BADGE_RADIUS} rx={BADGE_RADIUS} />
        <text dy="0.35em">{text}</text>
      </g>
    </g>
  );
}

import { clamp } from 'framer-motion';
import type { ReactNode } from 'react';
import type { Point } from '../../../core/graph';
import { arrowhead, lineThrough } from '../map/projection';
import styles from './BilliardTable.module.css';

const lengthOf = (points: readonly Point[]): number =>
  points
    .slice(1)
    .reduce((sum, { x, y }, index) => sum + Math.hypot(x - points[index].x, y - points[index].y), 0);

interface Props {
  readonly points: readonly Point[];
  readonly step: number;
  readonly radius: number;
  /** What lies over the trail, and under the ball. */
  readonly children: ReactNode;
}

/** The trail and the ball are both dashes on the way, so they keep to it however far the step jumps. */
export function Roll({ points, step, radius, children }: Props): ReactNode {
  const d = lineThrough(points.length > 1 ? points : [points[0], points[0]]);
  const whole = lengthOf(points) + 1;
  const rolled = lengthOf(points.slice(0, step + 1));
  const next = points.at(step + 1);
  const dot = {
    strokeDasharray: `0.01 ${2 * whole}`,
    strokeDashoffset: -clamp(0, Math.max(0, whole - 1.5), rolled),
  };
  return (
    <g key={d}>
      {next && (
        <g key={step} className={styles.aim}>
          <path d={lineThrough([points[step], next])} strokeDasharray="1 6" />
          <path d={arrowhead(points[step], next, 4)} />
        </g>
      )}
      <path
        d={d}
        className={styles.trail}
        style={{ strokeDasharray: `${whole} ${2 * whole}`, strokeDashoffset: whole - rolled }}
      />
      {children}
      <path d={d} className={styles.ballEdge} strokeWidth={2 * radius + 3} style={dot} />
      <path d={d} className={styles.ballShade} strokeWidth={2 * radius} style={dot} />
      <path
        d={d}
        className={styles.ball}
        strokeWidth={1.55 * radius}
        transform={`translate(${-radius / 7} ${-radius / 7})`}
        style={dot}
      />
    </g>
  );
}

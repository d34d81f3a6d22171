import { t } from '@lingui/core/macro';
import { clamp } from 'framer-motion';
import { useMemo, type ReactNode } from 'react';
import type { Size } from '../../../controls/board/BoardFrame';
import type { Ruler, TableProps } from '../../../controls/board/view';
import { Figure } from '../../../controls/why/Figure';
import type { Point } from '../../../core/graph';
import { Dots, Ground, Route, type DotLook } from '../map/drawing';
import { fitMap, lineThrough, type Projection } from '../map/projection';
import mapStyles from '../map/map.module.css';
import styles from './BilliardTable.module.css';

const PLAIN_ROOM = { width: 360, height: 220 };
const BADGE_RADIUS = 10.5;
/** A ruler's badge is larger than the number that it stands on. */
const MARGIN = { x: 14, y: 6 };

const plainDot = (): DotLook => ({});

const lengthOf = (points: readonly Point[]): number =>
  points
    .slice(1)
    .reduce((sum, { x, y }, index) => sum + Math.hypot(x - points[index].x, y - points[index].y), 0);

interface RollProps {
  readonly points: readonly Point[];
  readonly step: number;
  readonly radius: number;
  /** What lies over the trail, and under the ball. */
  readonly children: ReactNode;
}

/** The trail and the ball are both dashes on the way, so they keep to it however far the step jumps. */
function Roll({ points, step, radius, children }: RollProps): ReactNode {
  const d = lineThrough(points.length > 1 ? points : [points[0], points[0]]);
  const whole = lengthOf(points) + 1;
  const rolled = lengthOf(points.slice(0, step + 1));
  const dot = {
    strokeDasharray: `0.01 ${2 * whole}`,
    strokeDashoffset: -clamp(0, Math.max(0, whole - 1.5), rolled),
  };
  return (
    <g key={d}>
      <path
        d={d}
        className={styles.trail}
        style={{ strokeDasharray: `${whole} ${2 * whole}`, strokeDashoffset: whole - rolled }}
      />
      {children}
      <path d={d} className={styles.ballEdge} strokeWidth={2 * radius + 3} style={dot} />
      <path d={d} className={styles.ball} strokeWidth={2 * radius} style={dot} />
    </g>
  );
}

function RulerArt({ ruler, project }: { readonly ruler: Ruler } & Pick<Projection, 'project'>): ReactNode {
  const from = project(ruler.from);
  const to = project(ruler.to);
  const width = Math.max(2 * BADGE_RADIUS, 9 + 7.5 * ruler.text.length);
  return (
    <g className={styles.ruler} style={{ transform: `translate(${from.x}px, ${from.y}px)` }}>
      <path
        d="M0 0H1"
        style={{
          transform: `rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad) scaleX(${lengthOf([from, to])})`,
        }}
      />
      <rect x={-width / 2} y={-BADGE_RADIUS} width={width} height={2 * BADGE_RADIUS} rx={BADGE_RADIUS} />
      <text dy="0.35em">{ruler.text}</text>
    </g>
  );
}

function Table({ puzzle, layout, nodes, way, step, rulers, width, height }: TableProps & Size): ReactNode {
  const projection = useMemo(
    () => fitMap(layout, nodes, { width: width - 2 * MARGIN.x, height: height - 2 * MARGIN.y }, 1),
    [layout, nodes, width, height],
  );
  const { project, unit } = projection;
  const points = way.map((position) => project(layout.place(position)));
  const outline = `${lineThrough(layout.table.map(project))}z`;
  const rail = clamp(6, 12, unit * 0.36);
  const dots = useMemo(() => ({ ...projection, radius: Math.min(6, projection.radius) }), [projection]);
  return (
    <g
      className={mapStyles.map}
      transform={`translate(${(width - projection.width) / 2} ${(height - projection.height) / 2})`}
    >
      <path className={styles.rail} d={outline} strokeWidth={2 * rail} />
      <g className={styles.cloth}>
        <path className={styles.cushion} d={outline} strokeWidth={rail} />
        <Ground {...{ layout, nodes, projection }} />
        <g className={styles.ahead}>
          <Route kind="yours" points={points} />
        </g>
      </g>
      <Roll {...{ points, step }} radius={clamp(5, 7.5, unit * 0.25)}>
        <g className={styles.cloth}>
          <Dots {...{ puzzle, nodes }} projection={dots} lookOf={plainDot} />
        </g>
        <g key={unit}>
          {rulers.map((ruler) => (
            <RulerArt key={ruler.name} {...{ ruler, project }} />
          ))}
        </g>
        {nodes.some(({ position }) => puzzle.isSolved(position)) && (
          <g className={styles.key} transform="translate(0 2)">
            <path d="M0-7l7 7l-7 7l-7-7z" />
            <text x={12} dy="0.35em">{t`Goal`}</text>
          </g>
        )}
      </Roll>
    </g>
  );
}

export function BilliardTable(props: TableProps): ReactNode {
  return (
    <Figure plainRoom={PLAIN_ROOM} description={props.description}>
      {(size) => <Table {...props} {...size} />}
    </Figure>
  );
}

import { memo, type ReactNode } from 'react';
import type { GraphNode, MapLayout, Point } from '../../../core/graph';
import type { Puzzle } from '../../../core/puzzle';
import { arrowhead, lineThrough, reachOf, type Projection } from './projection';
import styles from './map.module.css';

const LEGIBLE_RADIUS = 6.5;

interface Props {
  readonly nodes: readonly GraphNode[];
  readonly projection: Projection;
}

/** Each move once. One that cannot be taken back has an arrowhead. */
function Edges({ nodes, projection: { points, unit } }: Props): ReactNode {
  const moves = nodes.flatMap(({ next }, from) =>
    next.map((to) => ({ from, to, isOneWay: !nodes[to].next.includes(from) })),
  );
  const lines = moves
    .filter(({ from, to, isOneWay }) => isOneWay || to > from)
    .map(({ from, to }) => lineThrough([points[from], points[to]]));
  const heads = moves
    .filter(({ isOneWay }) => isOneWay)
    .map(({ from, to }) => arrowhead(points[from], points[to], Math.min(4.5, unit * 0.15)));
  return (
    <g className={styles.edges} data-testid="edges" strokeWidth={Math.min(1.5, unit / 8)}>
      <path d={lines.join('')} />
      {heads.length > 0 && <path data-testid="arrowheads" d={heads.join('')} />}
    </g>
  );
}

function GroundArt({ layout, nodes, projection }: Props & { readonly layout: MapLayout }): ReactNode {
  const { project } = projection;
  return (
    <>
      {layout.frame && <path className={styles.frame} d={`${lineThrough(layout.frame.map(project))}z`} />}
      {/* Where there is no lattice to bounce along, the moves themselves are the lines. */}
      {layout.gridLines.length > 0 ? (
        <>
          <path className={styles.table} d={`${lineThrough(layout.table.map(project))}z`} />
          <path
            className={styles.grid}
            d={layout.gridLines.map((line) => lineThrough(line.map(project))).join('')}
          />
        </>
      ) : (
        <Edges {...{ nodes, projection }} />
      )}
      {projection.labels.map(({ x, y, text, side, amount }) => (
        <text
          key={side + text}
          className={amount === undefined ? styles.title : styles.tick}
          x={x}
          y={y}
          dy="0.35em"
        >
          {text}
        </text>
      ))}
    </>
  );
}

export const Ground = memo(GroundArt);

export interface DotLook {
  readonly state?: 'shaded' | 'reached' | 'waiting' | 'front';
  readonly text?: string;
  /** From 0 at a goal to 1 at the farthest position. */
  readonly farness?: number;
}

interface DotsProps extends Props {
  readonly puzzle: Puzzle;
  readonly lookOf: (node: GraphNode) => DotLook;
}

function DotsArt({ puzzle, nodes, projection: { points, radius }, lookOf }: DotsProps): ReactNode {
  const reach = reachOf(radius);
  return nodes.map((node, index) => {
    const { x, y } = points[index];
    const { state, text, farness } = lookOf(node);
    return (
      <g
        key={node.position.join()}
        className={styles.dot}
        data-state={state}
        data-testid={state && `dot-${state}`}
        strokeWidth={Math.min(1, radius / 3)}
      >
        {puzzle.isSolved(node.position) && (
          <path
            className={styles.goalMark}
            data-testid="goal-mark"
            d={`M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`}
          />
        )}
        <circle
          cx={x}
          cy={y}
          r={state || text ? radius : radius * 0.62}
          style={farness === undefined ? undefined : { '--far': `${100 * farness}%` }}
        />
        {text && radius >= LEGIBLE_RADIUS && (
          <text x={x} y={y} dy="0.36em" fontSize={radius * 1.25}>
            {text}
          </text>
        )}
      </g>
    );
  });
}

export const Dots = memo(DotsArt);

interface RouteProps {
  readonly points: readonly Point[];
  readonly kind: 'yours' | 'shortest';
}

const SHORTEST_WITH_ARROW = 24;

export function Route({ points, kind }: RouteProps): ReactNode {
  const arrowheads = points.slice(1).map((to, index) => {
    const from = points[index];
    return Math.hypot(to.x - from.x, to.y - from.y) < SHORTEST_WITH_ARROW ? '' : arrowhead(from, to, 5);
  });
  return (
    <g className={styles.route} data-kind={kind} data-testid={`route-${kind}`}>
      <path className={styles.way} d={lineThrough(points)} />
      <path d={arrowheads.join('')} />
    </g>
  );
}

interface RingProps {
  readonly at: Point;
  readonly radius: number;
  readonly kind: 'you' | 'pointed' | 'neighbour';
}

/** It has no label, which would cover the dots around it. The key beside the map names it. */
export function Ring({ at, radius, kind }: RingProps): ReactNode {
  return (
    <circle
      className={styles.ring}
      data-kind={kind}
      data-testid={`ring-${kind}`}
      cx={at.x}
      cy={at.y}
      r={radius + (kind === 'neighbour' ? 1.5 : Math.max(2, radius * 0.3))}
    />
  );
}

import { memo, type ReactNode } from 'react';
import type { GraphNode, MapLayout, Point } from '../../core/graph';
import type { Puzzle } from '../../core/puzzle';
import { lineThrough, type Projection } from './projection';

const LEGIBLE_RADIUS = 7.5;

interface Props {
  readonly layout: MapLayout;
  readonly nodes: readonly GraphNode[];
  readonly projection: Projection;
}

function GroundArt({ layout, nodes, projection: { project, points } }: Props): ReactNode {
  // Where there is no lattice to bounce along, the moves themselves are the lines.
  const hasLattice = layout.gridLines.length > 0;
  const lines = hasLattice
    ? layout.gridLines.map((line) => line.map(project))
    : nodes.flatMap(({ next }, index) =>
        next.filter((other) => other > index).map((other) => [points[index], points[other]]),
      );
  return (
    <>
      {layout.frame && <path className="frame" d={`${lineThrough(layout.frame.map(project))}z`} />}
      {hasLattice && <path className="table" d={`${lineThrough(layout.table.map(project))}z`} />}
      <path className={hasLattice ? 'grid' : 'edges'} d={lines.map(lineThrough).join('')} />
      {layout.labels.map((label) => (
        <text
          key={`${label.x} ${label.y}`}
          className={label.isTitle ? 'title' : 'tick'}
          {...project(label)}
          dy="0.35em"
        >
          {label.text}
        </text>
      ))}
    </>
  );
}

export const Ground = memo(GroundArt);

interface DotsProps extends Omit<Props, 'layout'> {
  readonly puzzle: Puzzle;
  readonly showsDistances: boolean;
  readonly waveLayer?: number;
}

function DotsArt({
  puzzle,
  nodes,
  projection: { points, radius },
  showsDistances,
  waveLayer,
}: DotsProps): ReactNode {
  const farthest = Math.max(1, ...nodes.map(({ toGoal = 0 }) => toGoal));
  return nodes.map(({ position, fromStart, toGoal }, index) => {
    const { x, y } = points[index];
    const isWaving = waveLayer !== undefined;
    const isReached = isWaving && fromStart <= waveLayer;
    const isShaded = !isWaving && showsDistances && toGoal !== undefined;
    const number = isReached ? fromStart : !isWaving && showsDistances ? (toGoal ?? '×') : undefined;
    const shade = isShaded
      ? `color-mix(in oklab, var(--brass), var(--map-far) ${(100 * toGoal) / farthest}%)`
      : undefined;
    return (
      <g
        key={position.join()}
        className={`dot ${isReached ? 'reached' : ''} ${isShaded ? 'shaded' : ''} ${fromStart === waveLayer ? 'front' : ''}`}
      >
        {puzzle.isSolved(position) && (
          <path
            className="goal-mark"
            d={`M${x} ${y - radius - 8}l${radius + 8} ${radius + 8}l${-radius - 8} ${radius + 8}l${-radius - 8} ${-radius - 8}z`}
          />
        )}
        <circle
          cx={x}
          cy={y}
          r={number === undefined && radius > 5 ? radius * 0.62 : radius}
          style={{ fill: shade }}
        />
        {number !== undefined && radius >= LEGIBLE_RADIUS && (
          <text x={x} y={y} dy="0.36em" fontSize={radius * 1.2}>
            {number}
          </text>
        )}
      </g>
    );
  });
}

export const Dots = memo(DotsArt);

interface RouteProps {
  readonly points: readonly Point[];
  readonly unit: number;
  readonly className: string;
}

export function Route({ points, unit, className }: RouteProps): ReactNode {
  const arrowheads = points.slice(1).map((to, index) => {
    const from = points[index];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < 24) return '';
    const [dx, dy] = [((to.x - from.x) / length) * 5, ((to.y - from.y) / length) * 5];
    const tip = { x: from.x + (to.x - from.x) * 0.58, y: from.y + (to.y - from.y) * 0.58 };
    return lineThrough([
      { x: tip.x - dx - dy, y: tip.y - dy + dx },
      tip,
      { x: tip.x - dx + dy, y: tip.y - dy - dx },
    ]);
  });
  return (
    <g className={`route ${className}`} strokeWidth={Math.min(3.5, Math.max(3, unit / 5))}>
      <path className="way" d={lineThrough(points)} />
      <path d={arrowheads.join('')} />
    </g>
  );
}

export function Marker({
  at,
  radius,
  text,
  className,
}: {
  readonly at: Point;
  readonly radius: number;
  readonly text: string;
  readonly className: string;
}): ReactNode {
  const width = 14 + text.length * 7;
  return (
    <g className={`marker ${className}`} transform={`translate(${at.x} ${at.y})`}>
      <circle r={radius + 3} />
      <g transform={`translate(${Math.max(0, width / 2 - at.x)} ${-radius - 17})`}>
        <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
        <text dy="0.35em">{text}</text>
      </g>
    </g>
  );
}

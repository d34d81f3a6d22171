import type { GraphNode, MapLayout, Point } from '../../core/graph';

export const MAP_WIDTH = 480;
const MARGIN = 30;

/** A layout fitted to the picture. */
export interface Projection {
  readonly height: number;
  /** The length of one step of the lattice. */
  readonly unit: number;
  readonly radius: number;
  readonly points: readonly Point[];
  readonly project: (point: Point) => Point;
}

export function fitMap(layout: MapLayout, nodes: readonly GraphNode[]): Projection {
  const extremes = [...layout.table, ...(layout.frame ?? []), ...layout.labels];
  const [xs, ys] = [extremes.map(({ x }) => x), extremes.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const unit = (MAP_WIDTH - 2 * MARGIN) / (Math.max(...xs) - left);
  const project = ({ x, y }: Point): Point => ({
    x: MARGIN + (x - left) * unit,
    y: MARGIN + (y - top) * unit,
  });
  return {
    height: (Math.max(...ys) - top) * unit + 1.5 * MARGIN,
    unit,
    radius: Math.min(11, unit * 0.34),
    points: nodes.map(({ position }) => project(layout.place(position))),
    project,
  };
}

export const lineThrough = (points: readonly Point[]): string =>
  points.length > 0 ? `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}` : '';

function cheapest(points: readonly Point[], costOf: (point: Point) => number): number | undefined {
  const costs = points.map(costOf);
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : undefined;
}

export const pointNear = (points: readonly Point[], to: Point, reach: number): number | undefined =>
  cheapest(points, ({ x, y }) =>
    Math.hypot(x - to.x, y - to.y) <= reach ? Math.hypot(x - to.x, y - to.y) : Infinity,
  );

/** The nearest point in a direction, with sideways distance counting for more. */
export const pointTowards = (points: readonly Point[], from: Point, direction: Point): number | undefined =>
  cheapest(points, ({ x, y }) => {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
    return ahead > 0.5 ? ahead + 1.5 * aside : Infinity;
  });

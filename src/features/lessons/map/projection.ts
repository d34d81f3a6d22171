import type { Size } from '../../../controls/board/BoardFrame';
import type { GraphNode, MapLayout, Point } from '../../../core/graph';

/** Room for half a label at each side, and for half a line above and below. */
const MARGIN = { x: 22, y: 14 };

/** A layout fitted to the picture. */
export interface Projection extends Size {
  /** The length of one step of the lattice. */
  readonly unit: number;
  readonly radius: number;
  readonly points: readonly Point[];
  readonly project: (point: Point) => Point;
}

/** In steps of the lattice. */
export function extentOf(layout: MapLayout): Record<'left' | 'top' | 'across' | 'down', number> {
  const extremes = [...layout.table, ...(layout.frame ?? []), ...layout.labels];
  const [xs, ys] = [extremes.map(({ x }) => x), extremes.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, across: Math.max(...xs) - left, down: Math.max(...ys) - top };
}

/** At a zoom of 1 the whole map fits the room. Its lettering and lines keep their size at any zoom. */
export function fitMap(layout: MapLayout, nodes: readonly GraphNode[], room: Size, zoom: number): Projection {
  const { left, top, across, down } = extentOf(layout);
  const fitting = Math.min((room.width - 2 * MARGIN.x) / across, (room.height - 2 * MARGIN.y) / down);
  // A panel that is opening or closing may have less room than the margins take.
  const unit = zoom * Math.max(0, fitting);
  const project = ({ x, y }: Point): Point => ({
    x: MARGIN.x + (x - left) * unit,
    y: MARGIN.y + (y - top) * unit,
  });
  return {
    width: across * unit + 2 * MARGIN.x,
    height: down * unit + 2 * MARGIN.y,
    unit,
    radius: Math.min(11, unit * 0.34, 3 + unit * 0.17),
    points: nodes.map(({ position }) => project(layout.place(position))),
    project,
  };
}

/** A chevron a little past the middle of a line. */
export function arrowhead(from: Point, to: Point, size: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [((to.x - from.x) / length) * size, ((to.y - from.y) / length) * size];
  const tip = { x: from.x + (to.x - from.x) * 0.6, y: from.y + (to.y - from.y) * 0.6 };
  return lineThrough([
    { x: tip.x - dx - dy, y: tip.y - dy + dx },
    tip,
    { x: tip.x - dx + dy, y: tip.y - dy - dx },
  ]);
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

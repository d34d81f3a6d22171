import type { Size } from '../../../controls/board/BoardFrame';
import type { GraphNode, MapLayout, Point } from '../../../core/graph';
import { placeLabels, type PlacedLabel } from './labels';

/** A layout fitted to the picture. */
export interface Projection extends Size {
  /** The length of one step of the lattice. */
  readonly unit: number;
  readonly radius: number;
  readonly points: readonly Point[];
  readonly labels: readonly PlacedLabel[];
  readonly project: (point: Point) => Point;
}

type Extent = Record<'left' | 'top' | 'across' | 'down', number>;

/** Of boxes, each given by its middle. A point is a box of no size. */
function extentAround(boxes: readonly (Point & Partial<Size>)[]): Extent {
  const xs = boxes.flatMap(({ x, width = 0 }) => [x - width / 2, x + width / 2]);
  const ys = boxes.flatMap(({ y, height = 0 }) => [y - height / 2, y + height / 2]);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return { left, top, across: Math.max(...xs) - left, down: Math.max(...ys) - top };
}

const cornersOf = ({ table, frame = [] }: MapLayout): Point[] => [...table, ...frame];

/** In steps of the lattice, without the labels. */
export const extentOf = (layout: MapLayout): Extent => extentAround(cornersOf(layout));

const radiusAt = (unit: number): number => Math.min(11, unit * 0.34, 3 + unit * 0.17);

/** How far a goal's diamond, the largest of a dot's marks, reaches from its middle. */
export const reachOf = (radius: number): number => radius + Math.max(3, radius * 0.6);

/** The labels, and the extent of the whole picture, in pixels from the lattice's origin. */
function arrange(layout: MapLayout, unit: number): Extent & Pick<Projection, 'labels'> {
  const clearance = reachOf(radiusAt(unit)) + 2;
  const labels = placeLabels(layout.labels, unit, clearance);
  const size = { width: 2 * clearance, height: 2 * clearance };
  const dots = cornersOf(layout).map(({ x, y }) => ({ x: x * unit, y: y * unit, ...size }));
  return { ...extentAround([...dots, ...labels]), labels };
}

function largestUnit(layout: MapLayout, { width, height }: Size): number {
  const fits = ({ across, down }: Extent): boolean => across <= width && down <= height;
  const { across, down } = extentOf(layout);
  let unit = Math.min(width / across, height / down);
  // A panel that is opening or closing may have less room than the labels alone take.
  while (unit > 1 && !fits(arrange(layout, unit))) unit *= 0.99;
  return unit;
}

/** At a zoom of 1 the whole map fits the room. Its lettering and lines keep their size at any zoom. */
export function fitMap(layout: MapLayout, nodes: readonly GraphNode[], room: Size, zoom: number): Projection {
  const unit = zoom * largestUnit(layout, room);
  const { left, top, across, down, labels } = arrange(layout, unit);
  const project = ({ x, y }: Point): Point => ({ x: x * unit - left, y: y * unit - top });
  return {
    width: across,
    height: down,
    unit,
    radius: radiusAt(unit),
    points: nodes.map(({ position }) => project(layout.place(position))),
    labels: labels.map((label) => ({ ...label, x: label.x - left, y: label.y - top })),
    project,
  };
}

/** A chevron a little past the middle of a line. */
export function arrowhead(from: Point, to: Point, size: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const dx = ((to.x - from.x) / length) * size;
  const dy = ((to.y - from.y) / length) * size;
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

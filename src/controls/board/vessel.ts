// Any glass vessel: where liquid stands in it, and how it is carried and tipped.
import { clamp, easeInOut, easeOut, mixNumber as mix } from 'framer-motion';
import type { Point } from '../../core/graph';
import { during } from './motion';
import type { Pose } from './Piece';
import { rounded } from './Tween';

export type Polygon = readonly Point[];

/** A vessel's own coordinates start at the middle of its base, with y pointing down as in SVG. */
export interface Glass {
  readonly width: number;
  readonly height: number;
  /** Half the width of the mouth. */
  readonly mouth: number;
  readonly wall: number;
  /** The height of the inside's lowest point. */
  readonly floor: number;
  readonly outline: Polygon;
  readonly inside: Polygon;
  /** The area of the water in a full vessel. */
  readonly fullArea: number;
}

const STEEPEST_TILT = (116 * Math.PI) / 180;
const BISECTIONS = 6;

/** The area that lies below `level` once the polygon is tilted. A move asks for hundreds, so it builds no polygon. */
export function areaBelow(polygon: Polygon, level: number, tilt = 0): number {
  const sin = Math.sin(tilt);
  const cos = Math.cos(tilt);
  let area = 0;
  let lastX = 0;
  let lastY = 0;
  for (let index = 0; index <= polygon.length; index++) {
    const point = polygon[index % polygon.length];
    const x = point.x * cos - point.y * sin;
    const y = point.x * sin + point.y * cos;
    const from = Math.max(lastY, level);
    const to = Math.max(y, level);
    if (index > 0 && from !== to)
      area += (to - from) * mix(lastX, x, ((from + to) / 2 - lastY) / (y - lastY));
    lastX = x;
    lastY = y;
  }
  return Math.abs(area);
}

export function below(polygon: Polygon, level: number): Polygon {
  const kept: Point[] = [];
  for (const [index, point] of polygon.entries()) {
    const next = polygon[(index + 1) % polygon.length];
    if (point.y >= level) kept.push(point);
    if (point.y >= level !== next.y >= level)
      kept.push({ x: mix(point.x, next.x, (level - point.y) / (next.y - point.y)), y: level });
  }
  return kept;
}

export function allPlaced(polygon: Polygon, pose: Pose): Polygon {
  const sin = Math.sin(pose.tilt);
  const cos = Math.cos(pose.tilt);
  return polygon.map(({ x, y }) => ({ x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos }));
}

export const placed = (point: Point, pose: Pose): Point => allPlaced([point], pose)[0];

/** The pose that puts one of the vessel's own points at a place in the scene. */
export function poseWith(own: Point, at: Point, tilt: number): Pose {
  const turned = placed(own, { x: 0, y: 0, tilt });
  return { x: at.x - turned.x, y: at.y - turned.y, tilt };
}

/** Finds by bisection the value between `from` and `to` at which `excess` rises through zero. */
function zeroOf(from: number, to: number, excess: (value: number) => number): number {
  let short = from;
  let enough = to;
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (short + enough) / 2;
    if (excess(middle) >= 0) enough = middle;
    else short = middle;
  }
  // The last interval is small enough to interpolate in a straight line.
  const lack = -excess(short);
  return mix(short, enough, clamp(0, 1, lack / (lack + excess(enough)) || 0));
}

/** The height of the water from the middle of the base, level with the ground however the vessel is tilted. */
export function levelIn({ inside, width, height, fullArea }: Glass, tilt: number, share: number): number {
  const top = -height * Math.cos(tilt);
  const side = (width / 2) * Math.abs(Math.sin(tilt));
  const lowest = Math.max(0, top) + side;
  const highest = Math.min(0, top) - side;
  // Well below the glass, so that none shows between two keyframes either.
  if (share <= 0) return lowest + width * 0.1;
  return zeroOf(lowest, highest, (level) => areaBelow(inside, level, tilt) - share * fullArea);
}

export const standing = ({ x, y }: Point): Pose => ({ x, y, tilt: 0 });

/** Rises early and turns late, so the vessel clears its neighbours and spills nothing on the way. */
export function carry(glass: Glass, home: Pose, away: Pose, share: number, hop: number): Pose {
  const middle = { x: 0, y: -glass.height / 2 };
  const from = placed(middle, home);
  const to = placed(middle, away);
  const along = easeInOut(share);
  const at = {
    x: mix(from.x, to.x, along),
    y: mix(from.y, to.y, easeOut(share)) - hop * Math.sin(Math.PI * along),
  };
  return poseWith(middle, at, away.tilt * easeInOut(during(0.15, 1, share)));
}

export const lipOf = (glass: Glass, side: number): Point => ({
  x: side * (glass.mouth - glass.wall),
  y: -glass.height,
});

/** The tilt at which the water stands `depth` above the lip. */
export function spillingTilt(glass: Glass, share: number, depth: number): number {
  const lip = lipOf(glass, 1);
  return zeroOf(0, STEEPEST_TILT, (tilt) => {
    const level = lip.x * Math.sin(tilt) + lip.y * Math.cos(tilt) - depth;
    return share * glass.fullArea - areaBelow(glass.inside, level, tilt);
  });
}

export const pathOf = (polygon: Polygon): string =>
  polygon.length > 0 ? `M${polygon.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}z` : '';

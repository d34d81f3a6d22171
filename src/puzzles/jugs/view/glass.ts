// The shape of a jug and of the water in it. The water is a polygon cut from the jug's own, so none can lie outside.
import { mixNumber as mix } from 'framer-motion';
import type { Point } from '../../../core/graph';

export type Polygon = readonly Point[];

/** A jug's own coordinates start at the middle of its base, with y pointing down as in SVG. */
export interface Glass {
  readonly width: number;
  readonly height: number;
  /** Half the width of the mouth. */
  readonly mouth: number;
  readonly wall: number;
  readonly outline: Polygon;
  readonly inside: Polygon;
  /** The area of the water in a full jug. */
  readonly fullArea: number;
}

export interface Pose extends Point {
  /** Radians, clockwise. */
  readonly tilt: number;
}

export const FULL_LINE = 0.85;
const MOUTH = 0.33;
const SHOULDER = [0.58, 0.95] as const;
const STEEPEST_TILT = (116 * Math.PI) / 180;
const BISECTIONS = 16;

const smooth = (share: number): number => share * share * (3 - 2 * share);

const samples = <T>(count: number, at: (share: number) => T): T[] =>
  Array.from({ length: count + 1 }, (_, index) => at(index / count));

function profile(width: number, height: number, inset: number): Polygon {
  const [half, corner] = [width / 2 - inset, width * 0.22 - inset];
  const right = [
    ...samples(7, (share) => ({
      x: half - corner + corner * Math.sin((share * Math.PI) / 2),
      y: -inset * 1.6 - corner + corner * Math.cos((share * Math.PI) / 2),
    })),
    ...samples(2, (share) => ({ x: half, y: -height * mix(0.25, 0.47, share) })),
    ...samples(12, (share) => ({
      x: mix(half, width * MOUTH - inset, smooth(share)),
      y: -height * mix(...SHOULDER, share),
    })),
    { x: width * MOUTH - inset, y: -height },
  ];
  return [...right, ...right.map(({ x, y }) => ({ x: -x, y })).toReversed()];
}

/** The area of `below(polygon, level)`. A frame asks for a hundred of these, so it cuts no polygon. */
function areaBelow(polygon: Polygon, level: number): number {
  let area = 0;
  let last = polygon[polygon.length - 1];
  for (const point of polygon) {
    const from = Math.max(last.y, level);
    const to = Math.max(point.y, level);
    if (from !== to)
      area += (to - from) * mix(last.x, point.x, ((from + to) / 2 - last.y) / (point.y - last.y));
    last = point;
  }
  return Math.abs(area);
}

function below(polygon: Polygon, level: number): Polygon {
  const kept: Point[] = [];
  for (const [index, point] of polygon.entries()) {
    const next = polygon[(index + 1) % polygon.length];
    if (point.y >= level) kept.push(point);
    if (point.y >= level !== next.y >= level)
      kept.push({ x: mix(point.x, next.x, (level - point.y) / (next.y - point.y)), y: level });
  }
  return kept;
}

export function makeGlass(width: number, height: number): Glass {
  const wall = width * 0.04;
  const inside = profile(width, height, wall);
  const fullArea = areaBelow(inside, -height * FULL_LINE);
  return { width, height, mouth: width * MOUTH, wall, outline: profile(width, height, 0), inside, fullArea };
}

export function allPlaced(polygon: Polygon, pose: Pose): Polygon {
  const [sin, cos] = [Math.sin(pose.tilt), Math.cos(pose.tilt)];
  return polygon.map(({ x, y }) => ({ x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos }));
}

export const placed = (point: Point, pose: Pose): Point => allPlaced([point], pose)[0];

/** The pose that puts one of the jug's own points at a place in the scene. */
export function poseWith(own: Point, at: Point, tilt: number): Pose {
  const turned = placed(own, { x: 0, y: 0, tilt });
  return { x: at.x - turned.x, y: at.y - turned.y, tilt };
}

/** Finds where `isEnough` turns true on the way from one value to the other. */
function bisect(from: number, to: number, isEnough: (value: number) => boolean): number {
  let [short, enough] = [from, to];
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (short + enough) / 2;
    if (isEnough(middle)) enough = middle;
    else short = middle;
  }
  return enough;
}

export interface Water {
  readonly body: Polygon;
  readonly level: number;
}

/** The water in scene coordinates, level with the ground however the jug is held. */
export function waterIn(glass: Glass, pose: Pose, share: number): Water {
  const inside = allPlaced(glass.inside, pose);
  const heights = inside.map(({ y }) => y);
  const bottom = Math.max(...heights);
  if (share <= 0) return { body: [], level: bottom };
  const level = bisect(
    bottom,
    Math.min(...heights),
    (each) => areaBelow(inside, each) >= share * glass.fullArea,
  );
  return { body: below(inside, level), level };
}

export const lipOf = (glass: Glass, side: number): Point => ({
  x: side * (glass.mouth - glass.wall),
  y: -glass.height,
});

/** The tilt at which the water stands `depth` above the lip. */
export function spillingTilt(glass: Glass, share: number, depth: number): number {
  return bisect(0, STEEPEST_TILT, (tilt) => {
    const pose = poseWith(lipOf(glass, 1), { x: 0, y: 0 }, tilt);
    return areaBelow(allPlaced(glass.inside, pose), -depth) <= share * glass.fullArea;
  });
}

/** Quicker than `toFixed`. */
const rounded = (value: number): number => Math.round(value * 100) / 100;

export const pathOf = (polygon: Polygon): string =>
  polygon.length > 0 ? `M${polygon.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}z` : '';

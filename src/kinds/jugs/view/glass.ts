// The shape of a jug, and of each vessel that a story has in its place.
import { easeOut, mixNumber as mix } from 'framer-motion';
import {
  allPlaced,
  areaBelow,
  below,
  placed,
  type Glass,
  type Polygon,
} from '../../../controls/board/vessel';
import type { Point } from '../../../core/graph';
import type { Vessel } from '../levels';

export const FULL_LINE = 0.85;

export interface JugGlass extends Glass {
  readonly vessel: Vessel;
}

const smooth = (share: number): number => share * share * (3 - 2 * share);

const samples = <T>(count: number, valueAt: (share: number) => T): T[] =>
  Array.from({ length: count + 1 }, (_, index) => valueAt(index / count));

/** A stretch of a vessel's side, between two points. */
const curve = (from: Point, to: Point, ease = smooth): Polygon =>
  samples(12, (share) => ({ x: mix(from.x, to.x, ease(share)), y: mix(from.y, to.y, share) }));

const at = (x: number, y: number): Point => ({ x, y });

/** The radius of the foot, and the right side from there up to the mouth, in shares of the width and the height. */
const SHAPES: Readonly<Record<Vessel, { readonly corner: number; readonly side: Polygon }>> = {
  jug: {
    corner: 0.22,
    side: [at(0.5, 0.25), at(0.5, 0.36), at(0.5, 0.47), ...curve(at(0.5, 0.58), at(0.33, 0.95)), at(0.33, 1)],
  },
  cask: { corner: 0.05, side: curve(at(0.37, 0.05), at(0.5, 1), (share) => Math.sin(share * Math.PI)) },
  can: { corner: 0.06, side: [at(0.5, 0.06), at(0.5, 0.64), at(0.31, 0.8), at(0.31, 0.91), at(0.36, 1)] },
  jar: { corner: 0.13, side: [at(0.5, 0.12), ...curve(at(0.5, 0.8), at(0.42, 0.9)), at(0.42, 1)] },
  cup: { corner: 0.26, side: [at(0.39, 0.22), at(0.44, 1)] },
  pail: { corner: 0.05, side: [at(0.37, 0.05), at(0.48, 1)] },
  amphora: {
    corner: 0.05,
    side: [
      ...curve(at(0.26, 0.05), at(0.5, 0.56), easeOut),
      ...curve(at(0.5, 0.6), at(0.28, 0.9)),
      at(0.33, 1),
    ],
  },
  flask: { corner: 0.42, side: [...curve(at(0.5, 0.3), at(0.26, 0.76)), at(0.26, 0.93), at(0.31, 1)] },
};

function profile(vessel: Vessel, width: number, height: number, inset: number): Polygon {
  const { side } = SHAPES[vessel];
  const half = width * side[0].x - inset;
  const corner = width * SHAPES[vessel].corner - inset;
  const right = [
    ...samples(7, (share) => ({
      x: half - corner + corner * Math.sin((share * Math.PI) / 2),
      y: -inset * 1.6 - corner + corner * Math.cos((share * Math.PI) / 2),
    })),
    ...side.map(({ x, y }) => ({ x: width * x - inset, y: -height * y })),
  ];
  return [...right, ...right.map(({ x, y }) => ({ x: -x, y })).toReversed()];
}

export function makeGlass(width: number, height: number, vessel: Vessel = 'jug'): JugGlass {
  const wall = width * 0.04;
  const inside = profile(vessel, width, height, wall);
  const fullArea = areaBelow(inside, -height * FULL_LINE);
  const { side } = SHAPES[vessel];
  return {
    vessel,
    width,
    height,
    mouth: width * side[side.length - 1].x,
    wall,
    floor: inside[0].y,
    outline: profile(vessel, width, height, 0),
    inside,
    fullArea,
  };
}

/** The depth of the pale band at the water's surface. */
export const bandOf = ({ width, height }: Glass, share: number): number =>
  Math.min(width * 0.047, share * height * 0.33);

const middle = (values: readonly number[]): number => (Math.min(...values) + Math.max(...values)) / 2;

/** The middle of the water, in the jug's own coordinates. `level` is as `levelIn` gives it. */
export function middleOfWater({ inside, floor }: Glass, tilt: number, level: number): Point {
  if (tilt === 0) return { x: 0, y: (Math.min(level, floor) + floor) / 2 };
  const water = below(allPlaced(inside, { x: 0, y: 0, tilt }), level);
  if (water.length === 0) return { x: 0, y: floor };
  return placed(
    { x: middle(water.map(({ x }) => x)), y: middle(water.map(({ y }) => y)) },
    { x: 0, y: 0, tilt: -tilt },
  );
}

// The shape of a jug.
import { mixNumber as mix } from 'framer-motion';
import {
  allPlaced,
  areaBelow,
  below,
  placed,
  type Glass,
  type Polygon,
} from '../../../controls/board/vessel';
import type { Point } from '../../../core/graph';

export const FULL_LINE = 0.85;
const MOUTH = 0.33;
const SHOULDER = [0.58, 0.95] as const;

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

export function makeGlass(width: number, height: number): Glass {
  const wall = width * 0.04;
  const inside = profile(width, height, wall);
  const fullArea = areaBelow(inside, -height * FULL_LINE);
  return {
    width,
    height,
    mouth: width * MOUTH,
    wall,
    floor: inside[0].y,
    outline: profile(width, height, 0),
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

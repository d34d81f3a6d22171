// The shape of a tube.
import { areaBelow, levelIn, type Glass, type Polygon } from '../../../controls/board/vessel';
import type { Rule } from '../rules';

const ARC_POINTS = 10;
/** The air above a full tube, in widths. The cork goes there. */
const NECK = 0.55;

/** A ball's diameter, in widths. */
export const BALL_SHARE = 0.8;

export interface TubeGlass extends Glass {
  readonly rule: Rule;
  readonly depth: number;
  /** Where the surface stands with no units, with one, and so on. */
  readonly levels: readonly number[];
  readonly symbolSize: number;
}

function profile(width: number, height: number, inset: number): Polygon {
  const radius = width / 2 - inset;
  const right = [
    ...Array.from({ length: ARC_POINTS + 1 }, (_, point) => {
      const angle = (point / ARC_POINTS) * (Math.PI / 2);
      return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) - width / 2 };
    }),
    { x: radius, y: -height },
  ];
  return [...right, ...right.map(({ x, y }) => ({ x: -x, y })).toReversed()];
}

/** The round bottom holds less, which makes the tube a little taller. */
export const heightFor = (width: number, unit: number, depth: number): number =>
  unit * depth + width * (NECK + 0.15);

export function makeGlass(width: number, unit: number, depth: number, rule: Rule): TubeGlass {
  const height = heightFor(width, unit, depth);
  const wall = width * 0.075;
  const inside = profile(width, height, wall);
  const glass = {
    width,
    height,
    mouth: width / 2,
    wall,
    floor: -wall,
    outline: profile(width, height, 0),
    inside,
    fullArea: areaBelow(inside, width * NECK - height),
  };
  const levels = Array.from({ length: depth + 1 }, (_, units) =>
    units === 0 || rule === 'balls' ? -wall - units * unit : levelIn(glass, 0, units / depth),
  );
  return {
    ...glass,
    rule,
    depth,
    levels,
    symbolSize: Math.min(width * 0.46, unit * (rule === 'balls' ? 0.52 : 0.68)),
  };
}

export const middleOfUnit = ({ levels }: TubeGlass, unit: number): number =>
  (levels[unit] + levels[unit + 1]) / 2;

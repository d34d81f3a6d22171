import { clamp, easeIn, easeInOut, easeOut, mixNumber as mix } from 'framer-motion';
import type { Size } from '../../../controls/board/BoardFrame';
import { during } from '../../../controls/board/motion';
import type { Pose } from '../../../controls/board/Piece';
import type { Point } from '../../../core/graph';
import type { Position } from '../../../core/puzzle';

export interface Layout {
  readonly discs: number;
  readonly pegXs: readonly number[];
  readonly pitch: number;
  readonly discHeight: number;
  readonly pegTop: number;
  /** The top of the wooden base, on which the lowest discs lie. */
  readonly floor: number;
}

export const BASE_HEIGHT = 12;
export const LANDING = 0.84;
/** A thinner disc has no room for its number. */
export const LEGIBLE_HEIGHT = 9;
const MOST_NUMBERED = 12;
/** The share of the height that is kept for a disc to cross in. */
const CROSSING = 0.14;
const DROP_SLACK = 70;
const WIDEST_PITCH = 290;
const FLIGHT_TILT = (7 * Math.PI) / 180;

/** Fits the pegs into a box, with room above them for a disc to cross. */
export function layOut(pegs: number, discs: number, { width, height }: Size, top = 0): Layout {
  const pitch = Math.min(Math.max(WIDEST_PITCH, height * 0.62), (width - 16) / pegs);
  const floor = height - BASE_HEIGHT;
  const crossing = Math.min(56, (floor - top) * CROSSING);
  const discHeight = Math.min(
    pitch * 0.25,
    Math.max(46, height * 0.1),
    (floor - top - crossing) / (discs + 1.7),
  );
  const pegHeight = Math.max(
    (discs + 0.7) * discHeight,
    Math.min(pitch * 1.15, floor - top - crossing - discHeight),
  );
  const pegXs = Array.from({ length: pegs }, (_, peg) => width / 2 + (peg - (pegs - 1) / 2) * pitch);
  return { discs, pegXs, pitch, discHeight, pegTop: floor - pegHeight, floor };
}

export const discWidth = ({ discs, pitch }: Layout, disc: number): number =>
  pitch * mix(clamp(0.16, 0.42, 0.5 - discs * 0.025), 0.94, discs === 1 ? 0.5 : (disc - 1) / (discs - 1));

export function restingPoses({ pegXs, floor, discHeight }: Layout, position: Position): Point[] {
  const heights = pegXs.map(() => 0);
  return position
    .toReversed()
    .map((peg) => ({ x: pegXs[peg], y: floor - discHeight * heights[peg]++ }))
    .toReversed();
}

const liftedY = ({ pegTop }: Layout): number => pegTop - 5;

/** A held disc hovers over its peg, and follows a drag without sinking among the others. */
export const inHand = (layout: Layout, { x }: Point, drag: Point = { x: 0, y: 0 }): Point => ({
  x: x + drag.x,
  y: liftedY(layout) + clamp(-30, 0, drag.y / 4),
});

/** The peg that a dragged disc is over. A finger far above or below the pegs has let the move go. */
export function pegUnder(
  { pegXs, pitch, floor }: Layout,
  peg: number,
  drag: Point,
  fingerY: number,
): number | undefined {
  const under = peg + Math.round(drag.x / pitch);
  const nearest = clamp(0, pegXs.length - 1, under);
  const isNear = Math.abs(pegXs[peg] + drag.x - pegXs[nearest]) < pitch;
  return isNear && fingerY > -DROP_SLACK && fingerY < floor + 1.5 * DROP_SLACK ? nearest : undefined;
}

/** Enough for a tower of up to `MOST_NUMBERED` discs to show every number. */
export const leastHeight = (discs: number): number =>
  BASE_HEIGHT + Math.max(84, ((Math.min(discs, MOST_NUMBERED) + 1.7) * LEGIBLE_HEIGHT) / (1 - CROSSING) + 1);

/** Up the peg, across in an arc, down under gravity, and a small bounce. */
export function flight(layout: Layout, from: Point, to: Point, progress: number): Pose {
  const top = liftedY(layout);
  const rise = easeOut(during(0, 0.28, progress));
  const across = easeInOut(during(0.24, 0.64, progress));
  const fall = easeIn(during(0.6, LANDING, progress));
  const arc = Math.min(30, Math.abs(to.x - from.x) * 0.16) * Math.sin(Math.PI * across);
  const bounce = Math.min(6, layout.discHeight * 0.2) * Math.sin(Math.PI * during(LANDING, 1, progress));
  return {
    x: mix(from.x, to.x, across),
    y: mix(mix(from.y, top, rise), to.y, fall) - arc - bounce,
    tilt: Math.sign(to.x - from.x) * FLIGHT_TILT * Math.sin(Math.PI * across),
  };
}

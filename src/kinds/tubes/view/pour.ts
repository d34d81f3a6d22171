// The choreography of a pour, of a jump to another position and of a win, as pure functions of time.
import { clamp, easeInOut, mixNumber as mix } from 'framer-motion';
import { during } from '../../../controls/board/motion';
import type { Pose } from '../../../controls/board/Piece';
import type { Stream } from '../../../controls/board/stream';
import { carry, levelIn, lipOf, poseWith, spillingTilt, standing } from '../../../controls/board/vessel';
import type { Cue } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { placeOf, type Move, type Position } from '../../../core/puzzle';
import type { TubePuzzle } from '../rules';
import { heightOf } from '../tube';
import type { Layout } from './layout';

export const MOVE_SECONDS = 0.95;

/** The tube arrives, the colour runs, and the tube goes home. A drop takes `FALL` to land. All fall on keyframes. */
const FLOW_START = 0.28;
const FLOW_END = 0.68;
const FALL = 0.04;
/** A cork waits for the tube that poured to get out of its way. */
export const CORK_START = 0.8;

export interface TubeFrame {
  readonly pose: Pose;
  /** How much has gone of what is to leave the tube, and how much has come of what is to arrive, from 0 to 1. */
  readonly drained: number;
  readonly filled: number;
  /** How far the surface is from level, in radians. */
  readonly slosh: number;
  /** How far a cork has got on its way in or out, from 0 to 1. */
  readonly corking: number;
}

export const atRest = (spot: Point): TubeFrame => ({
  pose: standing(spot),
  drained: 1,
  filled: 1,
  slosh: 0,
  corking: 1,
});

function flowAt(moment: number): number {
  const steady = during(FLOW_START, FLOW_END, moment);
  return mix(steady, easeInOut(steady), 0.5);
}

/** A few swings that die away. */
const swing = (share: number, swings: number): number => Math.sin(share * swings * 2 * Math.PI) * (1 - share);

interface PourFrames {
  readonly giver: readonly TubeFrame[];
  readonly taker: readonly TubeFrame[];
  readonly streams: readonly Stream[];
}

/** `lead` is how far from home the player had already carried the tube. */
export function choreographPour(
  { glasses, spots, width: boardWidth }: Layout,
  from: Position,
  to: Position,
  move: Move,
  lead: Point,
  moments: readonly number[],
): PourFrames {
  const giver = placeOf(move[0]);
  const taker = placeOf(move[1]);
  const home = spots[giver];
  const target = spots[taker];
  const glass = glasses[giver];
  const takerGlass = glasses[taker];
  const shareIn = (place: number, flow: number): number =>
    mix(heightOf(from[place]), heightOf(to[place]), flow) / glasses[place].depth;
  const surfaceAt = (flow: number): number =>
    target.y + Math.min(glass.floor, levelIn(takerGlass, 0, shareIn(taker, flow)));

  // It pours from the side that it comes from, unless it would hang off the board there.
  const overhang = (side: number): number =>
    Math.max(0, glass.height - (side > 0 ? target.x : boardWidth - target.x));
  const natural = home.x + lead.x <= target.x ? 1 : -1;
  const side = overhang(natural) > overhang(-natural) ? -natural : natural;
  const width = clamp(3, 14, glass.width * 0.2);
  const lip = {
    x: target.x - side * glass.width * 0.22,
    y: target.y - takerGlass.height - glass.width * 0.5,
  };
  // The liquid only just reaches the lip as the flow starts and ends, so that the layer below never spills.
  const depthAt = (flow: number): number => width * 0.75 * Math.min(1, flow * 12, (1 - flow) * 1.5);
  const tipped = (flow: number): Pose =>
    poseWith(lipOf(glass, side), lip, side * spillingTilt(glass, shareIn(giver, flow), depthAt(flow)));
  const first = tipped(0);
  const last = tipped(1);
  const start = standing({ x: home.x + lead.x, y: home.y + lead.y });
  const hop = glass.width * 0.6;

  function poseAt(moment: number): Pose {
    if (moment < FLOW_START)
      return carry(glass, start, first, during(0, FLOW_START, moment), lead.x === 0 ? hop : 0);
    if (moment < FLOW_END) return tipped(flowAt(moment));
    return carry(glass, standing(home), last, 1 - during(FLOW_END + FALL, 1, moment), hop);
  }

  const landing = { x: target.x + side * glass.width * 0.04, y: surfaceAt(0) };
  return {
    giver: moments.map((moment) => ({
      ...atRest(home),
      pose: poseAt(moment),
      drained: flowAt(moment),
      corking: during(0, FLOW_START / 2, moment),
    })),
    taker: moments.map((moment) => ({
      ...atRest(target),
      filled: flowAt(moment - FALL),
      slosh: side * 0.2 * swing(during(FLOW_START + 2 * FALL, 1, moment), 2.5),
      corking: during(CORK_START, 1, moment),
    })),
    streams: moments.map((moment) => ({
      source: lip,
      landing,
      width,
      head: during(FLOW_START, FLOW_START + FALL, moment),
      tail: during(FLOW_END, FLOW_END + FALL, moment),
      surface: surfaceAt(flowAt(moment - FALL)),
    })),
  };
}

/** Without a pour, what leaves a tube sinks away, and then what arrives wells up. */
export const choreographJump = (spot: Point, moments: readonly number[]): TubeFrame[] =>
  moments.map((moment) => ({
    ...atRest(spot),
    drained: during(0, 0.6, moment),
    filled: during(0.4, 1, moment),
    corking: moment,
  }));

/** A wave runs along the rack, and each tube hops as it passes. */
export function choreographWin(
  { glass, width }: Layout,
  spot: Point,
  moments: readonly number[],
): TubeFrame[] {
  const start = (0.5 * spot.x) / width;
  return moments.map((moment) => {
    const share = during(start, start + 0.5, moment);
    const y = spot.y - glass.width * 0.45 * Math.sin(Math.PI * share);
    return { ...atRest({ x: spot.x, y }), slosh: 0.25 * swing(share, 1.5) };
  });
}

export function cueFor(
  { sizes }: TubePuzzle,
  before: Position,
  after: Position,
  move: Move,
  seconds: number,
): Cue {
  const taker = placeOf(move[1]);
  const [from, to] = [before, after].map((position) => heightOf(position[taker]) / sizes[taker]);
  return {
    type: 'pour',
    delay: seconds * (FLOW_START + FALL),
    seconds: seconds * (FLOW_END - FLOW_START),
    from,
    to,
  };
}

// The choreography of a move, as a pure function of how far it has got.
import { clamp, easeInOut, easeOut, mixNumber as mix } from 'framer-motion';
import type { Motion } from '../../../controls/board/animator';
import { during } from '../../../controls/board/useMotion';
import type { Cue } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { placeOf, type Move, type Position } from '../../../core/puzzle';
import { DRAIN, TAP, type JugPuzzle } from '../puzzle';
import { allPlaced, lipOf, placed, poseWith, spillingTilt, waterIn, type Glass, type Pose } from './glass';
import { SCALE_HEIGHT, type Fountain, type Layout, type Spot } from './layout';

export const MOVE_SECONDS = 0.9;

/** The jug arrives, the water runs, and the jug goes home. A drop takes `FALL` to land. */
const FLOW_START = 0.27;
const FLOW_END = 0.67;
const FALL = 0.05;
const LEAVE = FLOW_END + 0.03;
const LEAST_VISIBLE_SHARE = 0.025;
const LIP_SAMPLES = 4;

export interface JugFrame {
  readonly pose: Pose;
  readonly amount: number;
  /** How much of the jug the water fills, from 0 to 1. */
  readonly share: number;
  /** How disturbed the surface is, from 0 to 1. */
  readonly ripple: number;
}

/** Water falling from `source`. Only the part from `tail` to `head`, as shares of the fall, is in the air. */
export interface Stream {
  readonly source: Point;
  readonly landing: Point;
  readonly width: number;
  readonly head: number;
  readonly tail: number;
}

export interface Frame {
  readonly jugs: readonly JugFrame[];
  readonly stream?: Stream;
  /** The jug that is in the air. */
  readonly carried?: number;
}

/** A single gallon in a huge jug must not look like none. */
export const shareOf = (amount: number, capacity: number): number =>
  amount === 0 ? 0 : Math.max(LEAST_VISIBLE_SHARE, amount / capacity);

const standing = ({ x, y }: Point): Pose => ({ x, y, tilt: 0 });

const streamWidth = (...glasses: Glass[]): number =>
  clamp(2.5, 11, Math.min(...glasses.map(({ width }) => width)) * 0.085);

/** Rises early and turns late, so the jug clears its neighbours and spills nothing on the way. */
function carry(glass: Glass, home: Pose, away: Pose, share: number, hop: number): Pose {
  const middle = { x: 0, y: -glass.height / 2 };
  const [from, to] = [placed(middle, home), placed(middle, away)];
  const along = easeInOut(share);
  const at = {
    x: mix(from.x, to.x, along),
    y: mix(from.y, to.y, easeOut(share)) - hop * Math.sin(Math.PI * along),
  };
  return poseWith(middle, at, away.tilt * easeInOut(during(0.15, 1, share)));
}

/** How high the top of a standing jug is at `x`, or nothing beside it. */
function topAt({ x: middle, y, glass }: Spot, x: number): number {
  const out = Math.abs(x - middle) / glass.width;
  return out > 0.62 ? Infinity : y - glass.height * mix(1, 0.6, during(0.44, 0.62, out));
}

interface Target {
  readonly x: number;
  readonly top: number;
  /** Half the width of the opening. */
  readonly opening: number;
  readonly floor: number;
  readonly spot?: Spot;
}

/** Holds a jug so that `share` of it is on the point of spilling into the target, clear of what stands below. */
function tipper(
  layout: Layout,
  home: Spot,
  target: Target,
  shares: readonly [number, number],
  depth: number,
): (flow: number) => { pose: Pose; lip: Point; side: number } {
  const { glass } = home;
  const overshoot = (side: number): number => {
    const base = target.x - side * (glass.height * 1.05 + target.opening * 0.5);
    return Math.max(0, -base, base - layout.width);
  };
  const natural = target.spot && home.x <= target.x ? 1 : -1;
  const side =
    target.spot && overshoot(natural) > overshoot(-natural) + glass.width * 0.15 ? -natural : natural;
  const lipX = target.x - side * target.opening * 0.55;
  const tiltAt = (flow: number): number => side * spillingTilt(glass, mix(...shares, flow), depth);
  const bystanders = layout.spots.filter(
    (spot) => spot !== home && spot !== target.spot && spot.y >= target.floor,
  );
  const clearance = 4 + glass.width * 0.06;

  const lipHeights = Array.from({ length: LIP_SAMPLES + 1 }, (_, sample) => {
    const pose = poseWith(lipOf(glass, side), { x: lipX, y: 0 }, tiltAt(sample / LIP_SAMPLES));
    const points = allPlaced(glass.outline, pose);
    const above = (top: (x: number) => number): number =>
      Math.min(...points.map(({ x, y }) => top(x) - y)) - clearance;
    const needed = Math.min(
      target.top - 2 * clearance,
      above((x) => Math.min(target.floor, target.spot ? topAt(target.spot, x) : target.top)),
    );
    const ceiling = -Math.min(...points.map(({ y }) => y));
    return Math.min(
      needed,
      Math.max(
        ceiling,
        above((x) => Math.min(Infinity, ...bystanders.map((spot) => topAt(spot, x)))),
      ),
    );
  });
  // A straight descent that stays above every sample is smoother than one through them all.
  const [first, last] = [lipHeights[0], lipHeights[LIP_SAMPLES]];
  const lift = Math.max(...lipHeights.map((y, sample) => mix(first, last, sample / LIP_SAMPLES) - y));

  return (flow) => {
    const lip = { x: lipX, y: mix(first, last, flow) - lift };
    return { pose: poseWith(lipOf(glass, side), lip, tiltAt(flow)), lip, side };
  };
}

const basinOf = ({ spout, pool, size, y }: Fountain): Target => ({
  x: spout.x - size * 0.06,
  top: pool - size * 0.08,
  opening: size * 0.3,
  floor: y,
});

const mouthOf = (spot: Spot): Target => ({
  x: spot.x,
  top: spot.y - spot.glass.height,
  opening: spot.glass.mouth - spot.glass.wall,
  floor: spot.y,
  spot,
});

export type Choreography = (progress: number) => Frame;

function restingJugs(
  { capacities }: JugPuzzle,
  { spots }: Layout,
  from: Position,
  to: Position,
  flowOf: (jug: number) => number,
): JugFrame[] {
  return spots.map((spot, jug) => ({
    pose: standing(spot),
    amount: Math.round(mix(from[jug], to[jug], flowOf(jug))),
    share: mix(shareOf(from[jug], capacities[jug]), shareOf(to[jug], capacities[jug]), flowOf(jug)),
    ripple: 0,
  }));
}

const flowAt = (progress: number): number =>
  mix(during(FLOW_START, FLOW_END, progress), easeInOut(during(FLOW_START, FLOW_END, progress)), 0.5);

function streamAt(progress: number, source: Point, landing: Point, fullWidth: number): Stream | undefined {
  const [head, tail] = [FLOW_START, FLOW_END].map((start) => during(start, start + FALL, progress));
  const width = fullWidth * mix(1, 0.45, during(FLOW_END - 0.08, FLOW_END, progress));
  return head > tail ? { source, landing, width, head, tail } : undefined;
}

/** Plans a move once. `lead` is how far from home the player had already carried the jug. */
export function choreograph(
  puzzle: JugPuzzle,
  layout: Layout,
  from: Position,
  to: Position,
  move: Move,
  lead: Point,
): Choreography {
  const { spots, fountain } = layout;
  const [giver, taker] = [placeOf(move[0]), placeOf(move[1])];
  const carried = move[0] === TAP ? taker : giver;
  const home = spots[carried];
  const { glass } = home;
  const width = taker in spots ? streamWidth(glass, spots[taker].glass) : streamWidth(glass);
  const shares = [
    shareOf(from[carried], puzzle.capacities[carried]),
    shareOf(to[carried], puzzle.capacities[carried]),
  ] as const;

  const spout = move[0] === TAP ? fountain?.spout : undefined;
  const target = fountain && (spout || move[1] === DRAIN) ? basinOf(fountain) : mouthOf(spots[taker]);
  const hold = spout
    ? () => ({
        pose: standing({
          x: spout.x,
          y: Math.min(target.top - 2, spout.y + glass.height + glass.width * 0.55),
        }),
        lip: spout,
        side: 0,
      })
    : tipper(layout, home, target, shares, width * 0.7);
  const passes = spots.some((spot) => spot !== home && (spot.x - home.x) * (spot.x - target.x) < 0);
  const hop = glass.height * (passes && !target.spot ? 0.3 : 0.06);

  return (progress) => {
    const jugs = restingJugs(puzzle, layout, from, to, (jug) =>
      flowAt(jug === taker ? progress - FALL : progress),
    );
    const { pose, lip, side } = hold(flowAt(progress));
    const start = standing({ x: home.x + lead.x, y: home.y + lead.y });
    const leave = spout ? FLOW_END + FALL : LEAVE;
    jugs[carried] = {
      ...jugs[carried],
      pose:
        progress < FLOW_START
          ? carry(glass, start, pose, during(0, FLOW_START, progress), lead.x === 0 ? hop : 0)
          : carry(glass, standing(home), pose, 1 - during(leave, 1, progress), hop),
    };

    const ripple =
      during(FLOW_START + FALL, FLOW_START + 3 * FALL, progress) * (1 - during(FLOW_END, 1, progress));
    if (taker in jugs) jugs[taker] = { ...jugs[taker], ripple };
    const surface =
      taker in jugs
        ? waterIn(spots[taker].glass, jugs[taker].pose, jugs[taker].share).level
        : (fountain?.pool ?? 0);
    const landing = { x: spout?.x ?? target.x + side * target.opening * 0.15, y: surface };
    return { jugs, carried, stream: streamAt(progress, lip, landing, width) };
  };
}

/** Between moves: levels change in place, and a win carries the jug to the scale. */
export function stillFrame(
  puzzle: JugPuzzle,
  layout: Layout,
  { from, to, progress, triumph }: Motion,
): Frame {
  const jugs = restingJugs(puzzle, layout, from, to, () => easeInOut(progress));
  if (triumph === 0) return { jugs };
  const { briefcase, spots } = layout;
  const winners = puzzle.winningJugs(to);
  const carried = briefcase && winners.length === 1 ? winners[0] : undefined;
  for (const jug of winners) {
    const home = spots[jug];
    const goal =
      briefcase && jug === carried
        ? { x: briefcase.x, y: briefcase.y - briefcase.size * SCALE_HEIGHT }
        : home;
    const pose = carry(home.glass, standing(home), standing(goal), triumph, home.glass.height * 0.2);
    jugs[jug] = { ...jugs[jug], pose, ripple: Math.sin(Math.PI * triumph) };
  }
  return { jugs, carried };
}

export function cueFor(
  { capacities }: JugPuzzle,
  before: Position,
  after: Position,
  move: Move,
  seconds: number,
): Cue {
  const taker = placeOf(move[1]);
  const [from, to] = [before, after].map((position) =>
    taker in position ? position[taker] / capacities[taker] : 0,
  );
  return {
    type: 'pour',
    delay: seconds * (FLOW_START + FALL),
    seconds: seconds * (FLOW_END - FLOW_START),
    from,
    to,
  };
}

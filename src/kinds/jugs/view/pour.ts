// The choreography of a move, as a pure function of how far it has got.
import { clamp, easeInOut, mixNumber as mix } from 'framer-motion';
import { during } from '../../../controls/board/motion';
import { carry, standing, levelIn, type Glass } from '../../../controls/board/vessel';
import type { Cue } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { placeOf, type Move, type Position } from '../../../core/puzzle';
import { DRAIN, TAP, type JugPuzzle } from '../rules';
import { amountsBetween, shareOf, standingJugs, type Choreography, type JugFrame } from './frame';
import type { Layout } from './layout';
import { basinOf, mouthOf, tipper } from './tipping';

export const MOVE_SECONDS = 0.9;

/** The jug arrives, the water runs, and the jug goes home. A drop takes `FALL` to land. All fall on keyframes. */
const FLOW_START = 0.28;
const FLOW_END = 0.68;
const FALL = 0.04;

const streamWidth = (...glasses: Glass[]): number =>
  clamp(2.5, 11, Math.min(...glasses.map(({ width }) => width)) * 0.085);

const flowAt = (progress: number): number =>
  mix(during(FLOW_START, FLOW_END, progress), easeInOut(during(FLOW_START, FLOW_END, progress)), 0.5);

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
  const giver = placeOf(move[0]);
  const taker = placeOf(move[1]);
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

  const first = hold(0);
  const last = hold(1);
  const jugsAt = standingJugs(puzzle, layout, from, to);
  function surfaceOf(jugs: readonly JugFrame[]): number {
    if (!(taker in jugs)) return fountain?.pool ?? 0;
    return (spout ? first.pose : spots[taker]).y + Math.min(spots[taker].glass.floor, jugs[taker].level);
  }
  const landing = {
    x: spout?.x ?? target.x + first.side * target.opening * 0.15,
    y: surfaceOf(jugsAt(() => 0)),
  };

  return (progress) => {
    const jugs = jugsAt((jug) => flowAt(jug === taker ? progress - FALL : progress));
    const held = progress <= FLOW_START ? first : progress >= FLOW_END ? last : hold(flowAt(progress));
    const start = standing({ x: home.x + lead.x, y: home.y + lead.y });
    const pose =
      progress < FLOW_START
        ? carry(glass, start, held.pose, during(0, FLOW_START, progress), lead.x === 0 ? hop : 0)
        : carry(glass, standing(home), held.pose, 1 - during(FLOW_END + FALL, 1, progress), hop);
    const { share, level } = jugs[carried];
    jugs[carried] = { ...jugs[carried], pose, level: pose.tilt ? levelIn(glass, pose.tilt, share) : level };

    const ripple =
      during(FLOW_START + FALL, FLOW_START + 3 * FALL, progress) * (1 - during(FLOW_END, 1, progress));
    if (taker in jugs) jugs[taker] = { ...jugs[taker], ripple };
    const [head, tail] = [FLOW_START, FLOW_END].map((begin) => during(begin, begin + FALL, progress));
    return {
      jugs,
      amounts: amountsBetween(from, to, flowAt(progress)),
      carried,
      stream: { source: held.lip, landing, width, head, tail, surface: surfaceOf(jugs) },
    };
  };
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

import { placeOf } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import { largestMisplaced } from '../recursion';
import type { HanoiPuzzle } from '../rules';

/** What a move does. `larger` is the disc that it makes way for, which will go to `target`. */
export type MoveEffect =
  | { readonly is: 'home' | 'last'; readonly disc: number; readonly to: number }
  /** It stops short of `next`, because the rule allows no other way or because none is shorter. */
  | {
      readonly is: 'forced-stop' | 'detour';
      readonly disc: number;
      readonly to: number;
      readonly next: number;
    }
  | {
      readonly is: 'uncover' | 'clear';
      readonly disc: number;
      readonly to: number;
      readonly larger: number;
      readonly target: number;
    }
  | {
      readonly is: 'pass';
      readonly disc: number;
      readonly to: number;
      readonly next: number;
      readonly larger: number;
    };

/** What follows from it. */
export type FollowUp =
  | { readonly is: 'helps' | 'next'; readonly disc: number; readonly peg: number }
  /** Discs 1 to `discs` come to lie on the one that has moved. */
  | { readonly is: 'joined'; readonly discs: number; readonly peg: number };

export interface Reason {
  readonly effect: MoveEffect;
  readonly followUp?: FollowUp;
}

type Aim =
  | { readonly is: 'stack'; readonly discs: number; readonly peg: number; readonly larger: number }
  | { readonly is: 'clear-way'; readonly disc: number; readonly peg: number }
  | { readonly is: 'way-is-clear' | 'last' };

interface Shift {
  /** The moves played once it is made. */
  readonly step: bigint;
  readonly disc: number;
  readonly from: number;
  readonly to: number;
}

/**
 * The next move, once `played` are made, of a disc of at least this size. It can be bisected for: a shortest
 * solution never brings those discs back to where they all were, as their moves in between could be left out.
 */
export function nextShift(solution: Solution, smallest: number, played: bigint): Shift | undefined {
  const now = solution.positionAfter(played);
  const movedBy = (steps: bigint): number => largestMisplaced(solution.positionAfter(steps), now);
  if (movedBy(solution.length) < smallest) return undefined;
  let still = played;
  let step = solution.length;
  while (step - still > 1n) {
    const middle = (still + step) / 2n;
    if (movedBy(middle) < smallest) still = middle;
    else step = middle;
  }
  const disc = movedBy(step);
  return { step, disc, from: now[disc - 1], to: solution.positionAfter(step)[disc - 1] };
}

/** The first later move of a disc of at least this size that `accepts` takes. */
function findShift(
  solution: Solution,
  smallest: number,
  played: bigint,
  accepts: (shift: Shift) => boolean,
): Shift | undefined {
  let shift = nextShift(solution, smallest, played);
  while (shift && !accepts(shift)) shift = nextShift(solution, smallest, shift.step);
  return shift;
}

/** The move of a larger disc that needs the peg which this one leaves. */
const shiftServedBy = (solution: Solution, { disc, from, step }: Shift): Shift | undefined =>
  findShift(solution, disc + 1, step, (later) => later.from === from || later.to === from);

/** A move that makes way for no larger disc takes its own disc towards the goal. */
function explainOwnWay(puzzle: HanoiPuzzle, solution: Solution, { disc, from, to }: Shift): Reason {
  if (solution.length === 1n) return { effect: { is: 'last', disc, to } };
  const onward = findShift(solution, disc, 1n, (later) => later.disc === disc);
  if (onward) {
    const canGoStraight = puzzle.moves.some(
      ([source, target]) => placeOf(source) === from && placeOf(target) === onward.to,
    );
    return { effect: { is: canGoStraight ? 'detour' : 'forced-stop', disc, to, next: onward.to } };
  }
  const stray = largestMisplaced(solution.positionAfter(1n), puzzle.goal);
  return {
    effect: { is: 'home', disc, to },
    followUp: { is: 'next', disc: stray, peg: puzzle.goal[stray - 1] },
  };
}

/** Why the first move of a shortest solution is made. */
export function explainFirstMove(puzzle: HanoiPuzzle, solution: Solution): Reason {
  const before = solution.positionAfter(0n);
  const after = solution.positionAfter(1n);
  const disc = largestMisplaced(before, after);
  const from = before[disc - 1];
  const to = after[disc - 1];
  const shift = { step: 1n, disc, from, to };
  const served = shiftServedBy(solution, shift);
  if (!served) return explainOwnWay(puzzle, solution, shift);

  const then = solution.positionAfter(served.step);
  const larger = served.disc;
  if (then[disc - 1] !== to) return { effect: { is: 'pass', disc, to, next: then[disc - 1], larger } };
  const effect: MoveEffect = {
    is: served.from === from ? 'uncover' : 'clear',
    disc,
    to,
    larger,
    target: served.to,
  };
  if (disc > 1 && then.slice(0, disc).every((peg) => peg === to))
    return { effect, followUp: { is: 'joined', discs: disc - 1, peg: to } };
  const helped = shiftServedBy(solution, served);
  return { effect, followUp: helped && { is: 'helps', disc: helped.disc, peg: helped.to } };
}

/** What has to happen before the largest disc that is out of place can move. */
export function nextAim({ goal }: HanoiPuzzle, solution: Solution): Aim {
  const shift = nextShift(solution, largestMisplaced(solution.positionAfter(0n), goal), 0n);
  if (!shift || solution.length === 1n) return { is: 'last' };
  const { step, disc, to } = shift;
  if (step === 1n) return { is: 'way-is-clear' };
  const [peg, ...others] = solution.positionAfter(step).slice(0, disc - 1);
  return others.length > 0 && others.every((other) => other === peg)
    ? { is: 'stack', discs: disc - 1, peg, larger: disc }
    : { is: 'clear-way', disc, peg: to };
}

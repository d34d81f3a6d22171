// Follows a jug's water, or the room in an empty jug, through the moves ahead to what it is used for.
import { placeOf, type Position } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import { amountsOf, DRAIN, sumOf, TAP, type JugPuzzle } from '../rules';

const MOVES_AHEAD = 24;

export interface Turn {
  /** The tap and the drain are no jug. */
  readonly from?: number;
  readonly to?: number;
  readonly poured: number;
  readonly before: Position;
  readonly after: Position;
}

export interface Outlook {
  readonly puzzle: JugPuzzle;
  readonly turns: readonly Turn[];
  /** The jugs that make the win, where the turns reach it. */
  readonly winners?: readonly number[];
}

/** Where the amount that a purpose makes will be, once the turn at `index` is played. */
export interface Result {
  readonly jug: number;
  readonly index: number;
}

/** What a move is for. */
export type Purpose =
  | { readonly is: 'goal' | 'goal-completed' | 'later' }
  | { readonly is: 'total-reached' | 'part-of-total' | 'enough'; readonly total: number }
  /** Draining the amount will leave the goal's total. */
  | { readonly is: 'surplus'; readonly amount: number; readonly total: number }
  | { readonly is: 'too-much'; readonly jug: number; readonly total: number }
  /** The goal wants the amount in `jug`, where it is now or will be moved. */
  | { readonly is: 'wanted'; readonly jug: number; readonly amount: number; readonly isThere: boolean }
  | { readonly is: 'needed'; readonly amount: number; readonly made: number }
  | { readonly is: 'pour-off'; readonly poured: number; readonly left: number; readonly result: Result }
  /** The same, where `jug` will only come to have room for just `poured`. */
  | {
      readonly is: 'pour-off-later';
      readonly jug: number;
      readonly poured: number;
      readonly left: number;
      readonly result: Result;
    }
  /** The water is for `jug`, which has to be emptied first. */
  | { readonly is: 'waits'; readonly jug: number; readonly poured: number; readonly left: number }
  /** The amount takes up part of `jug`, which then takes only `poured` from another and leaves `left` there. */
  | {
      readonly is: 'room';
      readonly jug: number;
      readonly poured: number;
      readonly left: number;
      readonly isThere: boolean;
      readonly result: Result;
    }
  /** Here and below, `other` is the jug that has the other amount, where it has it already. */
  | {
      readonly is: 'sum';
      readonly added: number;
      readonly made: number;
      readonly other?: number;
      readonly result: Result;
    }
  /** No amount is measured: there only has to be enough water in `from`, or enough room in `jug`. */
  | { readonly is: 'supply' | 'fit'; readonly from: number; readonly jug: number }
  | {
      readonly is: 'free-to-keep';
      readonly jug: number;
      readonly amount: number;
      readonly other?: number;
      readonly result: Result;
    }
  | {
      readonly is: 'free-to-measure';
      readonly jug: number;
      readonly other?: number;
      readonly poured: number;
      readonly left: number;
      readonly result: Result;
    };

export function lookAhead(puzzle: JugPuzzle, solution: Solution): Outlook {
  let after = solution.positionAfter(0n);
  const turns = solution.movesAfter(0n, MOVES_AHEAD).map(([source, target], index): Turn => {
    const before = after;
    after = solution.positionAfter(BigInt(index + 1));
    const changed = placeOf(source === TAP ? target : source);
    return {
      from: source === TAP ? undefined : placeOf(source),
      to: target === DRAIN ? undefined : placeOf(target),
      poured: Math.abs(after[changed] - before[changed]),
      before,
      after,
    };
  });
  return { puzzle, turns, winners: solution.length <= MOVES_AHEAD ? puzzle.winningJugs(after) : undefined };
}

/** The index of the first turn after `since` that changes a jug, or -1. */
const nextChange = ({ turns }: Outlook, jug: number, since: number): number =>
  turns.findIndex(({ from, to }, index) => index > since && (from === jug || to === jug));

/** A jug that holds already, after turn `since`, what it will hold at turn `index`. */
const ifReady = (outlook: Outlook, jug: number, since: number, index: number): number | undefined =>
  nextChange(outlook, jug, since) === index ? jug : undefined;

function purposeAtEnd(
  { puzzle, turns, winners }: Outlook,
  jug: number,
  isThere: boolean,
): Purpose | undefined {
  if (!winners) return { is: 'later' };
  const amount = turns[turns.length - 1].after[jug];
  if (puzzle.goal.type === 'total') {
    const total = puzzle.goal.amount;
    return amount > 0 ? { is: 'part-of-total', total } : { is: 'too-much', jug, total };
  }
  return winners.includes(jug) ? { is: 'wanted', jug, amount, isThere } : undefined;
}

/** The turn tips out a measured amount, and leaves just as much as the goal needs. */
export function drainsSurplus(
  { capacities, goal, hasTap }: JugPuzzle,
  { from, to, poured, after }: Turn,
): boolean {
  if (from === undefined || to !== undefined || poured === capacities[from]) return false;
  return (goal.type === 'total' || !hasTap) && sumOf(after) === sumOf(amountsOf(goal));
}

function purposeOfDraining({ puzzle, turns }: Outlook, index: number): Purpose | undefined {
  const turn = turns[index];
  return drainsSurplus(puzzle, turn)
    ? { is: 'surplus', amount: turn.poured, total: sumOf(turn.after) }
    : undefined;
}

const matters = (purpose: Purpose | undefined): boolean => purpose !== undefined && purpose.is !== 'supply';

/** What becomes of the water that is in a jug after turn `since`. Nothing, where its amount plays no part. */
export function purposeOfWater(outlook: Outlook, jug: number, since: number): Purpose | undefined {
  let holder = jug;
  let index = nextChange(outlook, jug, since);
  let isThere = true;
  while (index >= 0) {
    const { from, to, poured, before, after } = outlook.turns[index];
    if (from === undefined) return undefined;
    if (to === undefined) return purposeOfDraining(outlook, index);
    if (after[from] > 0) {
      const left = after[from];
      const result = { jug: from, index };
      if (!matters(purposeOfWater(outlook, from, index))) return { is: 'supply', from, jug: to };
      if (holder === to) return { is: 'room', jug: to, poured, left, isThere, result };
      const isInSight = [0, outlook.turns[since].after[to]].includes(before[to]);
      return isInSight
        ? { is: 'pour-off', poured, left, result }
        : { is: 'pour-off-later', jug: to, poured, left, result };
    }
    if (before[to] > 0) {
      const other = holder === from ? to : from;
      const purpose = purposeOfWater(outlook, to, index);
      if (!matters(purpose)) return purpose;
      return {
        is: 'sum',
        added: before[other],
        made: after[to],
        other: ifReady(outlook, other, since, index),
        result: { jug: to, index },
      };
    }
    holder = to;
    index = nextChange(outlook, to, index);
    isThere = false;
  }
  return purposeAtEnd(outlook, holder, isThere);
}

/** Where a jug has just been filled for another that is still in use. Any other purpose would not fit the board. */
export function purposeOfWaiting(outlook: Outlook, jug: number): Purpose | undefined {
  const index = nextChange(outlook, jug, 0);
  if (index < 0) return undefined;
  const { from, to, poured, before, after } = outlook.turns[index];
  return from === jug && to !== undefined && before[to] === 0 && outlook.turns[0].after[to] > 0
    ? { is: 'waits', jug: to, poured, left: after[jug] }
    : undefined;
}

/** For a move that makes no amount of any use: the pour that it makes room for, if that is in sight. */
export function purposeOfShuffle({ turns }: Outlook, jugs: readonly number[], since: number): Purpose {
  const pour = turns
    .slice(since + 1)
    .find(
      ({ from, to, after }) =>
        from !== undefined &&
        to !== undefined &&
        after[from] === 0 &&
        (jugs.includes(from) || jugs.includes(to)),
    );
  return pour?.from === undefined || pour.to === undefined
    ? { is: 'later' }
    : { is: 'fit', from: pour.from, jug: pour.to };
}

/** What comes into a jug that is empty after turn `since`. Nothing, where it need not have been empty. */
export function purposeOfRoom(outlook: Outlook, jug: number, since: number): Purpose | undefined {
  const index = nextChange(outlook, jug, since);
  if (index < 0) return purposeAtEnd(outlook, jug, true);
  const { from, poured, after } = outlook.turns[index];
  if (from !== undefined && after[from] === 0)
    return {
      is: 'free-to-keep',
      jug,
      amount: poured,
      other: ifReady(outlook, from, since, index),
      result: { jug, index },
    };
  return from !== undefined && matters(purposeOfWater(outlook, from, index))
    ? {
        is: 'free-to-measure',
        jug,
        other: ifReady(outlook, from, since, index),
        poured,
        left: after[from],
        result: { jug: from, index },
      }
    : undefined;
}

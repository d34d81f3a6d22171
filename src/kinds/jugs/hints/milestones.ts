// Where a move stands in a long solution: the method that it follows, or the amount that it works towards.
import { isLong } from '../../../core/longSolution';
import { samePosition } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import { amountsOf, type JugPuzzle } from '../rules';
import { effectOf, focusOf, type Aim } from './explain';
import { lookAhead, type Outlook } from './purposes';
import { findRound, type Round } from './rounds';

/** Amounts and names of jugs, so that a second sentence has room. */
const MOST_IN_OVERVIEW = 6;

export interface Milestone extends Aim {
  /** The turn that makes it, which is also how many moves it lies beyond the next one. */
  readonly index: number;
  /** It stays until the end, as one of the goal's several amounts. */
  readonly isPart?: boolean;
}

export type Bearing =
  | { readonly is: 'overview'; readonly milestones: readonly Milestone[] }
  | { readonly is: 'method'; readonly filled: number; readonly emptied: number }
  | ({ readonly is: 'new-round' | 'in-round' } & Round)
  /** The move makes one of the goal's several amounts. */
  | { readonly is: 'part'; readonly reached: Milestone; readonly next: Milestone }
  | { readonly is: 'on-the-way' };

interface Amounts {
  /** Measured to be kept, or for the goal. */
  readonly milestones: Milestone[];
  /** Measured only to have more poured off, or for a use that is out of sight. */
  readonly remainders: Milestone[];
  readonly sums: Milestone[];
}

function amountsMade(outlook: Outlook): Amounts {
  const { puzzle, turns, winners } = outlook;
  const amounts: Amounts = { milestones: [], remainders: [], sums: [] };
  turns.forEach((turn, index) => {
    const { before, after } = turn;
    const won = winners?.find(
      (jug) =>
        puzzle.goal.type !== 'total' &&
        after[jug] > 0 &&
        after[jug] !== before[jug] &&
        turns.slice(index).every((later) => later.after[jug] === after[jug]),
    );
    const focus = focusOf(outlook, index);
    const jug = won ?? focus.jug;
    const made = { jug, amount: after[jug], index };
    const { is } = effectOf(turn, focus);
    if (won !== undefined) amounts.milestones.push({ ...made, isPart: amountsOf(puzzle.goal).length > 1 });
    else if (is === 'add' || is === 'keep') amounts.sums.push(made);
    else if (is === 'measure' || is === 'measure-by-room')
      amounts[['pour-off', 'later'].includes(focus.purpose.is) ? 'remainders' : 'milestones'].push(made);
  });
  return amounts;
}

/** With two jugs, one is only ever filled from empty and the other only ever emptied from full. */
function methodOf({ puzzle: { capacities }, turns }: Outlook): Bearing | undefined {
  const filled = turns.find(({ from }) => from === undefined)?.to;
  if (capacities.length !== 2 || filled === undefined) return undefined;
  const emptied = 1 - filled;
  const isKept = turns.every(({ from, to, poured }) => {
    if (from === undefined) return to === filled && poured === capacities[filled];
    return to === undefined ? from === emptied && poured === capacities[emptied] : from === filled;
  });
  return isKept && turns.some(({ to }) => to === undefined) ? { is: 'method', filled, emptied } : undefined;
}

/** Sharing out among four jugs or more is hard to see through, however few moves it takes. */
const needsPlan = ({ capacities, goal }: JugPuzzle, solution: Solution): boolean =>
  isLong(solution) || (capacities.length > 3 && amountsOf(goal).length > 1);

/** A plan that names one amount twice in a row would read as a slip. */
function makesOverview(steps: readonly Milestone[]): boolean {
  const names = steps.filter(({ jug }, index) => jug !== steps[index + 1]?.jug).length;
  const repeats = steps.some(
    ({ jug, amount }, index) => jug === steps[index + 1]?.jug && amount === steps[index + 1].amount,
  );
  return steps.length > 1 && steps.length + names <= MOST_IN_OVERVIEW && !repeats;
}

export function bearingOf(puzzle: JugPuzzle, solution: Solution): Bearing | undefined {
  if (solution.length === 1n || !needsPlan(puzzle, solution)) return undefined;
  const outlook = lookAhead(puzzle, solution);
  const { turns, winners } = outlook;
  const [{ before, after, to }] = turns;
  const { milestones, remainders, sums } = amountsMade(outlook);

  if (samePosition(before, puzzle.start)) {
    const told = winners && [milestones, milestones.filter(({ isPart }) => isPart)].find(makesOverview);
    const opening = told ? { is: 'overview' as const, milestones: told } : methodOf(outlook);
    if (opening) return opening;
  }

  const round = findRound(outlook, solution, [...milestones, ...remainders.toReversed(), ...sums]);
  if (round) {
    const { size, end, gain } = round;
    const isNew = end.index === size - 1 && before[end.jug] + gain === end.amount;
    if (isNew || round.more > 0) return { is: isNew ? 'new-round' : 'in-round', ...round };
  }

  // While the goal is out of sight, each emptying recalls the method.
  const method = !winners && to === undefined && methodOf(outlook);
  if (method) return method;
  const reached = milestones.find(({ index, isPart }) => index === 0 && isPart);
  const next = milestones.find(({ jug, amount, isPart }) => isPart && after[jug] !== amount);
  return reached && next ? { is: 'part', reached, next } : { is: 'on-the-way' };
}

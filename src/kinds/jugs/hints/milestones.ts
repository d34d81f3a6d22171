// Where a move stands in a long solution: the method that it follows, or the amount that it works towards.
import { isLong } from '../../../core/longSolution';
import { samePosition } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import { amountsOf, type JugPuzzle } from '../rules';
import { effectOf, focusOf, type Aim } from './explain';
import { lookAhead, type Outlook } from './purposes';
import { findRound, type Round } from './rounds';

const MOST_IN_OVERVIEW = 5;

export interface Milestone extends Aim {
  /** The turn that makes it, which is also how many moves it lies beyond the next one. */
  readonly index: number;
  /** The jug that that turn pours into. */
  readonly to?: number;
  /** It stays until the end, as one of the goal's several amounts. */
  readonly isPart?: boolean;
}

export type Bearing =
  | { readonly is: 'overview'; readonly milestones: readonly Milestone[] }
  | { readonly is: 'method'; readonly filled: number; readonly emptied: number }
  | ({ readonly is: 'new-round' | 'in-round' } & Round)
  | { readonly is: 'towards'; readonly next: Milestone; readonly reached?: Milestone };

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
    const made = { jug, amount: after[jug], index, to: turn.to };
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

export function bearingOf(puzzle: JugPuzzle, solution: Solution): Bearing | undefined {
  if (solution.length === 1n || !needsPlan(puzzle, solution)) return undefined;
  const outlook = lookAhead(puzzle, solution);
  const { turns, winners } = outlook;
  const [{ before, after, to }] = turns;
  const { milestones, remainders, sums } = amountsMade(outlook);

  if (samePosition(before, puzzle.start)) {
    const parts = milestones.filter(({ isPart }) => isPart);
    const told = milestones.length > MOST_IN_OVERVIEW ? parts : milestones;
    const isWhole = winners && told.length > 1 && told.length <= MOST_IN_OVERVIEW;
    const opening = isWhole ? { is: 'overview' as const, milestones: told } : methodOf(outlook);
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
  const next = milestones.find(({ jug, amount }) => after[jug] !== amount);
  return next && { is: 'towards', next, reached: milestones.find(({ index }) => index === 0) };
}

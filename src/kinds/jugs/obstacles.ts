import type { Position } from '../../core/puzzle';
import type { SearchObstacle } from '../../core/search';
import { amountsOf, sumOf, type JugPuzzle } from './rules';

export type JugObstacle =
  | { readonly is: 'jug-too-small'; readonly jug: number; readonly amount: number }
  | { readonly is: 'each-too-small' | 'all-too-small'; readonly amount: number; readonly most: number }
  | {
      readonly is: 'not-a-multiple';
      readonly amount: number;
      readonly divisor: number;
      readonly from: Position;
    }
  | { readonly is: 'too-few-large'; readonly amount: number; readonly needed: number; readonly count: number }
  | { readonly is: 'too-much-water'; readonly most: number; readonly water: number }
  | { readonly is: 'too-little-water'; readonly amount: number; readonly water: number }
  | { readonly is: 'none-empty-or-full' | 'no-sum' }
  | SearchObstacle;

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Why an unsolved position can never reach the goal, where that is plain without a search. */
export const findObstacle = (puzzle: JugPuzzle, from: Position): JugObstacle | undefined =>
  tooSmall(puzzle) ??
  tooFewLarge(puzzle) ??
  wrongMultiple(puzzle, from) ??
  tooLittleWater(puzzle, from) ??
  tooMuchWater(puzzle, from) ??
  noneEmptyOrFull(puzzle);

function tooSmall({ goal, capacities }: JugPuzzle): JugObstacle | undefined {
  if (goal.type === 'named') {
    const overfull = goal.wanted.find(({ jug, amount }) => amount > capacities[jug]);
    return overfull && { is: 'jug-too-small', ...overfull };
  }
  const [amount] = amountsOf(goal);
  const most = goal.type === 'total' ? sumOf(capacities) : Math.max(...capacities);
  return amount > most
    ? { is: goal.type === 'total' ? 'all-too-small' : 'each-too-small', amount, most }
    : undefined;
}

function tooFewLarge({ goal, capacities }: JugPuzzle): JugObstacle | undefined {
  if (goal.type !== 'listed') return undefined;
  for (const amount of goal.amounts) {
    const needed = goal.amounts.filter((each) => each >= amount).length;
    const count = capacities.filter((each) => each >= amount).length;
    if (count < needed) return { is: 'too-few-large', amount, needed, count };
  }
  return undefined;
}

function wrongMultiple({ goal, capacities }: JugPuzzle, from: Position): JugObstacle | undefined {
  const divisor = from.reduce(gcd, capacities.reduce(gcd));
  const amount = amountsOf(goal).find((each) => each % divisor !== 0);
  return amount === undefined ? undefined : { is: 'not-a-multiple', amount, divisor, from };
}

function tooLittleWater({ goal, hasTap }: JugPuzzle, from: Position): JugObstacle | undefined {
  if (hasTap) return undefined;
  const amount = sumOf(amountsOf(goal));
  const water = sumOf(from);
  return amount > water ? { is: 'too-little-water', amount, water } : undefined;
}

/** The goal's amounts, with every other jug full, where the goal leaves the largest jugs that it can. */
function mostWaterIn({ goal, capacities }: JugPuzzle): number {
  if (goal.type === 'total') return goal.amount;
  const amounts = amountsOf(goal);
  const others =
    goal.type === 'named'
      ? capacities.filter((_, jug) => goal.wanted.every((each) => each.jug !== jug))
      : capacities.toSorted((a, b) => a - b).slice(amounts.length);
  return sumOf(amounts) + sumOf(others);
}

/** Pouring alone is left to the search, as scripts may match on the reason that the command gives for it. */
function tooMuchWater(puzzle: JugPuzzle, from: Position): JugObstacle | undefined {
  if (puzzle.hasDrain || !puzzle.hasTap) return undefined;
  const most = mostWaterIn(puzzle);
  const water = sumOf(from);
  return water > most ? { is: 'too-much-water', most, water } : undefined;
}

function noneEmptyOrFull({ goal, capacities }: JugPuzzle): JugObstacle | undefined {
  const amounts = amountsOf(goal);
  const fillsAJug =
    goal.type === 'named'
      ? goal.wanted.some(({ jug, amount }) => amount === capacities[jug])
      : amounts.some((amount) => capacities.includes(amount));
  const setsEveryJug =
    (goal.type === 'named' || goal.type === 'listed') && amounts.length === capacities.length;
  return setsEveryJug && !fillsAJug && !amounts.includes(0) ? { is: 'none-empty-or-full' } : undefined;
}

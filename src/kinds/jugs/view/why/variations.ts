// The puzzles that a picture's sliders lead to, and the amounts that a picture counts.
import type { Position } from '../../../../core/puzzle';
import { JugPuzzle, sumOf, type Goal } from '../../rules';

/** A jug that starts full still does, and any other keeps what fits. */
export function withSize(puzzle: JugPuzzle, jug: number, size: number): JugPuzzle {
  const { capacities, goal, start, hasTap, hasDrain } = puzzle;
  const amount = start[jug] === capacities[jug] ? size : Math.min(size, start[jug]);
  return new JugPuzzle(capacities.with(jug, size), goal, start.with(jug, amount), hasTap, hasDrain);
}

export const withGoal = ({ capacities, start, hasTap, hasDrain }: JugPuzzle, goal: Goal): JugPuzzle =>
  new JugPuzzle(capacities, goal, start, hasTap, hasDrain);

/** `index` counts along `amountsOf(goal)`. */
export function withAmount(goal: Goal, index: number, amount: number): Goal {
  if (goal.type === 'listed') return { ...goal, amounts: goal.amounts.with(index, amount) };
  return goal.type === 'named'
    ? { ...goal, wanted: goal.wanted.with(index, { ...goal.wanted[index], amount }) }
    : { ...goal, amount };
}

/** What the jugs hold at these positions, as the goal counts it: jug by jug, or all together. */
export const amountsAt = ({ goal }: JugPuzzle, positions: readonly Position[]): Set<number> =>
  new Set(goal.type === 'total' ? positions.map(sumOf) : positions.flat());

export const largestAmount = (puzzle: JugPuzzle): number =>
  Math.max(...amountsAt(puzzle, [puzzle.capacities]));

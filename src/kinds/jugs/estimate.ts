// What the search lesson goes by: lower bounds on the moves left, and on the water still to move.
import { t } from '@lingui/core/macro';
import type { Heuristic, WaterCost } from '../../core/kind';
import type { Position } from '../../core/puzzle';
import { amountsOf, sumOf, type JugPuzzle } from './rules';

function movesLeft(puzzle: JugPuzzle, position: Position): number {
  const { goal, capacities } = puzzle;
  if (goal.type === 'total')
    return Math.ceil(Math.abs(sumOf(position) - goal.amount) / Math.max(...capacities));
  const missing =
    goal.type === 'named'
      ? goal.wanted.filter(({ jug, amount }) => position[jug] !== amount).length
      : amountsOf(goal).length - puzzle.winningJugs(position).length;
  return Math.ceil(missing / 2);
}

function describeMovesLeft({ goal }: JugPuzzle): string {
  if (goal.type === 'total')
    return t`h is the gap to the total wanted, divided by the largest jug and rounded up, which is never too high because no move changes the total by more than that jug holds.`;
  return amountsOf(goal).length > 2
    ? t`h is half the number of amounts still missing, rounded up, which is never too high because a move changes at most two jugs.`
    : t`h is 0 at a goal and 1 anywhere else, which is never too high because any other position needs at least one more move.`;
}

function waterLeft({ goal }: JugPuzzle, position: Position): number {
  if (goal.type === 'total') return Math.abs(sumOf(position) - goal.amount);
  const gaps =
    goal.type === 'named'
      ? goal.wanted.map(({ jug, amount }) => Math.abs(position[jug] - amount))
      : amountsOf(goal).map((wanted) => Math.min(...position.map((amount) => Math.abs(amount - wanted))));
  return Math.max(...gaps);
}

function describeWaterLeft({ goal }: JugPuzzle): string {
  switch (goal.type) {
    case 'total':
      return t`h is the gap to the total wanted, which is never too high because at least that much water must still come or go.`;
    case 'any':
      return t`h is the gap between the amount wanted and the jug that is closest to it, which is never too high because at least that much water must still move.`;
    case 'listed':
      return t`h is the widest gap between an amount wanted and the jug that is closest to it, which is never too high because at least that much water must still move.`;
    case 'named':
      return t`h is the widest gap between what a jug holds and what it should hold, which is never too high because at least that much water must still move.`;
  }
}

export const jugsEstimate: Heuristic<JugPuzzle> = { movesLeft, describe: describeMovesLeft };

export const jugsWater: WaterCost<JugPuzzle> = {
  // A fill or an emptying changes one jug by the water moved, and a pour changes two.
  moved: (before, after) =>
    before.reduce((most, amount, jug) => Math.max(most, Math.abs(amount - after[jug])), 0),
  left: waterLeft,
  describe: describeWaterLeft,
};

import { t } from '@lingui/core/macro';
import type { PuzzleKind } from '../../core/kind';
import type { Position } from '../../core/puzzle';
import { jugChapters } from './levels';
import { fitsMap, jugsMap } from './map';
import { describeJugProblem, readJugs, readNumbers } from './notation';
import { amountsOf, JugPuzzle, sumOf } from './rules';
import { jugsText } from './text';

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

function describeEstimate({ goal }: JugPuzzle): string {
  if (goal.type === 'total')
    return t`Here h is the gap between the water and the total wanted, divided by the largest jug and rounded up: no move changes the total by more.`;
  return amountsOf(goal).length > 2
    ? t`Here h is half the number of amounts still missing, rounded up: one move changes at most two jugs.`
    : t`Here h is 0 at a goal and 1 anywhere else. Being close to an amount says little about the moves left, so A* gains little with jugs.`;
}

export const jugs: PuzzleKind<JugPuzzle> = {
  name: 'jugs',
  keys: ['goal', 'start', 'tap', 'drain'],
  read: readJugs,
  readNumbers,
  describeProblem: describeJugProblem,
  title: () => t`Water jugs`,
  text: jugsText,
  hasUnit: true,
  chapters: jugChapters,
  sceneryOf: ({ hasTap, hasDrain }) => (hasTap ? (hasDrain ? 'park' : 'workshop') : 'cellar'),
  estimate: { movesLeft, describe: describeEstimate },
  map: { fits: fitsMap, layOut: jugsMap },
};

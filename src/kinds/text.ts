// Sentences about a puzzle of any kind.
import { plural, t } from '@lingui/core/macro';
import type { History } from '../core/history';
import type { PuzzleText } from '../core/kind';
import { samePosition, type Position, type Puzzle } from '../core/puzzle';
import { MOST_POSITIONS, type Unsolved } from '../core/solution';
import { numeral } from '../locales/format';
import { kindOf } from './index';

export const textOf = (puzzle: Puzzle): PuzzleText => kindOf(puzzle).text(puzzle);

export function describeStep(puzzle: Puzzle, history: History, index: number): string {
  if (index === 0) return t`Start`;
  const before = history[index - 1];
  const step = history[index];
  if (step.move) return textOf(puzzle).move(before.position, step.move);
  const count = Number(step.count - before.count);
  const moves = numeral(step.count - before.count);
  return plural(count, { one: `${moves} move from the replay`, other: `${moves} moves from the replay` });
}

export const describeUnsolved = (puzzle: Puzzle, answer: Unsolved): string =>
  answer.status !== 'too-large'
    ? (textOf(puzzle).obstacle?.(answer.obstacle) ?? t`This puzzle has no solution.`)
    : t`This puzzle is too large to search: it has more than ${{ limit: numeral(answer.limit ?? MOST_POSITIONS) }} positions.`;

/** The start is no near miss, however it looks. */
export const nearMissOf = (puzzle: Puzzle, position: Position): string | undefined =>
  samePosition(position, puzzle.start) ? undefined : textOf(puzzle).nearMiss?.(position);

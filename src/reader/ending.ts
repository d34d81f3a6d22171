import { plural, t } from '@lingui/core/macro';
import { lastStep, type History } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import { textOf } from '../kinds/text';
import { numeral } from '../locales/format';

/** Whether legal moves solve the puzzle, and whether they are shortest. */
export function describeEnding(puzzle: Puzzle, history: History, par: bigint | undefined): string {
  const count = Number(lastStep(history).count);
  const { position } = lastStep(history);
  if (!puzzle.isSolved(position))
    return t`Every move is legal, but the list does not solve the puzzle. At its end, ${{ position: textOf(puzzle).position(position) }}.`;
  if (par === undefined) {
    return plural(count, {
      one: 'Every move is legal, and the list solves the puzzle in # move.',
      other: 'Every move is legal, and the list solves the puzzle in # moves.',
    });
  }
  const shortest = numeral(par);
  return BigInt(count) === par
    ? plural(count, {
        one: 'Every move is legal, and the list solves the puzzle in # move: a shortest solution.',
        other: 'Every move is legal, and the list solves the puzzle in # moves: a shortest solution.',
      })
    : plural(count, {
        one: `Every move is legal, and the list solves the puzzle in # move. The shortest takes ${shortest}.`,
        other: `Every move is legal, and the list solves the puzzle in # moves. The shortest takes ${shortest}.`,
      });
}

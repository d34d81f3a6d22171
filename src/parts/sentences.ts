// Sentences that several parts of the shell say.

import { plural, t } from '@lingui/core/macro';
import { numberOfDaily, type Day } from '../core/calendar';
import type { Dare } from '../core/dare';
import type { Puzzle } from '../core/puzzle';
import type { IntentRefusal } from '../game/session/session';
import { describeUnsolved, textOf } from '../kinds/text';
import { formatDay, numeral } from '../locales/format';

export function movesLeft(left: bigint): string {
  const count = Number(left);
  const moves = numeral(left);
  return plural(count, { one: `${moves} move left`, other: `${moves} moves left` });
}

export function solvedIn(made: bigint): string {
  const count = Number(made);
  const moves = numeral(made);
  return plural(count, { one: `Solved in ${moves} move`, other: `Solved in ${moves} moves` });
}

export const noMoveLeft = (): string => t`No move is left.`;

export const solverFailed = (): string => t`The solver stopped working. Nothing is lost: please try again.`;

export function describeRefusal(puzzle: Puzzle, refusal: IntentRefusal): string {
  switch (refusal.is) {
    case 'rule':
      return textOf(puzzle).refusal(refusal.refusal);
    case 'text':
      return refusal.text;
    case 'solved':
      return t`This is solved already. Undo or restart to play on.`;
    case 'replay-ended':
      return t`The replay has ended. Now try it yourself.`;
    case 'time-up':
      return t`Time is up. Choose how to go on.`;
    case 'nothing-to-undo':
      return t`There is nothing to undo.`;
    case 'nothing-to-redo':
      return t`There is nothing to redo.`;
    case 'no-hint':
      return t`There is no hint to play. Ask for one first.`;
    case 'help-withheld':
      return t`This puzzle was set without help. It opens once you have solved it.`;
    case 'played-elsewhere':
      return t`This game has gone on in another tab. The board now shows where it stands.`;
    case 'can-be-done':
      return t`It can be done. Keep going!`;
    case 'cannot-tell':
      return describeUnsolved(puzzle, { status: 'too-large' });
    case 'hint-needless':
      return t`This is solved already: no hint needed.`;
  }
}

export const nameOfDaily = (day: Day): string => t`Daily, ${{ date: formatDay(day) }}`;

export function shortNameOfDaily(day: Day): string {
  const number = numberOfDaily(day);
  return number ? t`Daily #${number}` : nameOfDaily(day);
}

/** "6 moves and 48 seconds". */
export function describeScore({ moves: made, seconds }: Dare): string {
  const count = Number(made);
  const number = numeral(made);
  const moves = plural(count, { one: `${number} move`, other: `${number} moves` });
  return seconds === undefined
    ? moves
    : plural(seconds, { one: `${moves} and # second`, other: `${moves} and # seconds` });
}

export function friendDid(dare: Dare): string {
  const score = describeScore(dare);
  return dare.isHelped ? t`A friend did it in ${score}, with help.` : t`A friend did it in ${score}.`;
}

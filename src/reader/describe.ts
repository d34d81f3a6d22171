// The reader's findings as sentences, for the page, the command and the library alike.
import { plural, t } from '@lingui/core/macro';
import { lastStep } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import type { Answer } from '../core/solution';
import { dialectFor } from '../kinds/dialects';
import { describeUnsolved, textOf } from '../kinds/text';
import { listed, numeral, quoted } from '../locales/format';
import { describeEnding } from './ending';
import type { ListProblem, Note, Reading, Transcript } from './reading';

function describeCounts(claimedCount: bigint, count: number): string {
  const claimed = numeral(claimedCount);
  return plural(count, {
    one: `Its first line says ${claimed}, but it has # move.`,
    other: `Its first line says ${claimed}, but it has # moves.`,
  });
}

/** The cause, without its line. */
export function describeListProblem(puzzle: Puzzle, error: ListProblem): string {
  const dialect = dialectFor(puzzle.kind);
  const text = 'text' in error ? quoted(error.text ?? '') : '';
  const most = 'most' in error ? numeral(error.most) : '';
  const position = 'position' in error ? textOf(puzzle).position(error.position) : '';
  switch (error.is) {
    case 'refused':
      return textOf(puzzle).refusal(error.refusal);
    case 'of-kind':
      return dialect.describe(error.fact);
    case 'unknown-place':
      return dialect.describe(error);
    case 'wrong-count':
      return describeCounts(error.claimed, Number(error.count));
    case 'other-start':
      return t`This is not the puzzle’s start, where ${position}.`;
    case 'disagrees':
      return t`This position is not where the moves lead. After them, ${position}.`;
    case 'no-move-leads':
      return t`No single move leads to this position. Before it, ${position}.`;
    case 'empty':
      return t`There is nothing in it.`;
    case 'binary':
      return t`It is not plain text.`;
    case 'encoding':
      return t`Some of its characters cannot be read. Save it as UTF-8.`;
    case 'no-steps':
      return t`There are no moves in this list.`;
    case 'partial-position':
      return t`This gives only part of a position.`;
    case 'search-order':
      return t`This looks like the order of a search, and not a path. Print only the path to the goal.`;
    case 'second-list':
      return t`A second list seems to begin here, after the puzzle is solved. Check one at a time.`;
    case 'several-lists':
      return t`There are ${{ count: numeral(error.count) }} lists in this text. Check one at a time.`;
    case 'steps-and-impossible':
      return t`This says that there is no solution, but the list has steps too.`;
    case 'too-long':
      return t`It is too long: a list may have at most ${most} characters.`;
    case 'too-many-moves':
      return t`A list may have at most ${most} moves.`;
    case 'too-many-lines':
      return t`It has too many lines: at most ${most} are read. Print only the path to the goal.`;
    case 'not-a-step':
      return t`${text} is not clear as a move. Write it like ${{ example: quoted(dialect.example()[0]) }}.`;
    case 'odd-row':
      return t`${text} is a row of numbers that fits neither a move nor a position here.`;
    case 'objection':
      return t`${text} reports an error or casts doubt on a move, so it is not clear what was played.`;
    case 'other-puzzle':
      return t`This text is about ${{ stated: error.notation }}, but the puzzle to check is ${{ puzzle: puzzle.notation }}.`;
    case 'other-numbers':
      return t`${text} has numbers that are not in ${{ puzzle: puzzle.notation }}, so it may be about another puzzle.`;
    case 'no-answer':
      return t`${text} looks like code, an error or an excuse, and not like an answer.`;
  }
}

export const atLine = (line: number | undefined, cause: string): string =>
  line === undefined ? cause : t`Line ${{ line: numeral(line) }}: ${cause}`;

function describeNote({ kind }: Puzzle, note: Note): string {
  switch (note.is) {
    case 'names':
      return listed(note.names.map(([name, letter]) => t`${name} as ${letter}`));
    case 'counted-from':
      return dialectFor(kind).describe(note);
    case 'of-kind':
      return dialectFor(kind).describe(note.fact);
    case 'result-first':
      return t`each position as the result of the move beside it`;
    case 'repeats-are-moves':
      return t`a repeated position as a wasted move`;
    case 'repeats-are-not':
      return t`a repeated position as no move`;
    case 'backwards':
      return t`the positions from last to first`;
  }
}

/**
 * What a reading assumed, such as "pegs counted from 0".
 * With `hasRival` it is never empty, so readings can be told apart.
 */
export function describeNaming(
  puzzle: Puzzle,
  { notes, rivalNotes = [] }: Reading,
  hasRival = false,
): string {
  const said = (hasRival ? [...rivalNotes, ...notes] : notes).map((note) => describeNote(puzzle, note));
  return said.join('; ') || (hasRival ? t`everything as written` : '');
}

/** The answer to a list that says "impossible". */
export function describeGivingUp(puzzle: Puzzle, answer: Answer): string {
  if (answer.status === 'solved') {
    const count = Number(answer.solution.length);
    const moves = numeral(answer.solution.length);
    return plural(count, {
      one: `Not so: it can be solved in ${moves} move.`,
      other: `Not so: it can be solved in ${moves} moves.`,
    });
  }
  const reason = describeUnsolved(puzzle, answer);
  return answer.status === 'impossible' ? t`Right: there is no solution. ${reason}` : reason;
}

export function describeMiscount({ claimedCount }: Transcript, { history }: Reading): string {
  const { count } = lastStep(history);
  return claimedCount === undefined || claimedCount === count
    ? ''
    : describeCounts(claimedCount, Number(count));
}

export function describeIdleMoves({ idleMoves }: Reading): string {
  if (!idleMoves?.length) return '';
  const count = numeral(idleMoves.length);
  const first = numeral(idleMoves[0]);
  return idleMoves.length === 1
    ? t`Move ${first} changes nothing, but it still counts.`
    : t`Move ${first} is the first of ${count} moves that change nothing. They still count.`;
}

export const describeSkipped = (count: number): string =>
  plural(count, { one: 'Skipped # line that is not a step.', other: 'Skipped # lines that are not steps.' });

export const describeAmbiguity = (
  puzzle: Puzzle,
  readings: readonly Reading[],
  par: bigint | undefined,
): string =>
  readings.reduce(
    (before, reading) =>
      t`${before} With ${{ naming: describeNaming(puzzle, reading, true) }}: ${{ ending: describeEnding(puzzle, reading.history, par) }}`,
    t`This list can be read in more than one way.`,
  );

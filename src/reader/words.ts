// The reader's findings as sentences, for the page, the command and the library alike.
import { plural, t } from '@lingui/core/macro';
import { lastStep } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import type { Answer } from '../core/solution';
import { describeUnsolved, textOf } from '../kinds/text';
import { listed, numeral, quoted } from '../locales/format';
import { isLetter, isNumber } from './dialect';
import { describeEnding } from './ending';
import type { Fault, Note, Reading, Transcript } from './reading';

function describeUnknownPlace({ kind }: Puzzle, place: string): string {
  const name = isLetter(place) || (isNumber(place) && place.length < 10) ? place : undefined;
  if (kind === 'hanoi')
    return name ? t`There is no peg ${name}.` : t`It is not clear which peg ${{ name: quoted(place) }} is.`;
  if (name) return t`There is no jug ${name}.`;
  const size = /^(\d{1,9})L$/.exec(place)?.[1];
  return size
    ? t`No one jug has the size ${size}.`
    : t`It is not clear which jug ${{ name: quoted(place) }} is.`;
}

/** The cause, without its line. */
export function describeFault(puzzle: Puzzle, fault: Fault): string {
  const text = 'text' in fault ? quoted(fault.text) : '';
  const most = 'most' in fault ? numeral(fault.most) : '';
  const named = 'named' in fault ? numeral(fault.named) : '';
  const position = 'position' in fault ? textOf(puzzle).position(fault.position) : '';
  switch (fault.is) {
    case 'refused':
      return textOf(puzzle).refusal(fault.refusal);
    case 'not-top-disc':
      return t`The top disc of peg ${{ peg: fault.peg }} is ${{ top: fault.top }}, not ${named}.`;
    case 'no-such-disc':
      return t`There is no disc ${named}.`;
    case 'other-amount':
      return t`This move shifts ${{ moved: numeral(fault.moved) }}, not ${named}: water runs until a jug is full or empty.`;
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
    case 'no-steps':
      return t`There are no moves in this list.`;
    case 'partial-position':
      return t`This gives only part of a position.`;
    case 'second-list':
      return t`A second list seems to begin here, after the puzzle is solved. Check one at a time.`;
    case 'steps-and-impossible':
      return t`This says that there is no solution, but the list has steps too.`;
    case 'too-long':
      return t`It is too long: a list may have at most ${most} characters.`;
    case 'too-many-moves':
      return t`A list may have at most ${most} moves.`;
    case 'not-a-step':
      return puzzle.kind === 'jugs'
        ? t`${text} is not clear as a move. Write it like “Fill B” or “Pour B into A”.`
        : t`${text} is not clear as a move. Write it like “A -> C”.`;
    case 'several-discs':
      return t`${text} moves several discs. A list gives them one at a time.`;
    case 'row-length':
      return t`${text} does not have one amount for each jug.`;
    case 'unknown-place':
      return describeUnknownPlace(puzzle, fault.name);
  }
}

export const atLine = (line: number | undefined, cause: string): string =>
  line === undefined ? cause : t`Line ${{ line: numeral(line) }}: ${cause}`;

function describeNote(note: Note): string {
  switch (note.is) {
    case 'names':
      return listed(note.names.map(([name, letter]) => t`${name} as ${letter}`));
    case 'counted-from': {
      const { first } = note;
      if (note.what === 'discs') return t`discs counted from ${first}`;
      return note.what === 'jugs' ? t`jugs counted from ${first}` : t`pegs counted from ${first}`;
    }
    case 'by-size':
      return t`jugs named by size`;
    case 'reversed-columns':
      return t`amounts listed from the last jug to the first`;
    case 'result-first':
      return t`each position as the result of the move beside it`;
    case 'repeats-are-moves':
      return t`a repeated position as a wasted move`;
    case 'repeats-are-not':
      return t`a repeated position as no move`;
    case 'disc-is-peg':
      return t`the number after “disc” as a peg`;
    case 'disc-last':
      return t`each row as from, to and disc`;
    case 'sides-are-directions':
      return t`left and right as ways round`;
  }
}

/** How a reading took what is not plain, such as "pegs counted from 0". Beside a rival it always says something. */
export function describeNaming({ notes, rivalNotes = [] }: Reading, hasRival = false): string {
  const said = (hasRival ? [...rivalNotes, ...notes] : notes).map(describeNote).join('; ');
  return said || (hasRival ? t`everything as written` : '');
}

/** The answer to a list that says "impossible". */
export function describeGivingUp(puzzle: Puzzle, answer: Answer): string {
  if (answer.status === 'solved') {
    const [count, moves] = [Number(answer.solution.length), numeral(answer.solution.length)];
    return plural(count, {
      one: `Not so: it can be solved in ${moves} move.`,
      other: `Not so: it can be solved in ${moves} moves.`,
    });
  }
  const reason = describeUnsolved(puzzle, answer);
  return answer.status === 'impossible' ? t`Right: there is no solution. ${reason}` : reason;
}

export function describeMiscount({ claimedCount }: Transcript, { history }: Reading): string {
  const count = Number(lastStep(history).count);
  if (claimedCount === undefined || claimedCount === BigInt(count)) return '';
  const claimed = numeral(claimedCount);
  return plural(count, {
    one: `Its first line says ${claimed}, but it has # move.`,
    other: `Its first line says ${claimed}, but it has # moves.`,
  });
}

export function describeIdleMoves({ idleMoves }: Reading): string {
  if (!idleMoves?.length) return '';
  const [count, first] = [numeral(idleMoves.length), numeral(idleMoves[0])];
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
      t`${before} With ${{ naming: describeNaming(reading, true) }}: ${{ ending: describeEnding(puzzle, reading.history, par) }}`,
    t`This list can be read in more than one way.`,
  );

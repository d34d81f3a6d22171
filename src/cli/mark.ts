import { stringify } from 'csv-stringify/sync';
import { replay, withoutIdleMoves } from '../core/history';
import { sharedSolver, solve } from '../kinds/engines';
import type { Report } from '../library/types';
import { aboutTrust, noHandIn, noHandInFile, sharedName, summaryOf } from '../marking/describe';
import { hasNoHandIns, markHandIns, type Marked, type Searches } from '../marking/marking';
import { isRight, type MarkedPupil } from '../marking/marks';
import { commonestMistake } from '../marking/mistake';
import { LONGEST_INPUT, openFile, type Part } from '../marking/parts';
import { describePlace, type Place, type Unread } from '../marking/search';
import { puzzleOf, writeHash } from '../notation/notation';
import { complain, EXIT, write } from './exit';
import { filesOf, readWith } from './files';
import { COLUMNS, CSV, describeReport, escaped, jsonLine, type Format } from './rows';

interface Row extends Omit<Report, 'verdict'> {
  readonly file?: string;
  readonly name: string;
  readonly puzzle?: string;
  readonly verdict: Report['verdict'] | 'missing';
  /** The assignment's number in this output, and the puzzle's in the assignment. */
  readonly assignment?: number;
  readonly title?: string;
  readonly number?: number;
  readonly helped?: boolean;
  readonly sameName?: boolean;
  readonly ranOutOfTime?: boolean;
  readonly madeAt?: string;
  /** Links to what the pupil handed in before, in their first row. */
  readonly earlier?: string;
  /** The attachment or the zipped file within `file`. */
  readonly part?: string;
}

const FIELDS = [
  'file',
  'name',
  'puzzle',
  ...COLUMNS,
  'assignment',
  'title',
  'number',
  'helped',
  'sameName',
  'ranOutOfTime',
  'madeAt',
  'earlier',
  'part',
] as const;

const MOST_BYTES_IN_CHARACTER = 4;

const partOf = ({ parts }: Place): string | undefined => describePlace({ parts }) || undefined;

function rowsOf(pupil: MarkedPupil, assignment: number): Row[] {
  const { file, name, setup, marks, sharesName, earlier } = pupil;
  const { puzzles, handIn } = setup.assignment;
  const part = partOf(pupil);
  const madeAt = handIn.madeAt === undefined ? undefined : new Date(handIn.madeAt).toISOString();
  return marks.map(({ verdict, count, par, reason, moves, isHelped, ranOutOfTime }, index) => {
    const { puzzle } = puzzles[index];
    return {
      file,
      name,
      puzzle: puzzle.notation,
      verdict,
      count,
      par,
      reason,
      link:
        moves.length > 0
          ? writeHash({ puzzle, history: withoutIdleMoves(replay(puzzle, moves).history) })
          : undefined,
      assignment,
      title: setup.options?.title,
      number: index + 1,
      helped: isHelped,
      sameName: sharesName || undefined,
      ranOutOfTime: ranOutOfTime || undefined,
      madeAt,
      earlier: index === 0 && earlier.length > 0 ? earlier.map(writeHash).join(' ') : undefined,
      part,
    };
  });
}

function unreadRow(unread: Unread): Row {
  const { file, name, line, reason } = unread;
  return { file, name, verdict: 'unreadable', line, reason, part: partOf(unread) };
}

function linesOf(rows: readonly Row[], format: Format): string[] {
  if (format === 'json') return rows.map(jsonLine);
  if (format === 'csv') {
    const options = { ...CSV, cast: { ...CSV.cast, boolean: (isSo: boolean) => (isSo ? 'yes' : 'no') } };
    return rows.map((row) => stringify([FIELDS.map((field) => row[field])], options));
  }
  const names = rows.map(({ name }) => escaped(name));
  const puzzles = rows.map(
    ({ puzzle, file, part }) => puzzle ?? escaped(describePlace({ file, parts: part ? [part] : [] })),
  );
  const [nameWidth, puzzleWidth] = [names, puzzles].map((cells) =>
    cells.reduce((widest, { length }) => Math.max(widest, length), 0),
  );
  return rows.map((row, index) =>
    [
      names[index].padEnd(nameWidth),
      puzzles[index].padEnd(puzzleWidth),
      row.verdict.padEnd('unreadable'.length),
      [
        describeReport(row),
        row.helped && 'Says help was taken.',
        row.ranOutOfTime && 'The clock ran out.',
        row.sameName && sharedName(),
        row.earlier && `Handed in before: ${row.earlier}`,
      ]
        .filter(Boolean)
        .join(' '),
    ]
      .join('  ')
      .trimEnd(),
  );
}

const print = (lines: readonly string[]): Promise<boolean> =>
  write(lines.map((line) => `${line}\n`).join(''));

async function printMarks({ classes, unread }: Marked, format: Format): Promise<void> {
  if (format === 'csv') await write(stringify([[...FIELDS]], { bom: true }));
  for (const [index, { pupils, mistake }] of classes.entries()) {
    const rows = pupils.flatMap((pupil) => rowsOf(pupil, index + 1));
    const title = escaped(pupils[0].setup.options?.title ?? `Assignment ${index + 1}`);
    const lines = linesOf(rows, format);
    await print(format === 'table' ? [title, ...lines, ...summaryOf(pupils, mistake), ''] : lines);
  }
  await print(linesOf(unread.map(unreadRow), format));
  if (format === 'table') await print([aboutTrust()]);
}

function statusOf({ classes, unread }: Marked): number {
  const marks = classes.flatMap(({ pupils }) => pupils.flatMap((pupil) => pupil.marks));
  if (marks.some(({ par, isImpossible }) => par === undefined && !isImpossible)) return EXIT.tooLarge;
  return unread.length === 0 && marks.every(isRight) ? EXIT.answered : EXIT.failed;
}

/** Stops where the text must be too long in any encoding. */
async function readBytes(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<Buffer> {
  const copies: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    copies.push(Buffer.from(chunk));
    size += chunk.length;
    if (size > MOST_BYTES_IN_CHARACTER * LONGEST_INPUT) break;
  }
  return Buffer.concat(copies);
}

export async function markCommand(paths: readonly string[], format: Format): Promise<number> {
  let isAnyUnopened = false;
  async function* sources(): AsyncGenerator<Part> {
    for (const file of filesOf(paths)) {
      const bytes = await readWith(file, 'Paste the hand-ins.', readBytes);
      if ('failure' in bytes) {
        isAnyUnopened = true;
        complain(`${escaped(file)}: ${bytes.failure}`);
      } else yield openFile(file, bytes);
    }
  }
  const searches: Searches = {
    solve: async (puzzle) => solve(puzzle),
    findMistake: async (attempts) =>
      format === 'table'
        ? commonestMistake(attempts, (notation) => sharedSolver(puzzleOf(notation)))
        : undefined,
  };
  for await (const marking of markHandIns(sources(), searches)) {
    if (marking.status !== 'done') continue;
    if (marking.classes.length + marking.unread.length > 0) await printMarks(marking, format);
    if (hasNoHandIns(marking)) break;
    for (const file of marking.filesWithoutHandIn) complain(escaped(noHandInFile(file)));
    const notRead = marking.unread.filter(({ is }) => is === 'not-read');
    if (notRead.length > 0) complain(`Not read: ${escaped(notRead.map(describePlace).join(', '))}`);
    return isAnyUnopened || notRead.length > 0 ? EXIT.badInput : statusOf(marking);
  }
  if (!isAnyUnopened) complain(noHandIn());
  return EXIT.badInput;
}

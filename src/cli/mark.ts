import { stringify } from 'csv-stringify/sync';
import type { Unread } from '../marking/collect';
import { LONGEST_INPUT, noHandIn, noHandInFile, type Source } from '../marking/links';
import { hasNoHandIns, markHandIns, type Marked, type Searches } from '../marking/marking';
import { aboutTrust, isRight, sharedName, summaryOf, type MarkedPupil } from '../marking/marks';
import { commonestMistake } from '../marking/mistake';
import { replay, withoutIdleMoves } from '../core/history';
import { sharedSolver, solve } from '../kinds/engines';
import type { Report } from '../library/types';
import { numeral } from '../locales/format';
import { puzzleOf, writeHash } from '../notation/notation';
import { complain, EXIT, write } from './exit';
import { filesOf, readFile } from './files';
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
] as const;

const rowsOf = ({ file, name, setup, marks, sharesName }: MarkedPupil, assignment: number): Row[] =>
  marks.map(({ verdict, count, par, reason, moves, isHelped }, index) => {
    const { puzzle } = setup.assignment.puzzles[index];
    const link =
      moves.length > 0
        ? writeHash({ puzzle, history: withoutIdleMoves(replay(puzzle, moves).history) })
        : undefined;
    const place = { assignment, title: setup.options?.title, number: index + 1 };
    return {
      file,
      name,
      puzzle: puzzle.notation,
      verdict,
      count,
      par,
      reason,
      link,
      ...place,
      helped: isHelped,
      sameName: sharesName || undefined,
    };
  });

const unreadRow = ({ file, name, line, reason }: Unread): Row => ({
  file,
  name,
  verdict: 'unreadable',
  line,
  reason,
});

function linesOf(rows: readonly Row[], format: Format): string[] {
  if (format === 'json') return rows.map(jsonLine);
  if (format === 'csv') {
    const options = { ...CSV, cast: { ...CSV.cast, boolean: (isSo: boolean) => (isSo ? 'yes' : 'no') } };
    return rows.map((row) => stringify([FIELDS.map((field) => row[field])], options));
  }
  const [names, puzzles] = [
    rows.map(({ name }) => escaped(name)),
    rows.map(({ puzzle, file }) => puzzle ?? escaped(file ?? '')),
  ];
  const [nameWidth, puzzleWidth] = [names, puzzles].map((cells) =>
    cells.reduce((widest, { length }) => Math.max(widest, length), 0),
  );
  return rows.map((row, index) =>
    [
      names[index].padEnd(nameWidth),
      puzzles[index].padEnd(puzzleWidth),
      row.verdict.padEnd('unreadable'.length),
      [describeReport(row), row.helped && 'Says help was taken.', row.sameName && sharedName()]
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
  await print(linesOf([...classes.flatMap((each) => each.unread), ...unread].map(unreadRow), format));
  if (format === 'table') await print([aboutTrust()]);
}

function statusOf({ classes, unread }: Marked): number {
  const marks = classes.flatMap(({ pupils }) => pupils.flatMap((pupil) => pupil.marks));
  if (marks.some(({ par, isImpossible }) => par === undefined && !isImpossible)) return EXIT.tooLarge;
  const areAllRead = unread.length === 0 && classes.every((each) => each.unread.length === 0);
  return areAllRead && marks.every(isRight) ? EXIT.answered : EXIT.failed;
}

export async function markCommand(paths: readonly string[], format: Format): Promise<number> {
  let isAnyUnopened = false;
  async function* sources(): AsyncGenerator<Source> {
    for (const file of filesOf(paths)) {
      const text = await readFile(file, LONGEST_INPUT, 'Paste the hand-ins.');
      if (typeof text === 'string' && text.length <= LONGEST_INPUT) yield { file, text };
      else {
        isAnyUnopened = true;
        const tooLong = `It has more than ${numeral(LONGEST_INPUT)} characters.`;
        complain(`${escaped(file)}: ${typeof text === 'string' ? tooLong : text.failure}`);
      }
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
    if (hasNoHandIns(marking)) break;
    for (const file of marking.filesWithoutHandIn) complain(escaped(noHandInFile(file)));
    await printMarks(marking, format);
    return isAnyUnopened ? EXIT.badInput : statusOf(marking);
  }
  if (!isAnyUnopened) complain(noHandIn());
  return EXIT.badInput;
}

import { stringify } from 'csv-stringify/sync';
import { Collector, type Unread } from '../classroom/collect';
import { findLinks, LONGEST_INPUT, noHandIn } from '../classroom/links';
import {
  aboutTrust,
  attemptsOf,
  isRight,
  markPupil,
  sharedName,
  summaryOf,
  type MarkedPupil,
} from '../classroom/marks';
import { commonestSlip } from '../classroom/slip';
import { withoutIdleMoves } from '../core/history';
import type { Solve } from '../core/review';
import { toAnswer, type Answer } from '../core/solution';
import { engineFor, solve } from '../kinds/engines';
import type { Report } from '../library/types';
import { numeral } from '../locales/format';
import { replay } from '../notation/assignment';
import { puzzleOf, writeHash } from '../notation/notation';
import { complain, EXIT, write } from './exit';
import { filesOf, readFile } from './files';
import { COLUMNS, CSV, escaped, jsonLine, summaryOf as describeReport, type Format } from './rows';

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

function solverFor(notation: string): Solve {
  const puzzle = puzzleOf(notation);
  const solver = engineFor(puzzle.kind).solverFor(puzzle);
  return (position, limit) => toAnswer(puzzle, solver(position, undefined, limit));
}

const print = (lines: readonly string[]): Promise<boolean> =>
  write(lines.map((line) => `${line}\n`).join(''));

export async function markCommand(paths: readonly string[], format: Format): Promise<number> {
  const collector = new Collector();
  let isAnyUnopened = false;
  for (const file of filesOf(paths)) {
    const text = await readFile(file, LONGEST_INPUT, 'Paste the hand-ins.');
    if (typeof text === 'string' && text.length <= LONGEST_INPUT) {
      for (const found of findLinks({ file, text })) collector.add(found);
      continue;
    }
    isAnyUnopened = true;
    const cause =
      typeof text === 'string' ? `It has more than ${numeral(LONGEST_INPUT)} characters.` : text.failure;
    complain(`${escaped(file)}: ${cause}`);
  }
  const { classes, unread } = collector.finish();
  if (classes.length + unread.length === 0) {
    if (!isAnyUnopened) complain(noHandIn());
    return EXIT.badInput;
  }

  if (format === 'csv') await write(stringify([[...FIELDS]], { bom: true }));
  const known = new Map<string, Answer>();
  let areAllRight = unread.length === 0;
  for (const [index, handIns] of classes.entries()) {
    const [{ setup }] = handIns;
    const answers = setup.assignment.puzzles.map(({ puzzle }) => {
      const answer = known.get(puzzle.notation) ?? solve(puzzle);
      known.set(puzzle.notation, answer);
      return answer;
    });
    const pupils = handIns.map((pupil) => markPupil(pupil, answers));
    areAllRight &&= pupils.every(({ marks }) => marks.every(isRight));
    const lines = linesOf(
      pupils.flatMap((pupil) => rowsOf(pupil, index + 1)),
      format,
    );
    if (format !== 'table') await print(lines);
    else {
      const summary = summaryOf(pupils, commonestSlip(attemptsOf(pupils), solverFor));
      await print([escaped(setup.options?.title ?? `Assignment ${index + 1}`), ...lines, ...summary, '']);
    }
  }
  await print(linesOf(unread.map(unreadRow), format));
  if (format === 'table') await print([aboutTrust()]);
  if (isAnyUnopened) return EXIT.badInput;
  if ([...known.values()].some(({ status }) => status === 'too-large')) return EXIT.tooLarge;
  return areAllRight ? EXIT.answered : EXIT.failed;
}

import { solve } from '../kinds/engines';
import { readSetup } from '../library/answer';
import { reportOn } from '../library/report';
import type { Report } from '../library/types';
import { describeProblem } from '../notation/problems';
import { LONGEST_LIST } from '../reader/read';
import { complain, EXIT, write } from './exit';
import { filesOf, readFile } from './files';
import { CSV_HEADER, escaped, rowOf, type Format } from './rows';

export async function checkCommand(
  notation: string,
  paths: readonly string[],
  format: Format,
): Promise<number> {
  const setup = readSetup(notation);
  if (!setup.ok) {
    const isCutShort = /^\d+$|=/.test(paths[0] ?? '');
    complain(describeProblem(setup.error) + (isCutShort ? ' Put the whole puzzle in quotes.' : ''));
    return EXIT.badInput;
  }
  const { puzzle } = setup.value;
  const answer = solve(puzzle);
  const files = filesOf(paths);
  const width = files.reduce((widest, file) => Math.max(widest, escaped(file).length), 0);

  if (format === 'csv') await write(`${CSV_HEADER}\n`);
  let isAnyMissing = false;
  let areAllSolved = true;
  for (const file of files) {
    const text = await readFile(file, LONGEST_LIST, 'Paste a list of moves.');
    const report: Report =
      typeof text === 'string'
        ? reportOn(puzzle, answer, text)
        : { verdict: 'unreadable', reason: text.failure };
    isAnyMissing ||= typeof text !== 'string';
    areAllSolved &&= report.verdict === 'shortest' || report.verdict === 'longer';
    // If the reader has gone, the rest is still judged, so that the exit status is about every list.
    await write(`${rowOf(file, report, format, width)}\n`);
  }
  if (isAnyMissing) return EXIT.badInput;
  if (answer.status === 'too-large') return EXIT.tooLarge;
  return areAllSolved ? EXIT.answered : EXIT.failed;
}

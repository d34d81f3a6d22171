import { closeSync, openSync, readdirSync, readSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '../kinds/engines';
import { readSetup } from '../library/answer';
import { reportOn } from '../library/report';
import type { Report } from '../library/types';
import { describeProblem } from '../notation/problems';
import { LONGEST_LIST } from '../reader/read';
import { complain, END_OF_INPUT, EXIT, write } from './exit';
import { readText } from './lines';
import { CSV_HEADER, escaped, rowOf, type Format } from './rows';

const STDIN = '-';
/** A zip file that was made on a Mac has `__MACOSX` beside its files. */
const HIDDEN = /^\.|^__MACOSX$/;

const FILE_FAILURES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'There is no such file.',
  EACCES: 'You are not allowed to read this file.',
  EISDIR: 'This is a folder with no files in it.',
};

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** A folder stands for the files in it and in its subfolders, hidden ones aside. `above` stops a link that loops. */
function filesAt(path: string, above: readonly string[] = []): string[] {
  try {
    const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !HIDDEN.test(name));
    const folder = realpathSync(path);
    if (above.includes(folder)) return [];
    if (entries.length === 0) return [path];
    return entries
      .toSorted((a, b) => inOrder(a.name, b.name))
      .flatMap((entry) =>
        entry.isFile() ? join(path, entry.name) : filesAt(join(path, entry.name), [...above, folder]),
      );
  } catch {
    // It is a file, or else reading it will say what is wrong.
    return [path];
  }
}

const chunk = Buffer.alloc(2 ** 16);

/** Each chunk is good until the next. For a class's many small files, streams cost more than the judging. */
function* chunksOf(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    for (let length; (length = readSync(descriptor, chunk));) yield chunk.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

async function decodeText(file: string): Promise<string | { readonly failure: string }> {
  if (file === STDIN && process.stdin.isTTY) complain(`Paste a list of moves. ${END_OF_INPUT}`);
  try {
    return await readText(file === STDIN ? process.stdin : chunksOf(file), LONGEST_LIST);
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    return { failure: FILE_FAILURES[code] ?? `This file cannot be read (${code}).` };
  }
}

export async function checkCommand(
  notation: string,
  paths: readonly string[],
  format: Format,
): Promise<number> {
  const setup = readSetup(notation);
  if (!setup.ok) {
    const isCutShort = /^\d+$|=/.test(paths[0] ?? '');
    complain(describeProblem(setup.fault) + (isCutShort ? ' Put the whole puzzle in quotes.' : ''));
    return EXIT.badInput;
  }
  const { puzzle } = setup.value;
  const answer = solve(puzzle);
  const files =
    paths.length === 0 ? [STDIN] : paths.flatMap((path) => (path === STDIN ? path : filesAt(path)));
  const width = files.reduce((widest, file) => Math.max(widest, escaped(file).length), 0);

  if (format === 'csv') await write(`${CSV_HEADER}\n`);
  let [isAnyMissing, areAllSolved] = [false, true];
  for (const file of files) {
    const text = await decodeText(file);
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

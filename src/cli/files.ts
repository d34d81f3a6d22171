// The files, folders and stdin that `check` and `mark` read.
import { closeSync, openSync, readdirSync, readSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { complain, END_OF_INPUT } from './exit';
import { readText } from './lines';

const STDIN = '-';
/** A zip file that was made on a Mac has `__MACOSX` beside its files, and Apple Mail an index beside a mailbox. */
const HIDDEN = /^\.|^(?:__MACOSX|table_of_contents)$/;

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

/** With no paths, stdin. */
export const filesOf = (paths: readonly string[]): string[] =>
  paths.length === 0 ? [STDIN] : paths.flatMap((path) => (path === STDIN ? path : filesAt(path)));

/** `prompt` is for someone at a terminal. */
export async function readWith<T>(
  file: string,
  prompt: string,
  read: (chunks: AsyncIterable<Buffer> | Iterable<Buffer>) => Promise<T>,
): Promise<T | { readonly failure: string }> {
  if (file === STDIN && process.stdin.isTTY) complain(`${prompt} ${END_OF_INPUT}`);
  try {
    return await read(file === STDIN ? process.stdin : chunksOf(file));
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    return { failure: FILE_FAILURES[code] ?? `This file cannot be read (${code}).` };
  }
}

/** Stops once it has more than `most` characters. */
export const readFile = (
  file: string,
  most: number,
  prompt: string,
): Promise<string | { readonly failure: string }> =>
  readWith(file, prompt, (chunks) => readText(chunks, most));

// Opens a file into its parts: mails, attachments and what is in zip files. Each is known by its content, not its name.
import { t } from '@lingui/core/macro';
import { unzipSync, type UnzipFileInfo } from 'fflate/browser?copy';
import { numeral } from '../locales/format';
import { decoderFor } from '../reader/encoding';
import { readMail, takeMails } from './mail';
import { isDocument, isInserted, textsOf } from './office';

/** Characters in a text, and bytes that the zip files in one file may unpack to. */
export const LONGEST_INPUT = 50_000_000;
const DEEPEST = 20;

/** How a PDF, a picture and an older Office file such as a .msg begin. */
const SIGNATURES = ['%PDF-', '\x89PNG', '\xff\xd8\xff', 'GIF8', '\xd0\xcf\x11\xe0'];

export const OBSTACLES = ['not-text', 'damaged', 'too-large', 'unopened'] as const;
type Obstacle = (typeof OBSTACLES)[number];

export interface Part {
  /** A file's or an attachment's. Pasted text and a mail have none. */
  readonly name?: string;
  /** The same content in each of its forms, such as a mail's plain text and its HTML. A zip file has none. */
  readonly texts: readonly string[];
  readonly parts: readonly Part[];
  readonly mail?: { readonly sender: string; readonly line: number };
  /** Why it was not read. */
  readonly obstacle?: Obstacle;
}

/** What is left of one file's limit on unpacking. */
interface Allowance {
  bytes: number;
}

class TooLarge extends Error {}

/** Folders, hidden files, what a Mac adds to a zip file, and the index that Apple Mail puts beside a mailbox. */
const NO_CONTENT = /\/$|(?:^|\/)(?:\.[^./]|__MACOSX\/|table_of_contents$)/;

export const unreadPart = (name: string | undefined, obstacle: Obstacle): Part => ({
  name,
  texts: [],
  parts: [],
  obstacle,
});

export function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle) {
    case 'not-text':
      return t`This was not read: the game cannot read this kind of file. Open it, and paste any link that is in it.`;
    case 'damaged':
      return t`This was not read: it is damaged, or has a password. Open it, and paste any link that is in it.`;
    case 'too-large':
      return t`This was not read: it holds more than ${{ most: numeral(LONGEST_INPUT / 1e6) }} MB. Give it in smaller pieces.`;
    case 'unopened':
      return t`This was not read: it could not be opened. If it is a folder, choose the files in it.`;
  }
}

function spend(allowance: Allowance, size: number): void {
  if (size > allowance.bytes) throw new TooLarge();
  allowance.bytes -= size;
}

async function orUnread(name: string | undefined, open: () => Promise<Part>): Promise<Part> {
  try {
    return await open();
  } catch (error) {
    return unreadPart(name, error instanceof TooLarge ? 'too-large' : 'damaged');
  }
}

async function openAll(
  files: readonly { readonly name: string; readonly bytes: Uint8Array }[],
  allowance: Allowance,
  depth: number,
): Promise<Part[]> {
  const parts: Part[] = [];
  for (const { name, bytes } of files) parts.push(await openFile(name, bytes, allowance, depth + 1));
  return parts;
}

/** Lists what is in a zip file. The filter refuses every entry, so nothing is unpacked. */
function entriesOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(entry) {
      entries.push(entry);
      return false;
    },
  });
  return entries;
}

async function openZip(name: string, zip: Uint8Array, allowance: Allowance, depth: number): Promise<Part> {
  // The sizes are checked first, so that too much is refused before any of it is unpacked.
  const entries = entriesOf(zip);
  spend(
    allowance,
    entries.reduce((sum, { originalSize }) => sum + originalSize, 0),
  );
  const files = unzipSync(zip);
  // Unpacking would drop the first of two files with one name, and the end of one that is larger than it says.
  const isSound =
    Object.keys(files).length === entries.length &&
    entries.every(({ size, originalSize }) => size < 2 * originalSize + 100);
  if (!isSound) return unreadPart(name, 'damaged');
  const isOffice = isDocument(files);
  const inner = Object.entries(files)
    .filter(([path]) => !NO_CONTENT.test(path) && (!isOffice || isInserted(path)))
    .map(([path, bytes]) => ({ name: path, bytes }));
  const texts = isOffice ? textsOf(files, (size) => spend(allowance, size)) : [];
  return { name, texts, parts: await openAll(inner, allowance, depth) };
}

export async function openText(
  name: string | undefined,
  text: string,
  allowance: Allowance = { bytes: LONGEST_INPUT },
  depth = 0,
): Promise<Part> {
  if (text.length > LONGEST_INPUT) return unreadPart(name, 'too-large');
  const { mails, rest } = takeMails(text);
  const parts: Part[] = [];
  for (const { line, source } of mails) {
    const part = await orUnread(undefined, async () => {
      const { sender, texts, attachments } = await readMail(source);
      return { texts, parts: await openAll(attachments, allowance, depth), mail: { sender, line } };
    });
    parts.push({ mail: { sender: '', line }, ...part });
  }
  return { name, texts: [rest], parts };
}

export const openFile = (
  name: string,
  bytes: Uint8Array,
  allowance: Allowance = { bytes: LONGEST_INPUT },
  depth = 0,
): Promise<Part> =>
  orUnread(name, async () => {
    if (depth > DEEPEST) return unreadPart(name, 'damaged');
    const head = String.fromCharCode(...bytes.subarray(0, 8));
    if (head.startsWith('PK\x03\x04')) return openZip(name, bytes, allowance, depth);
    if (SIGNATURES.some((signature) => head.startsWith(signature))) return unreadPart(name, 'not-text');
    const text = decoderFor(bytes).decode(bytes);
    // A text may have a stray control character. Other files soon have many.
    const isText = (text.slice(0, 1024).match(/[^\t-\uffff]/g) ?? []).length < 3;
    return isText ? openText(name, text, allowance, depth) : unreadPart(name, 'not-text');
  });

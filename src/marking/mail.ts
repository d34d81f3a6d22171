// Finds saved mails by their headers, wherever they stand in a text: alone, in a mailbox, or one after another.
import PostalMime, { decodeWords } from 'postal-mime';

/** The line before each mail in a mailbox. */
const SEPARATOR = /^From \S+ .*\d/;
const HEADER_LINE = /^[\w.-]+:(?!\/\/)|^[ \t]+\S/;
/** From, To and Date are not enough, as a reply quotes those. */
const SAVED_HEADER = /^(?:MIME-Version|Message-ID|Content-Type|Content-Transfer-Encoding):/i;

interface SavedMail {
  /** The line at which it starts, from 1. */
  readonly line: number;
  readonly source: string;
}

const startsMail = (lines: readonly string[], at: number): boolean =>
  SAVED_HEADER.test(lines[at]) || (SEPARATOR.test(lines[at]) && HEADER_LINE.test(lines[at + 1] ?? ''));

/** The first line of the header that this line is in, going no higher than `top`. */
function headerStart(lines: readonly string[], at: number, top: number): number {
  let start = at;
  while (start > top && !SEPARATOR.test(lines[start]) && HEADER_LINE.test(lines[start - 1])) start--;
  // An indented line continues a header, and cannot begin one.
  while (/^\s/.test(lines[start])) start++;
  return start;
}

/**
 * The line after a mail's last.
 * The parser would drop text after its last part or its base64, which may hold hand-ins.
 */
function bodyEnd(
  lines: readonly string[],
  start: number,
  header: string,
  closings: ReadonlyMap<string, number>,
): number {
  const [, quoted, plain] = /\bboundary=(?:"([^"]+)"|([^\s;]+))/i.exec(header) ?? [];
  const closing = `--${quoted ?? plain}--`;
  if ((closings.get(closing) ?? -1) >= start) return lines.indexOf(closing, start) + 1;
  let end = start;
  if (/^Content-Transfer-Encoding:\s*base64/im.test(header)) {
    while (lines[end] === '') end++;
    while (/^[a-z\d+/=]+\s*$/i.test(lines[end] ?? '')) end++;
    return end;
  }
  while (end < lines.length && !startsMail(lines, end)) end++;
  return end < lines.length ? headerStart(lines, end, start) : end;
}

/** `rest` is the text with its mails' lines left empty, so that the other lines keep their numbers. */
export function takeMails(text: string): { readonly mails: readonly SavedMail[]; readonly rest: string } {
  const lines = text.split(/\r\n?|\n/);
  const closings = new Map(lines.flatMap((line, at) => (line.startsWith('--') ? [[line, at]] : [])));
  const mails: SavedMail[] = [];
  for (let at = 0, top = 0; at < lines.length; at++) {
    if (!startsMail(lines, at)) continue;
    const start = headerStart(lines, at, top);
    let body = at + 1;
    while (HEADER_LINE.test(lines[body] ?? '')) body++;
    const header = lines.slice(start, body).join('\n');
    top = bodyEnd(lines, body, header, closings);
    mails.push({ line: start + 1, source: `${header}\n\n${lines.slice(body, top).join('\n')}\n` });
    lines.fill('', start, top);
  }
  return { mails, rest: lines.join('\n') };
}

interface Mail {
  readonly sender: string;
  /** Its plain text, its HTML and its header, where a link may stand as the subject. */
  readonly texts: readonly string[];
  readonly attachments: readonly { readonly name: string; readonly bytes: Uint8Array }[];
}

export async function readMail(source: string): Promise<Mail> {
  const { from, text, html, headerLines, attachments } = await PostalMime.parse(source, {
    forceRfc822Attachments: true,
  });
  const header = headerLines.map(({ line }) => decodeWords(line)).join('\n');
  const isUnderstood = Boolean(text?.trim() || html) || attachments.length > 0;
  return {
    sender: from?.name || from?.address || '',
    texts: isUnderstood ? [text ?? '', html ?? '', header] : [source, header],
    attachments: attachments.map(({ filename, mimeType, content }) => ({
      name: filename ?? mimeType,
      bytes: typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content),
    })),
  };
}

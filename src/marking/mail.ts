// Undoes what email does to a link on its way.
import PostalMime from 'postal-mime';
import { decoded } from '../notation/options';

/** In quoted-printable, a line that ends in `=` goes on in the next. */
const WORD = /\S+(?:(?<==)\r?\n\S+)*/g;
const SOFT_BREAK = /=\r?\n/g;
const ESCAPED_BYTES = /(?:=[\dA-F]{2})+/g;
const INVISIBLE_BREAK = /<wbr\s*\/?>|[\u200b\u00ad]/gi;
const WRAPPED_HASH = /%(?:\r?\n23|2\r?\n3)(?=set)/g;
const SPACE_AMONG_MOVES = /(?<=[A-Z]) (?=[,;][A-Z]{2}\b)/g;

/** Word by word, since a plain link may stand in the same text, and its `size=26` is no escape. */
function fromQuotedPrintable(word: string): string {
  const unbroken = word.replace(SOFT_BREAK, '');
  return /set=3D/i.test(unbroken)
    ? unbroken.replace(ESCAPED_BYTES, (bytes) => decoded(bytes.replaceAll('=', '%')))
    : word;
}

/** For text that was copied out of a mail, or out of its source. */
export const withoutMailMarks = (text: string): string =>
  text
    .replace(WORD, fromQuotedPrintable)
    .replace(/&#0*38;/g, '&')
    .replace(INVISIBLE_BREAK, '')
    .replace(WRAPPED_HASH, '\n%23')
    .replace(SPACE_AMONG_MOVES, '');

async function bodiesOf(mail: string): Promise<string[]> {
  const { text = '', html = '', attachments } = await PostalMime.parse(mail, { attachmentEncoding: 'utf8' });
  const attached = attachments.map(async ({ mimeType, content }) => {
    if (typeof content !== 'string') return [];
    return mimeType === 'message/rfc822' ? bodiesOf(content) : mimeType.startsWith('text/') ? [content] : [];
  });
  return [text, html, ...(await Promise.all(attached)).flat()];
}

/** A saved mail may be in base64. What it says goes after the file's own text, so that line numbers still hold. */
export async function withMailDecoded(file: string, text: string): Promise<string> {
  const mails = /\.mbox$/i.test(file) ? text.split(/^From .*\r?\n/m) : /\.eml$/i.test(file) ? [text] : [];
  return [text, ...(await Promise.all(mails.map(bodiesOf))).flat()].join('\n\n');
}

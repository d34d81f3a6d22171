// Finds hand-ins in text as it comes out of email, chat or a form's export.
import { t } from '@lingui/core/macro';
import {
  isAssignmentLink,
  pairsOf,
  readName,
  LONGEST_NAME,
  type Assignment,
  type HandIn,
} from '../notation/assignment';
import { readNotation, TRACKING_TAG, type Setup } from '../notation/notation';
import { decoded } from '../notation/options';
import { describeProblem } from '../notation/problems';

/** Characters in a text, or bytes in a file. */
export const LONGEST_INPUT = 50_000_000;

export interface Source {
  /** Absent for pasted text. */
  readonly file?: string;
  readonly text: string;
}

export type HandedIn = Setup & { readonly assignment: Assignment & { readonly handIn: HandIn } };

/** A link with `set=`, mended as far as is certain. */
export type Found = { readonly file?: string; readonly line: number; readonly text: string } & (
  | { readonly is: 'hand-in'; readonly setup: HandedIn }
  | { readonly is: 'damaged'; readonly name: string; readonly reason: string }
  /** With no name or answers: the teacher's own link in a reply, or a hand-in that lost them. */
  | { readonly is: 'bare' }
);

const CHARACTER = String.raw`[^\s"“”<>[\]|#\`，。；！？（）]`;
const START = new RegExp(`(?:#|(?<![\\w&;=-])(?=set=))(${CHARACTER}*)`, 'gi');
/** The start of a line, after a reply's quote marks. */
const PIECE = new RegExp(`^[\\s>]*(${CHARACTER}+)(#?)`);
const MOVES = /^(?:[A-Z]{2}|impossible)?(?:[,;](?:[A-Z]{2}|impossible)?)*(?:(?<=^|[,;])(?:[A-Z]|i[a-z]*))?$/;
const PUNCTUATION = `.!?:)'’*_`;

/** Undoes a saved email's quoted-printable, and a mail filter's link to a link. */
function unwrapped(text: string): string {
  const unbroken = text.replace(/=\r?\n/g, '');
  const plain = /#set=3D/i.test(unbroken)
    ? unbroken.replace(/(?:=[\dA-F]{2})+/g, (bytes) => decoded(bytes.replaceAll('=', '%')))
    : text;
  return plain
    .replace(/https?%3A%2F%2F[^\s&"<>]*/gi, (link) => `${decoded(link)} `)
    .replace(/&#0*38;/g, '&')
    .replace(/<wbr\s*\/?>|[\u200b\u00ad]/gi, '');
}

/** The rest of the line, and the first word of each line that might carry on from it. */
function piecesFrom(lines: readonly string[], index: number, first: string, end: number): string[] {
  const pieces = [first];
  for (let [line, rest] = [index, lines[index].slice(end)]; !rest.trim() && ++line < lines.length;) {
    const [taken, piece, hash] = PIECE.exec(lines[line]) ?? [];
    if (!taken || hash || /^set=|:\/\//i.test(piece)) break;
    pieces.push(piece);
    rest = lines[line].slice(taken.length);
  }
  return pieces;
}

function tidied(link: string): string {
  const text = link
    .replace(/&(?:amp;)+/gi, '&')
    .replace(/(?:&(?:gt|quot);|,?https?:\/\/).*/i, '')
    .replace(TRACKING_TAG, '');
  let end = text.length;
  while (end > 0 && PUNCTUATION.includes(text[end - 1])) end--;
  // Three dots stand for what an app has left out.
  return text.endsWith('...') ? text : text.slice(0, end);
}

/** For a link that was written by hand, and so has nothing to mark its end. */
function carriesOn(link: string, piece: string): boolean {
  if (!/&answers=/i.test(link) || !/&name=/i.test(link) || /^&|^[^&]*&[a-z_;]+=/i.test(piece)) return true;
  const last = link.slice(link.lastIndexOf('&'));
  if (!last.includes('=') || /%[\dA-F]{2}/i.test(piece) || /%.?$/.test(last)) return true;
  if (!/^&(?:amp;)?answers=/i.test(last)) return false;
  // Even if the rest of it is no move: a row that says so is better than a mark on part of the link.
  if (/^[a-z]{0,2}[,;][a-z]{2}\b/i.test(piece)) return true;
  const begun = last.split(/[,;=]|%2C|%3B/i).at(-1) ?? '';
  // Two capitals alone, after a whole answer, are more likely "OK" than the only move of the next.
  return (
    MOVES.test(begun + tidied(piece).split('&')[0]) && !(link.endsWith(';') && /^(?:OK|PS)\W?$/.test(piece))
  );
}

function joined(pieces: readonly string[]): string {
  const whole = tidied(pieces.join(''));
  // The game's own links end with a digit for each puzzle.
  const [, start, answers] = /^(.*?&size=\d+&answers=([^&]*)&helped=)/.exec(whole) ?? [];
  if (start)
    return (
      start +
      (/^[01]*/.exec(whole.slice(start.length))?.[0] ?? '').slice(0, decoded(answers).split(';').length)
    );
  if (whole.includes('&size=') || !isAssignmentLink(whole)) return whole;
  let link = pieces[0];
  for (const piece of pieces.slice(1)) {
    if (!carriesOn(link, piece)) break;
    link += piece;
  }
  return tidied(link);
}

const isHandedIn = (setup: Setup): setup is HandedIn => setup.assignment?.handIn !== undefined;

function read(pieces: readonly string[], place: { file?: string; line: number }): Found | undefined {
  const text = joined(pieces);
  if (!isAssignmentLink(text)) return undefined;
  const fields = new Map(pairsOf(text));
  if (!fields.has('name') && !fields.has('answers'))
    return /^[a-z]+(?:=|%3D)/i.test(fields.get('set') ?? '') ? { ...place, is: 'bare', text } : undefined;
  const isElided = /(?:…|\.\.\.)$/.test(text);
  const link = readNotation(text);
  if (!isElided && link.ok && link.value.puzzle && isHandedIn(link.value))
    return { ...place, is: 'hand-in', text, setup: link.value };
  // A link that stops in the name has no more of it than its first line.
  const named =
    fields.size > [...fields.keys()].indexOf('name') + 1 ? fields : new Map(pairsOf(tidied(pieces[0])));
  const name = Array.from(readName(named.get('name') ?? ''))
    .slice(0, LONGEST_NAME)
    .join('');
  const isCut = isElided || link.ok || (fields.has('size') && !fields.has('helped'));
  return {
    ...place,
    is: 'damaged',
    text,
    name,
    reason: describeProblem(isCut ? { is: 'cut-short' } : link.fault),
  };
}

export function* findLinks({ file, text }: Source): Generator<Found> {
  const lines = unwrapped(text).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    for (const match of line.matchAll(START)) {
      const pieces = piecesFrom(lines, index, match[1], match.index + match[0].length);
      const found = read(pieces, { file, line: index + 1 });
      if (found) yield found;
    }
  }
}

export const noHandIn = (): string =>
  t`There is no hand-in in this text. A hand-in is the link that a pupil gets from “Hand in”.`;

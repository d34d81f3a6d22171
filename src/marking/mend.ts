// Puts a link back together after email or chat has wrapped it, encoded it or added to it.
import { replay } from '../core/history';
import { readNotation, TRACKING_TAG } from '../notation/notation';
import { decoded } from '../notation/options';

const CHARACTER = String.raw`[^\s"“”<>[\]|#\`，。；！？（）]`;
/** A link's keys follow its `#`, which a mail filter may have encoded, or else begin with `set=`. */
export const START = new RegExp(`(?:#|%23|(?<![\\w&;=-])(?=set=))(${CHARACTER}*)`, 'gi');
/** The first word of a line, after a reply's quote marks. */
const FIRST_WORD = new RegExp(`^[\\s>]*(${CHARACTER}+)(#?)`);
/** Some mail programs put one after every line. */
const BLANK = /^[\s>]*$/;
const ANOTHER_LINK = /^set=|:\/\/|%23set/i;
/** The key that every hand-in has, however often it has been encoded. */
export const ANSWERS_KEY = /(?:[&;]|%(?:25)*26)answers(?:=|%(?:25)*3D)/i;
/** The game's own links end with `helped`, which has a digit for each answer. */
const UP_TO_HELPED = /^.*?&size=\d+&answers=([^&]*)&helped=/;
/** Answers, of which the last may be unfinished. */
const ANSWERS =
  /^(?:[A-Z]{2}|impossible)?(?:[,;](?:[A-Z]{2}|impossible)?)*(?:(?<=^|[,;])(?:[A-Z]|i[a-z]*))?$/;
const PUNCTUATION = `.!?:)'’*_`;

/** It stands for what an app has left out of a link that it shows. */
export const ELLIPSIS = /(?:…|\.\.\.)$/;

/** The rest of the line, and the first word of each line that might carry on from it. */
export function piecesFrom(lines: readonly string[], index: number, first: string, end: number): string[] {
  const pieces = [first];
  for (let [line, rest] = [index, lines[index].slice(end)]; !rest.trim() && ++line < lines.length;) {
    if (BLANK.test(lines[line]) && !BLANK.test(lines[line - 1])) {
      pieces.push('');
      continue;
    }
    const [taken, piece, hash] = FIRST_WORD.exec(lines[line]) ?? [];
    if (!taken || hash || ANOTHER_LINK.test(piece)) break;
    pieces.push(piece);
    rest = lines[line].slice(taken.length);
  }
  return pieces;
}

/** A mail filter or a redirect holds the whole link, encoded, as one value in a link of its own. */
export function unwrapped(pieces: readonly string[]): readonly string[] {
  if (!/^[a-z]+%3D/i.test(pieces.slice(0, 3).join(''))) return pieces;
  const [value] = pieces.join('\n').split('&');
  return decoded(value.replace(/%\n?(\w)\n?(\w)/g, '%$1$2')).split('\n');
}

/** Without the markup, the tracking tags and the punctuation around it. */
export function tidied(link: string): string {
  const text = link
    .replace(/&(?:amp;)+/gi, '&')
    .replace(/(?:&(?:gt|quot);|,?https?:\/\/).*/i, '')
    .replace(TRACKING_TAG, '');
  let end = text.length;
  while (end > 0 && PUNCTUATION.includes(text[end - 1])) end--;
  return ELLIPSIS.test(text) ? text : text.slice(0, end);
}

const hasNameAndAnswers = (link: string): boolean => /&(?:amp;)?name=/i.test(link) && ANSWERS_KEY.test(link);

function endsLegally(link: string): boolean {
  const setup = readNotation(tidied(link));
  const assignment = setup.ok && setup.value.puzzle && setup.value.assignment;
  if (!assignment || !assignment.handIn) return false;
  const last = assignment.puzzles.length - 1;
  return !replay(assignment.puzzles[last].puzzle, assignment.handIn.answers[last].moves).refused;
}

/** Whether the next line's first word belongs to a link that was written by hand, and so has nothing to mark its end. */
function carriesOn(link: string, word: string): boolean {
  const field = link.slice(link.lastIndexOf('&'));
  const hasKey = /^&|^[^&]*&[a-z_;]+=/i.test(word) || !field.includes('=');
  const hasEscape = /%[\dA-F]{2}/i.test(word) || /%.?$/.test(field);
  if (!hasNameAndAnswers(link) || hasKey || hasEscape) return true;
  if (!ANSWERS_KEY.test(field)) return false;
  // Even if the rest of it is no move: a row that says so is better than a mark on part of the link.
  if (/^[a-z]{0,2}[,;][a-z]{2}\b/i.test(word)) return true;
  const begun = field.split(/[,;=]|%2C|%3B/i).at(-1) ?? '';
  const [rest] = tidied(word).split('&');
  // After a whole answer, one or two letters may well be "I", "OK" or initials.
  if (link.endsWith(';') && /^[a-z]{1,2},?$/i.test(rest)) return endsLegally(link + word);
  return ANSWERS.test(begun + rest);
}

export function joined(pieces: readonly string[]): string {
  const whole = tidied(pieces.join(''));
  const [start, answers] = UP_TO_HELPED.exec(whole) ?? [];
  if (start) {
    const end = start.length + decoded(answers).split(';').length;
    const [digits] = /^[01]*/.exec(whole.slice(start.length, end)) ?? [''];
    // The digits of a time or a date on the next line are not the ones that were lost.
    const after = whole.slice(end);
    const isInNumber =
      /^[:./-]?\d/.test(after) && !pieces.some((piece) => piece && after.startsWith(tidied(piece) || piece));
    return isInNumber ? start : start + digits;
  }
  if (whole.includes('&size=') || !hasNameAndAnswers(whole)) return whole;
  let link = pieces[0];
  for (const piece of pieces.slice(1).filter(Boolean)) {
    if (!carriesOn(link, piece)) break;
    link += piece;
  }
  return tidied(link);
}

// Splits a text into its lines and reads them, in memory that does not grow with the lines that are set aside.
import { MOST_IMPORTED_MOVES } from '../core/history';
import { fail, ok, type Result } from '../core/result';
import { has, hasMove, MOST_CLAIMS, type Line } from './lines';
import { isBlank, type ListProblem } from './reading';

export interface TextLine {
  /** From 1. */
  readonly number: number;
  /** How many lines of the text it stands for: more than one in indented JSON, or where lines like it were dropped. */
  readonly size: number;
  readonly text: string;
  readonly read: Line;
  /** It is no step, whatever the other lines are. */
  readonly isAside: boolean;
}

/** A line; or an innermost bracket of indented JSON, which has one step on several lines. */
const LINE =
  /(?:[^\r\n\u2028]{0,80}[[{]\r?\n(?:[^[\]{}\r\n]{1,80}\r?\n){1,10}[ \t]{0,80}[\]}])?[^\r\n\u2028]*(?:\r\n|[\r\n\u2028]|$)/g;
const MOST_REMEMBERED_LINES = 1000;
/** Between two steps, this many lines of one form are kept. The last of them is the last in the text. */
const MOST_ALIKE = 100;
/** Enough to tell whether a line that was set aside would have carried the list on. */
const MOST_CLAIMS_ASIDE = 20;
const MOST_LINES = 500_000;

/** Lines of one form differ only in their numbers. 0 and 1 stay, because "1 disk" and "Step 1" have a meaning. */
const formOf = (text: string): string => text.replace(/\d\d+|[2-9]/g, '9');

/** What stands under "Goal state:" or "Visited:" is no part of the list. Under a prompt, that is one line. */
type Section = 'begins' | 'prompt' | 'typed' | 'moves' | 'positions' | undefined;

function sectionOf(read: Line, text: string, above: Section): Section {
  if (read.claims.length === 0) {
    if (has(read, 'title') || !has(read, 'given') || !/[:：]\s*$/.test(text)) return undefined;
    return read.shape.includes(' enter ') ? 'prompt' : 'begins';
  }
  const content = hasMove(read) ? 'moves' : 'positions';
  if (above === 'prompt' && content === 'positions') return 'typed';
  return !has(read, 'title') && (above === 'begins' || above === content) ? content : undefined;
}

/** The lines that are not blank. It stops as soon as a limit is passed. */
export function linesOf(whole: string, readLine: (text: string) => Line): Result<TextLine[], ListProblem> {
  const remembered = new Map<string, Line>();
  /** The lines that were set aside since the last step, by their form: where each is in `lines`. */
  const alike = new Map<string, number[]>();
  const lines: TextLine[] = [];
  let section: Section;
  let next = 1;
  let moves = 0;
  let claims = 0;
  for (const [match] of whole.matchAll(LINE)) {
    const number = next;
    const parts = match.trimEnd().split('\n');
    next += parts.length;
    if (isBlank(match)) continue;
    const text = parts.join(' ');
    const form = `${section} ${formOf(text)}`;
    const places = alike.get(form) ?? [];
    if (places.length === MOST_ALIKE) {
      const place = places[MOST_ALIKE - 1];
      const { read, size } = lines[place];
      lines[place] = { number, size: size + parts.length, text, read, isAside: true };
      section = sectionOf(read, text, section);
      continue;
    }

    let read = remembered.get(text) ?? readLine(text);
    if (remembered.size < MOST_REMEMBERED_LINES) remembered.set(text, read);
    section = sectionOf(read, text, section);
    const isAside = section !== undefined || (read.leftover ? !read.mayBeStep : read.claims.length === 0);
    if (isAside) {
      alike.set(form, places.concat(lines.length));
      if (read.claims.length > MOST_CLAIMS_ASIDE)
        read = { ...read, claims: read.claims.slice(0, MOST_CLAIMS_ASIDE) };
    } else {
      alike.clear();
      claims += read.claims.length;
      moves += read.claims.filter(({ is }) => is === 'move').length;
    }
    lines.push({ number, size: parts.length, text, read, isAside });
    if (moves > MOST_IMPORTED_MOVES || claims > MOST_CLAIMS)
      return fail({ is: 'too-many-moves', most: MOST_IMPORTED_MOVES });
    if (lines.length > MOST_LINES) return fail({ is: 'too-many-lines', most: MOST_LINES });
  }
  return ok(lines.toSorted((a, b) => a.number - b.number));
}

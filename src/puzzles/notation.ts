// The one parser behind links, the command line and the editor.
import { isDay, type Day } from '../core/calendar';
import { itemsOf, plainText, readEach, readNumber, splitFields } from '../core/fields';
import { MOST_IMPORTED_MOVES, movesOf, playMoves, type History } from '../core/history';
import type { Fields } from '../core/puzzle';
import { fail, ok, unwrap, type Result } from '../core/result';
import { listed, numeral, quoted } from '../core/words';
import { KIND_NAMES, kindNamed, type AnyPuzzle } from './kinds';

/** A puzzle, and the way that it was reached. */
export interface Setup {
  readonly puzzle: AnyPuzzle;
  readonly seconds?: number;
  /** Moves already played. */
  readonly history?: History;
  /** The date whose daily puzzle this is. */
  readonly day?: Day;
}

/** A daily link names only a date. Finding its puzzle takes a search, which the page leaves to the worker. */
export type Reading = Setup | { readonly puzzle?: undefined; readonly day: Day };

export const LONGEST_CLOCK = 86_400;
const LONGEST_TEXT = 1_000_000;
const SHARED_KEYS = ['time', 'moves'];
const KNOWN_KEYS = new Set([...SHARED_KEYS, ...KIND_NAMES.flatMap((name) => kindNamed(name).keys)]);
const CELL_BREAK = /[\s,;"'“”]+/;
const PLAIN_JUDGE_LINE = /^(\d+) (\d+) (\d+)$/;

const [readBareNumbers] = KIND_NAMES.flatMap((name) => kindNamed(name).readNumbers ?? []);

export function readNotation(text: string): Result<Reading> {
  if (text.length > LONGEST_TEXT)
    return fail(`A puzzle’s text may have at most ${numeral(LONGEST_TEXT)} characters.`);
  // Judges send these by the hundred thousand, and they need no tidying.
  const tidyNumbers = PLAIN_JUDGE_LINE.exec(text);
  if (tidyNumbers) return withPuzzle(readBareNumbers(tidyNumbers.slice(1)));

  const plain = plainText(text);
  if (!plain) return fail('There is no puzzle here. Try 3 5 4, or jugs=3,5 goal=4.');
  if (/^https?:/i.test(plain)) return fail('This link has no puzzle: the part from “#” on is missing.');
  if (/^[-+.]?\d[^=]*$/.test(plain)) return withPuzzle(readBareNumbers(plain.split(CELL_BREAK)));
  const fields = splitFields(plain);
  if (!fields.ok) return fields;
  return fields.value.daily === undefined ? readFields(fields.value) : readDaily(fields.value);
}

const withPuzzle = (puzzle: Result<AnyPuzzle>): Result<Setup> =>
  puzzle.ok ? ok({ puzzle: puzzle.value }) : puzzle;

function readDaily({ daily = '', ...others }: Fields): Result<Reading> {
  const [other] = Object.keys(others);
  if (other) return fail(`A daily puzzle is named by its date alone, without ${quoted(other)}.`, other);
  return isDay(daily)
    ? ok({ day: daily })
    : fail(`A daily puzzle needs a date like 2026-12-25, not ${quoted(daily)}.`, 'daily');
}

export function readFields(fields: Fields): Result<Setup> {
  const [name, rival] = KIND_NAMES.filter((each) => fields[each] !== undefined);
  if (!name) {
    const stray = Object.keys(fields).find((key) => !KNOWN_KEYS.has(key));
    const needs = KIND_NAMES.map((each) => `${each}=`).join(' or ');
    return fail(
      `The puzzle is missing: it needs ${needs}${stray ? `, and the key ${quoted(stray)} is unknown` : ''}.`,
    );
  }
  if (rival) return fail(`A puzzle has either ${name}= or ${rival}=, not both.`, rival);
  const kind = kindNamed(name);
  const keys = [name, ...kind.keys, ...SHARED_KEYS];
  const unknown = Object.keys(fields).find((key) => !keys.includes(key));
  if (unknown)
    return fail(`The key ${quoted(unknown)} is unknown here. The keys are ${listed(keys)}.`, unknown);

  const puzzle = kind.read(fields);
  if (!puzzle.ok) return puzzle;
  const seconds = readSeconds(fields.time);
  if (!seconds.ok) return seconds;
  const history = readHistory(puzzle.value, fields.moves);
  return history.ok ? ok({ puzzle: puzzle.value, seconds: seconds.value, history: history.value }) : history;
}

function readSeconds(text: string | undefined): Result<number | undefined> {
  if (text === undefined) return ok(undefined);
  return readNumber(text, { name: 'The time in seconds', least: 1, most: LONGEST_CLOCK, field: 'time' });
}

function readHistory(puzzle: AnyPuzzle, text: string | undefined): Result<History | undefined> {
  if (!text) return ok(undefined);
  const items = itemsOf(text.toUpperCase());
  if (items.length > MOST_IMPORTED_MOVES)
    return fail(`There may be at most ${numeral(MOST_IMPORTED_MOVES)} moves.`, 'moves');
  const moves = readEach(items, (move, index) =>
    /^[A-Z]{2}$/.test(move)
      ? ok(move)
      : fail(`Move ${numeral(index + 1)} needs two letters, from and to, but is ${quoted(move)}.`, 'moves'),
  );
  return moves.ok ? playMoves(puzzle, moves.value) : moves;
}

export function writeNotation({ puzzle, seconds, history, day }: Setup): string {
  const moves = history && history.length > 1 ? ` moves=${movesOf(history).join()}` : '';
  if (day && !moves) return `daily=${day}`;
  return `${puzzle.notation}${seconds ? ` time=${seconds}` : ''}${moves}`;
}

export const writeHash = (setup: Setup): string => `#${writeNotation(setup).replaceAll(' ', '&')}`;

export function readPuzzle(notation: string): Result<AnyPuzzle> {
  const reading = readNotation(notation);
  if (!reading.ok) return reading;
  return reading.value.puzzle ? ok(reading.value.puzzle) : fail('Expected a puzzle, not a date.');
}

/** For notation that the program wrote itself. */
export const puzzleOf = (notation: string): AnyPuzzle => unwrap(readPuzzle(notation));

// The one parser behind links, the command line and the editor.
import { isDay, type Day } from '../core/calendar';
import {
  errorsOf,
  itemsOf,
  plainText,
  readNumber,
  splitFields,
  type BadNumber,
  type FieldsProblem,
} from '../core/fields';
import { MOST_IMPORTED_MOVES, movesOf, playMoves, type History, type RefusedMove } from '../core/history';
import type { Fields, Problem, Puzzle } from '../core/puzzle';
import { fail, ok, unwrap, type Result } from '../core/result';
import { KINDS } from '../kinds';
import {
  isAssignmentLink,
  readAssignment,
  withCodeUnpacked,
  writeAssignment,
  type Assignment,
  type AssignmentProblem,
} from './assignment';
import {
  readOptions,
  OPTION_KEYS,
  takeTitle,
  writeOptions,
  type LinkOptions,
  type OptionProblem,
} from './options';

/** A puzzle, and the way that it was reached. */
export interface Setup {
  readonly puzzle: Puzzle;
  readonly seconds?: number;
  /** Moves already played. */
  readonly history?: History;
  /** The date whose daily puzzle this is. */
  readonly day?: Day;
  readonly options?: LinkOptions;
  /** The assignment that the puzzle is one of. */
  readonly assignment?: Assignment;
}

/** A daily link names only a date. Finding its puzzle takes a search, which the page leaves to the worker. */
interface DailyLink {
  readonly puzzle?: undefined;
  readonly day: Day;
  /** Still as text, since there is no puzzle yet to play them on. */
  readonly moves?: string;
  readonly options?: LinkOptions;
}

export type Link = Setup | DailyLink;

export type NotationProblem = Problem &
  (
    | FieldsProblem
    | OptionProblem
    | AssignmentProblem
    | { readonly is: 'text-too-long' | 'too-many-moves'; readonly most: number }
    | { readonly is: 'nothing' | 'link-without-puzzle' | 'date-for-puzzle' }
    | { readonly is: 'key-with-daily'; readonly field: string }
    | { readonly is: 'date'; readonly text: string }
    | { readonly is: 'no-kind'; readonly stray?: string }
    | { readonly is: 'two-kinds'; readonly kind: string; readonly field: string }
    | { readonly is: 'unknown-key'; readonly field: string; readonly keys: readonly string[] }
    | ({ readonly is: 'time' } & BadNumber)
    | { readonly is: 'move-form'; readonly number: number; readonly text: string }
    | ({ readonly is: 'move-refused'; readonly puzzle: Puzzle } & RefusedMove)
    | { readonly is: 'of-kind'; readonly kind: string; readonly problem: Problem }
  );

export const LONGEST_CLOCK = 86_400;
export const LONGEST_TEXT = 1_000_000;
const SHARED_KEYS = ['time', 'moves'];
const KNOWN_KEYS = new Set([...SHARED_KEYS, ...KINDS.flatMap(({ keys }) => keys)]);
/** Apps add these to a link, even after its `#`. A value may have spaces, so it runs to the next key. */
const TRACKING_TAG =
  /(?:^|(#)|\?|&(?:amp;)?)(?:utm_\w+|fbclid|gclid|igsh\w*|msclkid|mc_[ce]id|si)=(?:(?!(?:\s|%20)[a-z]+=)[^&#])*/gi;
const CELL_BREAK = /[\s,;"'“”]+/;
const PLAIN_JUDGE_LINE = /^(\d+) (\d+) (\d+)$/;

/** The kind that bare numbers such as `3 5 4` stand for. */
const [[NUMBERS_KIND, readNumbers]] = KINDS.flatMap(({ name, readNumbers: read }) =>
  read ? [[name, read] as const] : [],
);

const ofKind = (kind: string, problem: Problem): NotationProblem => ({
  ...problem,
  is: 'of-kind',
  kind,
  problem,
});

function readBareNumbers(numbers: readonly string[]): Result<Setup, NotationProblem> {
  const puzzle = readNumbers(numbers);
  return puzzle.ok ? ok({ puzzle: puzzle.value }) : fail(ofKind(NUMBERS_KIND, puzzle.error[0]));
}

export function readNotation(text: string, needsGoal = true): Result<Link, NotationProblem> {
  if (text.length > LONGEST_TEXT) return fail({ is: 'text-too-long', most: LONGEST_TEXT });
  // A fast path: an online judge's input may have hundreds of thousands of these lines, and they need no tidying.
  const tidyNumbers = PLAIN_JUDGE_LINE.exec(text);
  if (tidyNumbers) return readBareNumbers(tidyNumbers.slice(1));

  if (isAssignmentLink(text)) return readAssignmentLink(text, readSetPuzzle);

  // Tracking tags are removed before decoding, as a value may hide an `&`, and again after, as a whole link may
  // be encoded.
  const { rest, title } = takeTitle(text.replace(TRACKING_TAG, '$1'));
  const plain = plainText(rest).replace(TRACKING_TAG, '');
  if (!plain) return fail({ is: 'nothing' });
  if (/^https?:/i.test(plain)) return fail({ is: 'link-without-puzzle' });
  if (/^[-+.]?\d[^=]*$/.test(plain)) return readBareNumbers(plain.split(CELL_BREAK));

  const fields = splitFields(plain);
  if (!fields.ok) return fields;
  const options = readOptions({ ...fields.value, title });
  if (!options.ok) return options;
  const others = Object.fromEntries(
    Object.entries(fields.value).filter(([key]) => !OPTION_KEYS.includes(key)),
  );
  const link = others.daily === undefined ? readFields(others, needsGoal) : readDaily(others);
  if (!link.ok) return fail(link.error[0]);
  return ok(options.value ? { ...link.value, options: options.value } : link.value);
}

export type ReadSetup = (text: string) => Result<Setup, NotationProblem>;

function readAssignmentLink(text: string, readOne: ReadSetup): Result<Setup, NotationProblem> {
  const keys = withCodeUnpacked(text.replace(TRACKING_TAG, '$1').replace(/(?<=\w)[.>)]$/, ''), LONGEST_TEXT);
  return keys.ok ? readAssignment(keys.value, readOne) : keys;
}

function remembering(read: ReadSetup): ReadSetup {
  const known = new Map<string, ReturnType<ReadSetup>>();
  return (text) => {
    const result = known.get(text) ?? read(text);
    known.set(text, result);
    return result;
  };
}

/** A reader with a cache: a class's hand-ins all have the same puzzles, and a mail has several copies of its link. */
export function handInReader(): ReadSetup {
  const readOne = remembering(readSetPuzzle);
  return remembering((text) => readAssignmentLink(text, readOne));
}

function readSetPuzzle(notation: string): Result<Setup, NotationProblem> {
  const link = isAssignmentLink(notation) ? fail({ is: 'set-for-puzzle' } as const) : readNotation(notation);
  if (!link.ok) return link;
  return link.value.puzzle ? ok(link.value) : fail({ is: 'date-for-puzzle' });
}

function readDaily({ daily = '', moves, ...others }: Fields): Result<DailyLink, readonly NotationProblem[]> {
  const [other] = Object.keys(others);
  if (other) return fail([{ is: 'key-with-daily', field: other }]);
  return isDay(daily) ? ok({ day: daily, moves }) : fail([{ is: 'date', field: 'daily', text: daily }]);
}

/** Completes a daily link, once its puzzle has been found. */
export function setupOfDaily(
  { day, moves, options }: DailyLink,
  notation: string,
): Result<Setup, NotationProblem> {
  const puzzle = puzzleOf(notation);
  const history = readHistory(puzzle, moves);
  return history.ok ? ok({ puzzle, day, options, history: history.value }) : history;
}

/** Fails with every problem that it can tell. */
export function readFields(fields: Fields, needsGoal = true): Result<Setup, readonly NotationProblem[]> {
  const [kind, rival] = KINDS.filter((each) => fields[each.name] !== undefined);
  if (!kind) return fail([{ is: 'no-kind', stray: Object.keys(fields).find((key) => !KNOWN_KEYS.has(key)) }]);
  const { name } = kind;
  if (rival) return fail([{ is: 'two-kinds', kind: name, field: rival.name }]);

  const keys = [name, ...kind.keys, ...SHARED_KEYS];
  const unknown = Object.keys(fields).find((key) => !keys.includes(key));
  if (unknown) return fail([{ is: 'unknown-key', field: unknown, keys }]);

  const puzzle = kind.read(needsGoal ? fields : { goal: kind.standInGoal, ...fields });
  const seconds =
    fields.time === undefined
      ? ok(undefined)
      : readNumber(fields.time, 1, LONGEST_CLOCK, { is: 'time', field: 'time' });
  if (!puzzle.ok)
    return fail([
      ...puzzle.error.map((problem) => ofKind(name, problem)),
      ...errorsOf<NotationProblem>(seconds),
    ]);
  const history = readHistory(puzzle.value, fields.moves);
  return seconds.ok && history.ok
    ? ok({ puzzle: puzzle.value, seconds: seconds.value, history: history.value })
    : fail(errorsOf<NotationProblem>(seconds, history));
}

function readHistory(puzzle: Puzzle, text: string | undefined): Result<History | undefined, NotationProblem> {
  if (!text) return ok(undefined);
  const field = 'moves';
  const moves = itemsOf(text.toUpperCase());
  if (moves.length > MOST_IMPORTED_MOVES)
    return fail({ is: 'too-many-moves', field, most: MOST_IMPORTED_MOVES });
  const history = playMoves(puzzle, moves);
  if (history.ok) return history;
  const { number, move, refusal } = history.error;
  return refusal.is === 'not-two-letters'
    ? fail({ is: 'move-form', field, number, text: move })
    : fail({ is: 'move-refused', field, puzzle, ...history.error });
}

export function writeNotation({ puzzle, seconds, history, day }: Setup): string {
  const moves = history && history.length > 1 ? ` moves=${movesOf(history).join()}` : '';
  if (seconds) return `${puzzle.notation} time=${seconds}${moves}`;
  return `${day ? `daily=${day}` : puzzle.notation}${moves}`;
}

/** The notation with the link's options. */
export const writeLink = (setup: Setup): string =>
  (setup.assignment
    ? writeAssignment(setup.assignment, setup)
    : writeNotation(setup) + writeOptions(setup.options)
  ).replaceAll(' ', '&');

export const writeHash = (setup: Setup): string => `#${writeLink(setup)}`;

export function readPuzzle(notation: string): Result<Puzzle, NotationProblem> {
  const setup = readSetPuzzle(notation);
  return setup.ok ? ok(setup.value.puzzle) : setup;
}

/** For notation that the program wrote itself. */
export const puzzleOf = (notation: string): Puzzle => unwrap(readPuzzle(notation));

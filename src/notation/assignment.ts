// Links with `set=`: an assignment, and a pupil's hand-in, which is the same link with a name and answers.
// The game packs a hand-in into a code, and writes it as `in=`.
import { readNumber } from '../core/fields';
import { movesOf, replay, solves, withoutIdleMoves } from '../core/history';
import type { Fields, Move, Problem } from '../core/puzzle';
import { fail, ok, type Result } from '../core/result';
import { findCodes, readCode, writeCode } from './code';
import { cleanText, decoded, encoded } from './escapes';
import type { NotationProblem, Setup } from './notation';
import { OPTION_KEYS, readOptions, writeOptions } from './options';

export const MOST_PUZZLES = 30;
export const LONGEST_NAME = 80;

export type SetPuzzle = Pick<Setup, 'puzzle' | 'seconds'>;

/** What a pupil gives for one puzzle. With no moves and no claim, it was not tried. */
export interface PupilAnswer {
  readonly moves: readonly Move[];
  readonly saysImpossible: boolean;
  /** As the link states it, which nothing can check. A link that was written by hand may not say. */
  readonly isHelped?: boolean;
  /** The puzzle's clock ran out in the attempt that is handed in. */
  readonly ranOutOfTime?: boolean;
}

export interface HandIn {
  readonly name: string;
  readonly answers: readonly PupilAnswer[];
  /** Up to 12 random small letters and digits, which tell two pupils with one name apart. */
  readonly pupil?: string;
  /** Milliseconds since 1970. */
  readonly madeAt?: number;
}

export interface Assignment {
  readonly puzzles: readonly SetPuzzle[];
  /** The puzzle on the board. */
  readonly index: number;
  readonly handIn?: HandIn;
}

export type AssignmentProblem = Problem &
  (
    | { readonly is: 'set-size' | 'set-place' | 'name-too-long'; readonly most: number }
    | { readonly is: 'in-set'; readonly number: number; readonly problem: NotationProblem }
    | { readonly is: 'answer-form'; readonly number: number; readonly text: string }
    | { readonly is: 'cut-short' | 'no-name' | 'extra-answers' | 'set-for-puzzle' }
  );

const HAND_IN_KEYS = ['name', 'size', 'answers', 'helped', 'overtime', 'pupil', 'made'];
const KEYS = ['set', 'at', 'moves', ...HAND_IN_KEYS, ...OPTION_KEYS];
/** The puzzles have equals signs and spaces of their own, so a space ends a field only before one of these keys. */
const FIELD_BREAK = new RegExp(`&(?:amp;)*|(?:\\s|%20)(?=(?:${KEYS.join('|')})=)`, 'i');
const IMPOSSIBLE = 'impossible';
const CODE_KEY = /(?:^\s*|#)in=/i;

/** Without the site's address, whose query may have keys of its own. */
const afterAddress = (text: string): string =>
  /^[^=]*[#/?]/.test(text) ? text.slice(text.indexOf('#') + 1) : text;

export const isAssignmentLink = (text: string): boolean =>
  CODE_KEY.test(text) || /(?:^|[&\s]|&amp;)set=/i.test(afterAddress(text));

/**
 * The link with its code, if it has one, unpacked into keys.
 * It fails if either form has more than `most` characters.
 */
export function withCodeUnpacked(link: string, most: number): Result<string, NotationProblem> {
  if (link.length > most) return fail({ is: 'text-too-long', most });
  if (!CODE_KEY.test(link)) return ok(link);
  const [found] = findCodes(link);
  const { name, text } = readCode(found?.code ?? '', most + 1);
  if (text === undefined) return fail({ is: 'cut-short' });
  if (text.length > most) return fail({ is: 'text-too-long', most });
  const [otherKeys] = /^[&\s]\S+=.*/.exec(link.slice(found.end)) ?? [''];
  return ok(`${text} name=${encoded(name)}${otherKeys}`);
}

/** Each key with its value, still encoded. */
const pairsOf = (text: string): (readonly [key: string, value: string])[] =>
  afterAddress(text)
    .split(FIELD_BREAK)
    .filter((field) => field.trim())
    .map((field) => {
      const [key, ...value] = field.trim().split('=');
      return [key.toLowerCase(), value.join('=')];
    });

export const readName = (text: string): string => cleanText(text.replaceAll('+', ' '));

const flagAt = (digits: string, index: number): boolean | undefined =>
  digits[index] ? digits[index] === '1' : undefined;

function readHandIn(fields: Fields, puzzles: readonly SetPuzzle[]): Result<HandIn, NotationProblem> {
  const { size, helped = '', overtime = '', pupil, made = '' } = fields;
  const text = decoded(fields.answers ?? '').replace(/(?<=;|impossible),$/, '');
  const lists = text.split(';').map((list) => list.trim());
  // Version 2.0 wrote `size` before the answers and `helped` after them, so that a loss anywhere shows.
  const isWhole = size === undefined || (text.length >= Number(size) && helped.length === puzzles.length);
  if (fields.answers === undefined || !isWhole || lists.length < puzzles.length)
    return fail({ is: 'cut-short' });
  if (lists.slice(puzzles.length).some(Boolean)) return fail({ is: 'extra-answers' });
  const name = readName(fields.name ?? '');
  if (!name) return fail({ is: 'no-name' });
  if (Array.from(name).length > LONGEST_NAME) return fail({ is: 'name-too-long', most: LONGEST_NAME });

  const answers: PupilAnswer[] = [];
  for (const [index, { puzzle }] of puzzles.entries()) {
    const saysImpossible = lists[index].toLowerCase() === IMPOSSIBLE;
    const moves = saysImpossible || !lists[index] ? [] : lists[index].toUpperCase().split(',');
    // A comma after a winning move is the punctuation of the message. After any other, the link was cut short.
    if (moves.at(-1) === '' && solves(puzzle, moves.slice(0, -1))) moves.pop();
    const odd = moves.findIndex((move) => !/^[A-Z]{2}$/.test(move));
    if (odd >= 0) {
      const isAtEnd = index === puzzles.length - 1 && odd === moves.length - 1;
      const isCut = moves[odd].length < 2 || IMPOSSIBLE.startsWith(moves[odd].toLowerCase());
      return fail(
        isAtEnd && isCut ? { is: 'cut-short' } : { is: 'answer-form', number: index + 1, text: moves[odd] },
      );
    }
    // A link that is cut after the "im" of "impossible" would otherwise seem to end in a move.
    if (size === undefined && index === puzzles.length - 1 && lists[index] === IMPOSSIBLE.slice(0, 2))
      return fail({ is: 'cut-short' });
    answers.push({
      moves,
      saysImpossible,
      isHelped: flagAt(helped, index),
      ranOutOfTime: flagAt(overtime, index),
    });
  }
  return ok({ name, answers, pupil, madeAt: /^\d{1,15}$/.test(made) ? Number(made) : undefined });
}

/** One puzzle of an assignment, on the board. A hand-in's has the pupil's moves, and no clock. */
export function setupAt(assignment: Assignment, index: number, options: Setup['options']): Setup {
  const { puzzle, seconds } = assignment.puzzles[index];
  const moves = assignment.handIn?.answers[index].moves;
  const setup = { puzzle, options, assignment: { ...assignment, index } };
  return moves
    ? { ...setup, history: withoutIdleMoves(replay(puzzle, moves).history) }
    : { ...setup, seconds };
}

export function readAssignment(
  text: string,
  readOne: (notation: string) => Result<Setup, NotationProblem>,
): Result<Setup, NotationProblem> {
  const fields: Record<string, string> = {};
  for (const [field, value] of pairsOf(text)) {
    if (!KEYS.includes(field))
      return fail(fields.name && !value ? { is: 'cut-short' } : { is: 'unknown-key', field, keys: KEYS });
    if (field in fields) return fail({ is: 'key-twice', field });
    fields[field] = value;
  }
  const options = readOptions({ ...fields, title: cleanText(fields.title ?? '') });
  if (!options.ok) return options;
  const notations = decoded(fields.set ?? '')
    .replaceAll('+', ' ')
    .replace(/;$/, '')
    .split(';');
  if (notations.length > MOST_PUZZLES) return fail({ is: 'set-size', most: MOST_PUZZLES });
  const puzzles: SetPuzzle[] = [];
  for (const notation of notations) {
    const read = readOne(notation);
    if (!read.ok) return fail({ is: 'in-set', number: puzzles.length + 1, problem: read.error });
    puzzles.push({ puzzle: read.value.puzzle, seconds: read.value.seconds });
  }
  const place = readNumber(fields.at ?? '1', 1, puzzles.length, { is: 'set-place' });
  if (!place.ok) return place;
  const handIn = HAND_IN_KEYS.some((key) => key in fields) ? readHandIn(fields, puzzles) : ok(undefined);
  if (!handIn.ok) return handIn;
  const index = place.value - 1;
  const setup = setupAt({ puzzles, index, handIn: handIn.value }, index, options.value);
  if (!fields.moves || handIn.value) return ok(setup);
  const played = readOne(`${setup.puzzle.notation} moves=${fields.moves}`);
  return played.ok ? ok({ ...setup, history: played.value.history }) : played;
}

export const writeSetPuzzle = ({ puzzle, seconds }: SetPuzzle): string =>
  seconds ? `${puzzle.notation} time=${seconds}` : puzzle.notation;

const writeFlags = (flags: readonly (boolean | undefined)[]): string | undefined =>
  flags.some((flag) => flag !== undefined) ? flags.map((flag) => (flag ? 1 : 0)).join('') : undefined;

function writeWork({ answers, pupil, madeAt }: HandIn): string {
  return Object.entries({
    answers: answers
      .map(({ moves, saysImpossible }) => (saysImpossible ? IMPOSSIBLE : moves.join()))
      .join(';'),
    helped: writeFlags(answers.map(({ isHelped }) => isHelped)),
    overtime: writeFlags(answers.map(({ ranOutOfTime }) => ranOutOfTime)),
    pupil,
    made: madeAt?.toFixed(),
  })
    .map(([key, value]) => (value === undefined ? '' : ` ${key}=${value}`))
    .join('');
}

/** With spaces between the keys, as `writeNotation` has. */
export function writeAssignment({ puzzles, index, handIn }: Assignment, { options, history }: Setup): string {
  const set = `set=${puzzles.map(writeSetPuzzle).join(';').replaceAll(' ', '+')}${writeOptions(options)}`;
  const at = index > 0 ? ` at=${index + 1}` : '';
  if (handIn) return `in=${writeCode(handIn.name, set + writeWork(handIn))}${at}`;
  return set + at + (history && history.length > 1 ? ` moves=${movesOf(history).join()}` : '');
}

/** What tells one assignment from another. A unit, a language or a clock changes none of its answers. */
export const identityOf = (setup: Setup): string =>
  [
    (setup.assignment?.puzzles ?? [setup]).map(({ puzzle }) => puzzle.notation).join(';'),
    setup.assignment ? 'set' : 'one',
    setup.options?.help ?? 'yes',
    setup.options?.title ?? '',
  ].join('\n');

import type { Failure, Result } from './result';
import type { Route, Solution } from './solution';

/** One number for each piece: a jug's contents, or a disc's peg. */
export type Position = readonly number[];

/** Two letters, the places moved from and to: `BA`. */
export type Move = string;

export interface Refusal extends Failure {
  /** The move breaks no rule, but changes nothing. A judge lets it pass. */
  readonly isIdle?: boolean;
}

export type Played = { readonly ok: true; readonly value: Position } | Refusal;

/** The rules of one puzzle. Every method is pure. */
export interface Puzzle {
  /** Canonical, so it also serves as the puzzle's identity. */
  readonly notation: string;
  readonly start: Position;
  /** Every move that is legal in some position. */
  readonly moves: readonly Move[];
  play(position: Position, move: Move): Played;
  isPosition(position: Position): boolean;
  isSolved(position: Position): boolean;
  /** Unfolds what the solver found. */
  follow(route: Route): Solution;
}

/** The notation's keys and their values, still as text. */
export type Fields = Readonly<Partial<Record<string, string>>>;

export type Unit = 'gallons' | 'litres';

/** How one kind of puzzle is read and spoken of. */
export interface Kind<P extends Puzzle> {
  /** Its keys in the notation, beside the one that names the kind. */
  readonly keys: readonly string[];
  read(fields: Fields): Result<P>;
  /** A line of numbers alone, for the one kind that has such a shorthand. */
  readonly readNumbers?: (numbers: readonly string[]) => Result<P>;
  describeGoal(puzzle: P, unit: Unit): string;
  describeMove(before: Position, move: Move): string;
  describePosition(puzzle: P, position: Position): string;
}

const LETTER_A = 65;

export const letterOf = (place: number): string => String.fromCharCode(LETTER_A + place);

export const placeOf = (letter: string): number => letter.charCodeAt(0) - LETTER_A;

export const lettersUpTo = (count: number): string[] =>
  Array.from({ length: count }, (_, place) => letterOf(place));

export const movesAmong = (letters: readonly string[]): Move[] =>
  letters.flatMap((from) => letters.filter((to) => to !== from).map((to) => from + to));

export const samePosition = (a: Position, b: Position): boolean =>
  a.length === b.length && a.every((value, piece) => value === b[piece]);

export function moveBetween(puzzle: Puzzle, before: Position, after: Position): Move | undefined {
  return puzzle.moves.find((move) => {
    const played = puzzle.play(before, move);
    return played.ok && samePosition(played.value, after);
  });
}

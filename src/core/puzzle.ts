import type { Fact, Result } from './result';
import type { PlannedRoute, Solution } from './solution';

/** One integer for each piece: a jug's contents, a disc's peg, or a tube's colours. */
export type Position = readonly number[];

/** In capitals, as the notation writes it. For jugs and discs it is two letters, the places moved from and to: `BA`. */
export type Move = string;

/** Why a move cannot be made. */
export interface Refusal extends Fact {
  /** The move breaks no rule, but changes nothing. A judge lets it pass. */
  readonly isIdle?: boolean;
}

/** The rules of one puzzle. Every method is pure. */
export interface Puzzle {
  /** The name of its `PuzzleKind`. */
  readonly kind: string;
  /** Canonical, so it also serves as the puzzle's identity. */
  readonly notation: string;
  readonly start: Position;
  /** Every move that is legal in some position. */
  readonly moves: readonly Move[];
  /** Any text may come as a move, from a link or a save, so it refuses what is not one. */
  play(position: Position, move: Move): Result<Position, Refusal>;
  isPosition(position: Position): boolean;
  /** A position as an earlier release saved it, in today's numbers. Only for a puzzle whose numbers have changed. */
  upgradePosition?(position: Position): Position;
  isSolved(position: Position): boolean;
  /** Only for a puzzle whose engine gives plans in place of lists of moves. */
  follow?(route: PlannedRoute): Solution;
}

/** The notation's keys and their values, still as text. */
export type Fields = Readonly<Partial<Record<string, string>>>;

export type Unit = 'gallons' | 'litres';

/** What is wrong with some notation, with the key at fault and which of its comma-separated items. */
export interface Problem extends Fact {
  readonly field?: string;
  readonly item?: number;
}

const LETTER_A = 65;
const LETTERS = 26;

export const letterOf = (place: number): string => String.fromCharCode(LETTER_A + place);

export const placeOf = (letter: string): number => letter.charCodeAt(0) - LETTER_A;

export const lettersUpTo = (count: number): string[] =>
  Array.from({ length: count }, (_, place) => letterOf(place));

/** The place that a move goes to. `placeOf` gives the one that it comes from. */
export const targetPlaceOf = (move: Move): number => move.charCodeAt(1) - LETTER_A;

const isLetter = (place: number): boolean => place >= 0 && place < LETTERS;

/** Searches ask this millions of times, and a pattern is slow. */
export const isTwoLetters = (move: Move): boolean =>
  move.length === 2 && isLetter(placeOf(move)) && isLetter(targetPlaceOf(move));

export const movesAmong = (letters: readonly string[]): Move[] =>
  letters.flatMap((from) => letters.filter((to) => to !== from).map((to) => from + to));

export const samePosition = (a: Position, b: Position): boolean =>
  a.length === b.length && a.every((value, piece) => value === b[piece]);

export function leadsTo(puzzle: Puzzle, before: Position, move: Move, after: Position): boolean {
  const played = puzzle.play(before, move);
  return played.ok && samePosition(played.value, after);
}

export const moveBetween = (puzzle: Puzzle, before: Position, after: Position): Move | undefined =>
  puzzle.moves.find((move) => leadsTo(puzzle, before, move, after));

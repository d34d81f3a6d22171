import type { Census } from './census';
import type { Keys } from './keys';
import type { Move, Position, Puzzle } from './puzzle';
import type { Random } from './random';
import type { Fact } from './result';
import type { Finding, Solution } from './solution';

/** Called now and then with the number of positions visited so far. */
export type OnProgress = (visited: number) => void;

/**
 * Finds shortest solutions of one puzzle, and may keep what it learns for the next position that it is asked about.
 * A search that could outgrow memory gives up after `limit` positions.
 */
export type Solver = (from: Position, onProgress?: OnProgress, limit?: number) => Finding;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Recipe<P> {
  /** A random puzzle, not always a solvable one. */
  readonly draw: (random: Random) => P;
  /** A draw is kept only if its par is in this range. */
  readonly par: readonly [least: number, most: number];
  /** The largest share of first moves that may stay on a shortest way. Without it, any share short of all will do. */
  readonly mostGoodShare?: number;
}

/** Some of a solution's moves, for the command to print. */
export interface Excerpt {
  readonly moves: readonly Move[];
  /** The position before them, and how many moves led to it. */
  readonly from: Position;
  readonly skipped: bigint;
  /** Each line ends with the position after its move. */
  readonly hasStates: boolean;
}

/** The heavy work for one kind of puzzle. It runs in the worker and the command, never in the page. */
export interface Engine<P extends Puzzle> {
  solverFor(puzzle: P): Solver;
  /** Nothing where the position is out of reach, or too far to search for. */
  distanceFromStart(puzzle: P, to: Position, onProgress?: OnProgress): bigint | undefined;
  census(puzzle: P, onProgress?: OnProgress): Census;
  /** A line for each move, each with its line break. */
  print(puzzle: P, excerpt: Excerpt): string;
  /** A position as the library and JSON give it, where that is not its numbers. */
  toPublicPosition?(puzzle: P, position: Position): readonly string[];
  /** For `explore`, where a position can be packed into one number. It is quicker than `plainKeys`. */
  keysFor?(puzzle: P): Keys | undefined;
  /** The method behind a whole solution, where it has one. It may read every move. */
  plan?(puzzle: P, solution: Solution): Fact | undefined;
  /** For a puzzle with no solution, the most similar one that has one. Its work is bounded. */
  nearest?(puzzle: P, onProgress?: OnProgress): P | undefined;
  /** A second offer beside `nearest`: the small extra that other games give a player who is stuck, where that will do. */
  nearestByExtra?(puzzle: P, onProgress?: OnProgress): P | undefined;
  /** The fewest moves in which one fixed round of moves wins, played over and over. Nothing where none does. */
  movesByRound?(puzzle: P): number | undefined;
  /** How fresh puzzles are made. */
  readonly recipes?: Readonly<Record<Difficulty, Recipe<P>>>;
}

// The package's promise. It imports nothing, so that its declarations stand alone.

/** Two letters, from and to. `T` is the tap and `X` the drain: `TB` fills jug B. */
export type Move = string;

/** What each jug holds; or each disc's peg, from 0, smallest disc first. */
export type Position = readonly number[];

/** For colour sort: each tube's letters from the bottom up, and `''` for an empty one. */
export type TubesPosition = readonly string[];

export type AnyPosition = Position | TubesPosition;

/** Text that the compiler can see to be a colour sort. */
export type TubesNotation = `${string}tubes=${string}`;

export interface Step<P = Position> {
  readonly move: Move;
  /** After the move. */
  readonly position: P;
}

export interface Unsolved {
  /** `too-large` means that the search gave up, and says nothing of whether there is a solution. */
  readonly status: 'impossible' | 'too-large' | 'invalid';
  readonly reason: string;
}

/** For a colour sort whose `?` units leave the answer open. */
export interface Hidden {
  readonly status: 'hidden';
  /**
   * The best way to learn more. It ends with the first move that uncovers a `?`. Where there are no moves, nothing more
   * can be uncovered from here, and the level must be started again.
   */
  readonly moves: readonly Move[];
  readonly reason: string;
}

export interface Solution<P = Position> {
  readonly status: 'solved';
  /** The fewest moves. */
  readonly count: bigint;
  /** Works each step out when it is asked for. Every call starts from the first. */
  readonly steps: () => IterableIterator<Step<P>>;
}

export interface Hint {
  readonly status: 'solved';
  /** The first move of a shortest solution. There is none where `count` is 0. */
  readonly move?: Move;
  /** The fewest moves from here, this one included. */
  readonly count: bigint;
  readonly reason: string;
}

export interface ExploreOptions {
  /** What cheapest means: the fewest `moves`, which is the default, or for jugs the least water `poured`. */
  readonly by?: 'moves' | 'poured';
}

/** A position, and what a cheapest way to it costs. Of equally cheap ways, it is one that is least by the other measure. */
export interface Reached<P = Position> {
  readonly position: P;
  readonly moves: number;
  /** All the water moved: by fills and empties as well as pours. It is 0 for any puzzle but jugs. */
  readonly poured: number;
}

export interface Report {
  readonly verdict: 'shortest' | 'longer' | 'unsolved' | 'illegal' | 'ambiguous' | 'unreadable';
  /** How many moves a legal list has. */
  readonly count?: bigint;
  /** The fewest moves, where the puzzle has a solution. */
  readonly par?: bigint;
  /** The line at fault, from 1. */
  readonly line?: number;
  readonly reason?: string;
  /** How names were taken, where that is not plain: "pegs counted from 0". */
  readonly reading?: string;
  /** Put after the game's address, it replays the list as far as it is legal. */
  readonly link?: string;
  /** How many lines were taken as headings, prompts and the like, where any were. */
  readonly skipped?: number;
  /** Present only where the trouble is with the puzzle, and not with the list. */
  readonly status?: 'invalid' | 'too-large';
}

/** RGBA pixels, row by row from the top, as an `ImageData` has them. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

export interface TubesReading {
  readonly status: 'read';
  /** In notation, with the tubes in reading order. Unless it is `sure`, its colours may not add up. */
  readonly puzzle: string;
  /** False wherever the reading may be wrong. */
  readonly sure: boolean;
}

export interface NoTubes {
  readonly status: 'none';
  readonly reason: string;
}

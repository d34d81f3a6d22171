// What the rest of the game needs to know of one kind of puzzle. `Engine` and `View` are the other two parts.
import type { MapLayout } from './graph';
import type { Chapter, SceneryName } from './level';
import type { Fields, Move, Position, Problem, Puzzle, Refusal, Unit } from './puzzle';
import type { Fact, Result } from './result';
import type { Solution } from './solution';

/** All that is said about one puzzle, in the player's language. It is only ever given facts of its own kind. */
export interface PuzzleText {
  goal(unit: Unit): string;
  /** The goal where the scene has a bomb, if that changes it. */
  goalWithBomb?(unit: Unit): string | undefined;
  /** What the player has to work with, for someone who cannot see the board and where the goal does not say. */
  given?(unit: Unit): string;
  move(before: Position, move: Move): string;
  /** What to know before making the move in another game. */
  caution?(before: Position, move: Move): string | undefined;
  /** A move apart from any position, and so without the piece that it carries. */
  moveName(move: Move): string;
  position(position: Position): string;
  /** Only the places that a move has changed, where the whole position is too long to hear after each one. */
  changed?(after: Position, move: Move): string;
  /** The longest that `position` can be, where that is known, so that a replay can keep room for it. */
  longestPosition?(): string;
  /** As a textbook writes it, such as (0, 5). */
  shortPosition(position: Position): string;
  /** One sentence on how to read `shortPosition`. */
  aboutShortPositions(): string;
  /** One cell of a table for each jug, peg or other place. */
  cells(position: Position): string[];
  refusal(refusal: Refusal): string;
  /** Why the first move of a shortest solution is made. What is left of a long one goes on with its plan. */
  reason(solution: Solution): string;
  /** The next thing to aim for, without the move. */
  nudge(solution: Solution): string;
  /** Why the goal is out of reach, where it can be. */
  obstacle?(obstacle: Fact): string;
  /** Offers the engine's `nearest` puzzle by what differs in it, where that can be said briefly. */
  instead?(nearest: Puzzle, unit: Unit): string | undefined;
  /** For a position that looks like a win and is not one. */
  nearMiss?(position: Position): string | undefined;
  /** The method behind a whole solution, as the engine's `plan` found it. */
  plan?(plan: Fact): string;
}

/** What the search lesson's A* and greedy search go by. It is simple enough to work out by hand, and never too high. */
export interface Heuristic<P> {
  movesLeft(puzzle: P, position: Position): number;
  /** One sentence that states the estimate, and says why it is never too high. */
  describe(puzzle: P): string;
}

/** A second way for the search lesson and `explore` to count cost: the water moved. */
export interface WaterCost<P> {
  readonly moved: (before: Position, after: Position) => number;
  /** Never more than must still be moved to reach a goal. */
  left(puzzle: P, position: Position): number;
  /** One sentence that states `left`, and says why it is never too high. */
  describe(puzzle: P): string;
}

/** Where the recursion lesson stands in a solution. */
export interface CallPlace {
  readonly solution: Solution;
  /** Moves of the solution that have been played. */
  readonly step: bigint;
  /** Calls and returns since the last of them. */
  readonly turns?: number;
  /** The call chosen in the stack. */
  readonly call?: number;
}

/** A kind leaves out what it lacks, and the game offers only what is there. Nothing here touches the DOM or searches. */
export interface PuzzleKind<P extends Puzzle = Puzzle> {
  /** The key that names it in the notation. */
  readonly name: string;
  /** Its other keys. */
  readonly keys: readonly string[];
  /** Fails with every problem that it can tell, so that the editor marks them at once. */
  read(fields: Fields): Result<P, readonly Problem[]>;
  /** A line of numbers alone, for the one kind that has such a shorthand. */
  readonly readNumbers?: (numbers: readonly string[]) => Result<P, readonly Problem[]>;
  /** Where its notation must give a goal: one that stands in when none is needed, as for `explore`. */
  readonly standInGoal?: string;
  describeProblem(problem: Problem): string;
  title(): string;
  text(puzzle: P): PuzzleText;
  /** Its amounts are in gallons or litres. */
  readonly hasUnit?: boolean;
  readonly chapters: readonly Chapter[];
  /** For a puzzle that is in no chapter. */
  sceneryOf(puzzle: P): SceneryName;
  readonly estimate: Heuristic<P>;
  readonly water?: WaterCost<P>;
  /** Where the puzzle is the classic tower: its height, and the towers of one disc fewer and one more. */
  plainTower?(puzzle: P): { readonly discs: number; readonly lower?: P; readonly taller?: P } | undefined;
  readonly map?: {
    fits(puzzle: P): boolean;
    layOut(puzzle: P): MapLayout;
  };
  readonly recursion?: {
    fits(puzzle: P): boolean;
    /** The pieces that the lesson is speaking of. */
    litPieces(puzzle: P, place: CallPlace): number[];
  };
}

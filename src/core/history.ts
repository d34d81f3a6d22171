import { samePosition, type Move, type Position, type Puzzle, type Refusal } from './puzzle';
import { fail, ok, unwrap, type Result } from './result';
import type { Solution } from './solution';

/** A position in a game, and how it was reached. */
export interface Step {
  /** Absent at the start, and in a leap: a run of replayed moves too long to list. */
  readonly move?: Move;
  readonly position: Position;
  /** Moves made so far. */
  readonly count: bigint;
}

/** Begins with the start, so it is never empty. */
export type History = readonly Step[];

/** The most moves that a link or a paste may bring. */
export const MOST_IMPORTED_MOVES = 100_000;

/** Taking over more replayed moves than this folds them into one leap. */
const LONGEST_LISTED_TAKEOVER = 5000n;

export const firstStep = (puzzle: Puzzle): Step => ({ position: puzzle.start, count: 0n });

export const lastStep = (history: History): Step => history[history.length - 1];

export function stepAfter(puzzle: Puzzle, previous: Step, move: Move): Result<Step, Refusal> {
  const played = puzzle.play(previous.position, move);
  return played.ok ? ok({ move, position: played.value, count: previous.count + 1n }) : played;
}

export interface RefusedMove {
  /** From 1. */
  readonly number: number;
  readonly move: Move;
  readonly refusal: Refusal;
}

export function playMoves(
  puzzle: Puzzle,
  moves: readonly Move[],
  from = firstStep(puzzle),
): Result<History, RefusedMove> {
  const history = [from];
  for (const move of moves) {
    const step = stepAfter(puzzle, lastStep(history), move);
    if (!step.ok) return fail({ number: history.length, move, refusal: step.error });
    history.push(step.value);
  }
  return ok(history);
}

/** Plays as far as the moves are legal. As for any judge, one that changes nothing passes, and counts. */
export function replay(puzzle: Puzzle, moves: readonly Move[]): { history: History; refused?: RefusedMove } {
  const history = [firstStep(puzzle)];
  for (const move of moves) {
    const { position, count } = lastStep(history);
    const played = puzzle.play(position, move);
    if (!played.ok && !played.error.isIdle)
      return { history, refused: { number: history.length, move, refusal: played.error } };
    history.push({ move, position: played.ok ? played.value : position, count: count + 1n });
  }
  return { history };
}

export function solves(puzzle: Puzzle, moves: readonly Move[]): boolean {
  const { history, refused } = replay(puzzle, moves);
  return !refused && puzzle.isSolved(lastStep(history).position);
}

export function extendAlong(puzzle: Puzzle, history: History, solution: Solution, steps: bigint): History {
  const last = lastStep(history);
  if (steps > LONGEST_LISTED_TAKEOVER) {
    return [...history, { position: solution.positionAfter(steps), count: last.count + steps }];
  }
  return history.concat(unwrap(playMoves(puzzle, solution.movesAfter(0n, Number(steps)), last)).slice(1));
}

export const hasLeap = (history: History): boolean => lastStep(history).count >= history.length;

export const movesOf = (history: History): Move[] => history.flatMap(({ move }) => move ?? []);

export const startsWith = (moves: readonly Move[], start: readonly Move[]): boolean =>
  start.every((move, index) => move === moves[index]);

/** Lets a history without leaps be watched like a solution. */
export const asSolution = (history: History): Solution => ({
  length: lastStep(history).count,
  positionAfter: (steps) => history[Number(steps)].position,
  movesAfter: (skipped, count) => movesOf(history.slice(Number(skipped) + 1, Number(skipped) + 1 + count)),
});

/** A pasted list may have moves that change nothing, which a link may not. */
export function withoutIdleMoves(history: History): History {
  let dropped = 0n;
  return history.flatMap((step, index) => {
    if (index === 0 || !samePosition(step.position, history[index - 1].position))
      return { ...step, count: step.count - dropped };
    dropped++;
    return [];
  });
}

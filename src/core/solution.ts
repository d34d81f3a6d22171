import type { Move, Position, Puzzle } from './puzzle';
import { unwrap, type Fact } from './result';

/** A sequence of moves that may be far too long to list. */
export interface Solution {
  readonly length: bigint;
  /** The list that it keeps in memory, if any. Its remainders share it. */
  readonly route?: ListedRoute;
  positionAfter(steps: bigint): Position;
  /** Up to `count` moves, once `skipped` have been played. */
  movesAfter(skipped: bigint, count: number): Move[];
}

/** A solution as plain data, to cross from the worker: a code for each move, and a position now and then. */
export interface ListedRoute {
  readonly moveByCode: readonly Move[];
  readonly codes: Uint8Array | Uint16Array;
  readonly checkpoints: readonly Position[];
}

/** For a solution too long to list. The puzzle's `follow` knows what the number means. */
export interface PlannedRoute {
  readonly from: Position;
  readonly plan: number;
}

export type Route = ListedRoute | PlannedRoute;

/** A search gives up after this many. */
export const MOST_POSITIONS = 10_000_000;

export type Unsolved =
  | { readonly status: 'impossible'; readonly obstacle: Fact }
  /** Some of the position is not known. `moves` lead to learning more of it, and are none where nothing does. */
  | { readonly status: 'hidden'; readonly obstacle: Fact; readonly moves: readonly Move[] }
  /** `limit` is there where it is not `MOST_POSITIONS`. */
  | { readonly status: 'too-large'; readonly limit?: number };

export type Finding = { readonly status: 'solved'; readonly route: Route } | Unsolved;

export type Answer = { readonly status: 'solved'; readonly solution: Solution } | Unsolved;

export function toAnswer(puzzle: Puzzle, finding: Finding): Answer {
  if (finding.status !== 'solved') return finding;
  const { route } = finding;
  const solution = 'codes' in route ? listedSolution(puzzle, route) : puzzle.follow?.(route);
  if (!solution) throw new Error(`${puzzle.notation} cannot follow a plan.`);
  return { status: 'solved', solution };
}

export const lengthOf = (answer: Answer | undefined): bigint | undefined =>
  answer?.status === 'solved' ? answer.solution.length : undefined;

export const lengthFound = (puzzle: Puzzle, finding: Finding): bigint | undefined =>
  lengthOf(toAnswer(puzzle, finding));

/** Any step of a searched route is at most this many moves from a known position. */
export const CHECKPOINT_GAP = 256;

/** Plays the moves through, to note the checkpoints. */
export function listRoute(
  puzzle: Puzzle,
  from: Position,
  moveByCode: readonly Move[],
  codes: ListedRoute['codes'],
): ListedRoute {
  const checkpoints = [from];
  for (let step = 1, position = from; step <= codes.length; step++) {
    position = unwrap(puzzle.play(position, moveByCode[codes[step - 1]]));
    if (step % CHECKPOINT_GAP === 0) checkpoints.push(position);
  }
  return { moveByCode, codes, checkpoints };
}

function listedSolution(puzzle: Puzzle, route: ListedRoute): Solution {
  const { moveByCode, codes, checkpoints } = route;
  return {
    length: BigInt(codes.length),
    route,
    positionAfter(steps) {
      const checkpoint = Math.floor(Number(steps) / CHECKPOINT_GAP);
      let position = checkpoints[checkpoint];
      for (const code of codes.subarray(checkpoint * CHECKPOINT_GAP, Number(steps)))
        position = unwrap(puzzle.play(position, moveByCode[code]));
      return position;
    },
    movesAfter(skipped, count) {
      const first = Number(skipped);
      const moves = Array<Move>(Math.max(0, Math.min(count, codes.length - first)));
      for (let index = 0; index < moves.length; index++) moves[index] = moveByCode[codes[first + index]];
      return moves;
    },
  };
}

export const nextMove = (solution: Solution, played = 0n): Move | undefined =>
  solution.movesAfter(played, 1)[0];

class Remainder implements Solution {
  readonly length: bigint;
  readonly route?: ListedRoute;

  constructor(
    readonly whole: Solution,
    readonly played: bigint,
  ) {
    this.length = whole.length - played;
    this.route = whole.route;
  }

  positionAfter(steps: bigint): Position {
    return this.whole.positionAfter(this.played + steps);
  }

  movesAfter(skipped: bigint, count: number): Move[] {
    return this.whole.movesAfter(this.played + skipped, count);
  }
}

/** The same solution from one move earlier, where this is what was left of a longer one. */
export const oneMoveBefore = (solution: Solution): Solution | undefined =>
  solution instanceof Remainder && solution.played > 0n
    ? new Remainder(solution.whole, solution.played - 1n)
    : undefined;

/** What is left of a solution. Remainders do not nest, so following a million hints costs no depth. */
export const remainderOf = (solution: Solution, played: bigint): Solution =>
  solution instanceof Remainder
    ? new Remainder(solution.whole, solution.played + played)
    : new Remainder(solution, played);

// The plain search: breadth-first, by the rules alone. It serves any puzzle, whether or not its moves can be reversed.
import { censusOfTotals, type Census } from './census';
import type { Engine, OnProgress, Solver } from './engine';
import { samePosition, type Position, type Puzzle } from './puzzle';
import { unwrap } from './result';
import { SearchQueue } from './searchQueue';
import { lengthFound, listRoute, MOST_POSITIONS, type Unsolved } from './solution';

const POSITIONS_BETWEEN_REPORTS = 2 ** 12;

/** What a search finds when it has visited everything. */
export type SearchObstacle =
  | { readonly is: 'no-move' }
  | { readonly is: 'none-reachable'; readonly positions: number };

export function noneReachable(positions: number): Unsolved {
  const obstacle: SearchObstacle = positions === 1 ? { is: 'no-move' } : { is: 'none-reachable', positions };
  return { status: 'impossible', obstacle };
}

interface Search {
  readonly end: 'found' | 'exhausted' | 'too-large';
  readonly queue: SearchQueue;
  /** For each distance that was searched to its end, how many positions lie within it. */
  readonly totals: readonly number[];
}

function search(
  puzzle: Puzzle,
  from: Position,
  isGoal: (position: Position) => boolean,
  onProgress?: OnProgress,
  limit = MOST_POSITIONS,
): Search {
  const { moves } = puzzle;
  const queue = new SearchQueue(from);
  const totals = [1];
  if (isGoal(from)) return { end: 'found', queue, totals };
  for (let index = 0; index < queue.length; index++) {
    if (index === totals.at(-1)) totals.push(queue.length);
    if (queue.length > limit) return { end: 'too-large', queue, totals };
    if ((index + 1) % POSITIONS_BETWEEN_REPORTS === 0) onProgress?.(queue.length);
    const position = queue.positionAt(index);
    for (const [code, move] of moves.entries()) {
      const played = puzzle.play(position, move);
      if (played.ok && queue.add(played.value, index, code) && isGoal(played.value))
        return { end: 'found', queue, totals };
    }
  }
  return { end: 'exhausted', queue, totals };
}

export const plainSolver =
  (puzzle: Puzzle, isGoal = (position: Position): boolean => puzzle.isSolved(position)): Solver =>
  (from, onProgress, limit) => {
    const { end, queue } = search(puzzle, from, isGoal, onProgress, limit);
    if (end === 'found')
      return { status: 'solved', route: listRoute(puzzle, from, puzzle.moves, queue.movesToLast()) };
    return end === 'exhausted' ? noneReachable(queue.length) : { status: 'too-large' };
  };

export function plainCensus(puzzle: Puzzle, onProgress?: OnProgress, limit?: number): Census {
  const { end, totals } = search(puzzle, puzzle.start, () => false, onProgress, limit);
  return censusOfTotals(totals, end === 'exhausted');
}

/** All that a kind needs. One with a tuned engine overrides the parts that it does better. */
export const plainEngine = <P extends Puzzle>(): Engine<P> => ({
  solverFor: (puzzle) => plainSolver(puzzle),
  distanceFromStart: (puzzle, to, onProgress) =>
    lengthFound(
      puzzle,
      plainSolver(puzzle, (position) => samePosition(position, to))(puzzle.start, onProgress),
    ),
  census: plainCensus,
  print(puzzle, { moves, from, hasStates }) {
    let [lines, position] = ['', from];
    for (const move of moves) {
      position = unwrap(puzzle.play(position, move));
      lines += `${Array.from(move).join(' ')}${hasStates ? ` ${position.join()}` : ''}\n`;
    }
    return lines;
  },
});

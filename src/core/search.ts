// The plain search: breadth-first, by the rules alone. It serves any puzzle, whether or not its moves can be reversed.
import { censusOfTotals, type Census } from './census';
import type { Engine, OnProgress, Solver } from './engine';
import { PositionSet } from './positionSet';
import { leadsTo, samePosition, type Position, type Puzzle } from './puzzle';
import { unwrap } from './result';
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
  /** In the order found, which is the order in which they are searched from. */
  readonly positions: PositionSet;
  /** For each position, the number of the one that it was found from. */
  readonly parents: readonly number[];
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
  const positions = new PositionSet(from);
  const parents = [0];
  const totals = [1];
  if (isGoal(from)) return { end: 'found', positions, parents, totals };
  for (let index = 0; index < positions.size; index++) {
    if (index === totals.at(-1)) totals.push(positions.size);
    if (positions.size > limit) return { end: 'too-large', positions, parents, totals };
    if ((index + 1) % POSITIONS_BETWEEN_REPORTS === 0) onProgress?.(positions.size);
    const position = positions.at(index);
    for (const move of moves) {
      const played = puzzle.play(position, move);
      if (!played.ok || positions.include(played.value) < parents.length) continue;
      parents.push(index);
      if (isGoal(played.value)) return { end: 'found', positions, parents, totals };
    }
  }
  return { end: 'exhausted', positions, parents, totals };
}

/** The indexes of the moves that lead to the position found last. */
function movesToLast(puzzle: Puzzle, { positions, parents }: Search): Uint16Array {
  const { moves } = puzzle;
  const codes = [];
  for (let id = positions.size - 1; id > 0; id = parents[id]) {
    const before = positions.at(parents[id]);
    const after = positions.at(id);
    codes.push(moves.findIndex((move) => leadsTo(puzzle, before, move, after)));
  }
  return Uint16Array.from(codes).toReversed();
}

export const plainSolver =
  (puzzle: Puzzle, isGoal = (position: Position): boolean => puzzle.isSolved(position)): Solver =>
  (from, onProgress, limit) => {
    const searched = search(puzzle, from, isGoal, onProgress, limit);
    const { end, positions } = searched;
    if (end === 'found')
      return {
        status: 'solved',
        route: listRoute(puzzle, from, puzzle.moves, movesToLast(puzzle, searched)),
      };
    return end === 'exhausted' ? noneReachable(positions.size) : { status: 'too-large' };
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
    let lines = '';
    let position = from;
    for (const move of moves) {
      position = unwrap(puzzle.play(position, move));
      lines += `${Array.from(move).join(' ')}${hasStates ? ` ${position.join()}` : ''}\n`;
    }
    return lines;
  },
});

// A* over packed positions, with `leastMoves` as its bound.
//
// A solution's length is the bound at its start plus its waste, so the search goes in rounds: all that no waste
// reaches, then all that a waste of one reaches, and so on. The first round to meet the goal has a shortest solution.
// No position is met again more cheaply, so there is no priority queue, and a wasteful move is not even made until
// the round that needs it.
import type { OnProgress } from '../../../core/engine';
import type { Move, Position } from '../../../core/puzzle';
import type { TubePuzzle } from '../rules';
import { Catalogue } from './contents';
import { GOAL, Pours } from './pours';
import { Visited } from './visited';

/** Fewer than for other kinds, as a position has more moves to try. These take a few seconds. */
export const MOST_SEARCHED = 3_000_000;
const POSITIONS_BETWEEN_REPORTS = 2 ** 14;
/** One poor early move can lead to millions of dead ends, so after this many the search dives afresh. */
const POSITIONS_IN_A_DIVE = 2 ** 9;

export interface Search {
  readonly end: 'found' | 'exhausted' | 'too-large';
  readonly visited: number;
  readonly moves: readonly Move[];
}

/** The positions of one round that have moves which cost one, and those with moves which cost two. */
interface Round {
  readonly costingOne: number[];
  readonly costingTwo: number[];
}

/** The index of the goal, or nothing once every position, or more than `limit`, has been visited. */
function findGoal(
  visited: Visited,
  pours: Pours,
  limit: number,
  onProgress?: OnProgress,
): number | undefined {
  let round: Round = { costingOne: [], costingTwo: [] };
  let last: Round = { costingOne: [], costingTwo: [] };
  let reportAt = POSITIONS_BETWEEN_REPORTS;
  const waiting: number[] = [];
  /** Those before it have been taken. */
  let oldest = 0;

  function take(turn: number): number | undefined {
    if (oldest === waiting.length) return undefined;
    return turn % POSITIONS_IN_A_DIVE === 0 ? waiting[oldest++] : waiting.pop();
  }

  /** Makes all the moves that cost nothing, from the positions from `first` on. Depth first, to end the last round early. */
  function follow(first: number): number | undefined {
    for (let known = first, turn = 1; visited.size <= limit; turn++) {
      while (known < visited.size) waiting.push(known++);
      if (known >= reportAt) {
        reportAt += POSITIONS_BETWEEN_REPORTS;
        onProgress?.(known);
      }
      const index = take(turn);
      if (index === undefined) break;
      const costs = pours.expand(index, 0);
      if (costs === GOAL) return index;
      if (costs & 0b010) round.costingOne.push(index);
      if (costs & 0b100) round.costingTwo.push(index);
    }
    return undefined;
  }

  function spend(cost: number, indices: readonly number[]): number | undefined {
    const order = visited.farthestFirst(indices);
    for (let turn = 0; turn < order.length && visited.size <= limit; turn++) {
      const known = visited.size;
      pours.expand(order[turn], cost);
      const goal = follow(known);
      if (goal !== undefined) return goal;
    }
    return undefined;
  }

  let goal = follow(0);
  while (
    goal === undefined &&
    round.costingOne.length + round.costingTwo.length + last.costingTwo.length > 0
  ) {
    const { costingTwo } = last;
    last = round;
    round = { costingOne: [], costingTwo: [] };
    goal = spend(1, last.costingOne) ?? (costingTwo.length > 0 ? spend(2, costingTwo) : undefined);
  }
  return goal;
}

/** For a position with no hidden units. */
export function search(
  puzzle: TubePuzzle,
  from: Position,
  onProgress?: OnProgress,
  limit = MOST_SEARCHED,
): Search {
  const catalogue = new Catalogue(puzzle);
  const visited = new Visited(catalogue, catalogue.contentsOf(from), limit);
  const goal = findGoal(visited, new Pours(puzzle, catalogue, visited), limit, onProgress);
  const { size } = visited;
  return goal === undefined
    ? { end: size > limit ? 'too-large' : 'exhausted', visited: size, moves: [] }
    : { end: 'found', visited: size, moves: visited.movesTo(goal) };
}

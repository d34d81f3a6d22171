// A* over packed positions, with `leastMoves` as its bound.
//
// A solution's length is the bound at its start plus its wasted pours, so the search goes in rounds: all that no
// waste reaches, then all that one wasted pour reaches, and so on. The first round to meet the goal has a shortest
// solution. No position is met again more cheaply, so there is no priority queue, and a round's wasteful pours are
// not even made until the next round needs them.
import type { OnProgress, Solver } from '../../../core/engine';
import { letterOf, type Move, type Position } from '../../../core/puzzle';
import { listRoute } from '../../../core/solution';
import { afterPour, amountPoured, heightOf, MOST_COLOURS, type TubePuzzle } from '../rules';
import { digitAt, pack, placeOfColour, setDigit, type Key } from './packing';
import { PAID, Pours } from './pours';
import { Visited } from './visited';

/** Fewer than for other kinds, as a position has more pours to try. These take a few seconds. */
const MOST_SEARCHED = 3_000_000;
const POSITIONS_BETWEEN_REPORTS = 2 ** 14;

export interface Search {
  readonly end: 'found' | 'exhausted' | 'too-large';
  readonly visited: number;
  readonly moves: readonly Move[];
}

const isSameKey = (a: Key, b: Key): boolean =>
  a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];

/** Finds real tubes for the step to a key, which does not say which plain tube is which. */
function pourTo(
  key: Key,
  position: Position,
  depth: number,
  contents: Pours['contents'],
): { move: Move; after: Position } {
  // A mixed tube takes part only if its digit changes. Of two plain tubes, a player would pour the emptier.
  const places = position
    .map((_, place) => place)
    .filter(
      (place) => digitAt(key, place) === 0 || contents[place][digitAt(key, place)].tube !== position[place],
    )
    .toSorted((a, b) => heightOf(position[a]) - heightOf(position[b]));
  for (const from of places) {
    for (const to of places) {
      const amount = from === to ? 0 : amountPoured(position[from], position[to], depth);
      const after = amount > 0 && afterPour(position, from, to, amount);
      if (after && isSameKey(pack(after, contents), key))
        return { move: letterOf(from) + letterOf(to), after };
    }
  }
  throw new Error('The search made a pour that the rules do not have.');
}

function movesAlong(
  path: readonly Key[],
  start: Position,
  depth: number,
  contents: Pours['contents'],
): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (let step = 1; step < path.length; step++) {
    const key = path[step];
    for (let place = placeOfColour(1); place <= placeOfColour(MOST_COLOURS); place++)
      if (digitAt(key, place) === PAID) setDigit(key, place, 0);
    // Paying for a pour is a step of the search, and no move.
    if (isSameKey(key, path[step - 1])) continue;
    const { move, after } = pourTo(key, position, depth, contents);
    moves.push(move);
    position = after;
  }
  return moves;
}

/** The index of the goal, or nothing once every position, or more than `limit`, has been visited. */
function findGoal(
  visited: Visited,
  pours: Pours,
  limit: number,
  onProgress?: OnProgress,
): number | undefined {
  /** Positions whose useful pours are still to make. Depth first, so that the last round ends early. */
  const waiting = [0];
  /** The last round's positions, whose wasteful pours begin this one. */
  let round: Int32Array = new Int32Array(0);
  let turn = 0;
  let roundStart = 0;
  let reportAt = POSITIONS_BETWEEN_REPORTS;
  while (visited.size <= limit) {
    const known = visited.size;
    const index = waiting.pop();
    if (index !== undefined) {
      if (visited.isGoal(index)) return index;
      pours.expand(index, false);
    } else if (turn < round.length) {
      pours.expand(round[turn++], true);
    } else {
      if (roundStart === known) return undefined;
      round = visited.deepestFirst(roundStart);
      roundStart = known;
      turn = 0;
    }
    for (let added = known; added < visited.size; added++) waiting.push(added);
    if (known >= reportAt) {
      reportAt += POSITIONS_BETWEEN_REPORTS;
      onProgress?.(known);
    }
  }
  return undefined;
}

export function search(
  from: Position,
  depth: number,
  onProgress?: OnProgress,
  limit = MOST_SEARCHED,
): Search {
  const visited = new Visited(limit);
  const pours = new Pours(from, depth, visited);
  visited.add(pack(from, pours.contents), 0);
  const goal = findGoal(visited, pours, limit, onProgress);
  const { size } = visited;
  return goal === undefined
    ? { end: size > limit ? 'too-large' : 'exhausted', visited: size, moves: [] }
    : { end: 'found', visited: size, moves: movesAlong(visited.pathTo(goal), from, depth, pours.contents) };
}

export const tubeSolver =
  (puzzle: TubePuzzle): Solver =>
  (from, onProgress, asked = MOST_SEARCHED) => {
    const limit = Math.min(asked, MOST_SEARCHED);
    const { end, moves } = search(from, puzzle.depth, onProgress, limit);
    if (end === 'too-large') return { status: 'too-large', limit };
    if (end === 'exhausted') {
      const canPour = puzzle.moves.some((move) => puzzle.play(from, move).ok);
      return { status: 'impossible', obstacle: { is: canPour ? 'no-room' : 'no-move' } };
    }
    return { status: 'solved', route: listRoute(puzzle, from, moves, Uint8Array.from(moves.keys())) };
  };

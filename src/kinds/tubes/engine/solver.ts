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
import { digitAt, pack, placeOfColour, setDigit, type Contents, type Key } from './packing';
import { PAID, Pours } from './pours';
import { Visited } from './visited';

/** Fewer than for other kinds, as a position has more pours to try. These take a few seconds. */
const MOST_POSITIONS = 4_000_000;
const POSITIONS_BETWEEN_REPORTS = 2 ** 14;

export interface Search {
  readonly end: 'found' | 'exhausted' | 'too-large';
  readonly visited: number;
  readonly moves: readonly Move[];
}

const isGoal = (key: Key): boolean => (key[0] | key[1] | key[2] | key[3]) === 0;

/** Finds real tubes for each step between keys, which do not say which plain tube is which. */
function movesAlong(
  path: readonly Key[],
  start: Position,
  depth: number,
  contents: readonly (readonly Contents[])[],
): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const key of path) {
    for (let colour = 1; colour <= MOST_COLOURS; colour++)
      if (digitAt(key, placeOfColour(colour)) === PAID) setDigit(key, placeOfColour(colour), 0);
    const isReached = (each: Position): boolean => pack(each, contents).every((word, at) => word === key[at]);
    if (isReached(position)) continue;
    let best: { from: number; to: number; after: Position } | undefined;
    for (let from = 0; from < start.length; from++) {
      for (let to = 0; to < start.length; to++) {
        const amount = from === to ? 0 : amountPoured(position[from], position[to], depth);
        // Of two plain tubes, a player would pour the emptier into the fuller.
        if (amount === 0 || (best && heightOf(position[from]) >= heightOf(position[best.from]))) continue;
        const after = afterPour(position, from, to, amount);
        if (isReached(after)) best = { from, to, after };
      }
    }
    if (!best) throw new Error('The search made a pour that the rules do not have.');
    moves.push(letterOf(best.from) + letterOf(best.to));
    position = best.after;
  }
  return moves;
}

export function search(
  from: Position,
  depth: number,
  onProgress?: OnProgress,
  limit = MOST_POSITIONS,
): Search {
  const visited = new Visited(limit);
  const waiting: number[] = [];
  let parent = 0;
  let goal = -1;

  function visit(key: Key): void {
    if (!visited.add(key, parent)) return;
    if (isGoal(key)) goal = visited.size - 1;
    waiting.push(visited.size - 1);
    if (visited.size % POSITIONS_BETWEEN_REPORTS === 0) onProgress?.(visited.size);
  }
  const pours = new Pours(from, depth, visit);

  function expand(index: number, isWasteful: boolean): void {
    parent = index;
    visited.read(index, pours.key);
    pours.expand(isWasteful);
  }
  const goesOn = (): boolean => goal < 0 && visited.size <= limit;

  /** Depth first, so that the last round ends early. */
  function followUsefulPours(): void {
    for (let index = waiting.pop(); index !== undefined && goesOn(); index = waiting.pop())
      expand(index, false);
  }

  visit(pack(from, pours.contents));
  followUsefulPours();
  for (let first = 0; first < visited.size && goesOn();) {
    const round = visited.deepestFirst(first);
    first = visited.size;
    for (let turn = 0; turn < round.length && goesOn(); turn++) {
      expand(round[turn], true);
      followUsefulPours();
    }
  }

  const moves = goal < 0 ? [] : movesAlong(visited.pathTo(goal), from, depth, pours.contents);
  const end = goal >= 0 ? 'found' : visited.size > limit ? 'too-large' : 'exhausted';
  return { end, visited: visited.size, moves };
}

export const tubeSolver =
  (puzzle: TubePuzzle): Solver =>
  (from, onProgress, asked = MOST_POSITIONS) => {
    const limit = Math.min(asked, MOST_POSITIONS);
    const { end, moves } = search(from, puzzle.depth, onProgress, limit);
    if (end === 'too-large') return { status: 'too-large', limit };
    if (end === 'exhausted') {
      const canPour = puzzle.moves.some((move) => puzzle.play(from, move).ok);
      return { status: 'impossible', obstacle: { is: canPour ? 'no-room' : 'no-move' } };
    }
    return { status: 'solved', route: listRoute(puzzle, from, moves, Uint8Array.from(moves.keys())) };
  };

// The baseline: breadth-first search as it is taught, with arrays, string keys and a Map.
import type { Position, Puzzle } from '../../src/core/puzzle';
import { HanoiPuzzle } from '../../src/kinds/hanoi/rules';
import { JugPuzzle } from '../../src/kinds/jugs/rules';

function jugNeighbours(capacities: readonly number[], position: Position): Position[] {
  const next: Position[] = [];
  for (let from = 0; from < position.length; from++) {
    if (position[from] < capacities[from]) next.push(position.with(from, capacities[from]));
    if (position[from] > 0) next.push(position.with(from, 0));
    for (let to = 0; to < position.length; to++) {
      const poured = Math.min(position[from], capacities[to] - position[to]);
      if (to === from || poured === 0) continue;
      const after = [...position];
      after[from] -= poured;
      after[to] += poured;
      next.push(after);
    }
  }
  return next;
}

function discNeighbours(pegs: number, position: Position): Position[] {
  const next: Position[] = [];
  for (let from = 0; from < pegs; from++) {
    for (let to = 0; to < pegs; to++) {
      const disc = position.indexOf(from);
      const under = position.indexOf(to);
      if (disc >= 0 && (under < 0 || under > disc)) next.push(position.with(disc, to));
    }
  }
  return next;
}

export function textbookSearch(puzzle: Puzzle, from = puzzle.start): number | undefined {
  const distances = new Map([[from.join(), 0]]);
  const queue = [from];
  if (puzzle.isSolved(from)) return 0;
  for (const position of queue) {
    const distance = (distances.get(position.join()) ?? 0) + 1;
    const neighbours =
      puzzle instanceof JugPuzzle
        ? jugNeighbours(puzzle.capacities, position)
        : discNeighbours(puzzle instanceof HanoiPuzzle ? puzzle.pegs : 0, position);
    for (const next of neighbours) {
      const key = next.join();
      if (distances.has(key)) continue;
      if (puzzle.isSolved(next)) return distance;
      distances.set(key, distance);
      queue.push(next);
    }
  }
  return undefined;
}

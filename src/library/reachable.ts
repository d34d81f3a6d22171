// Every position that can be reached, cheapest first: uniform-cost search with no goal.
import type { Position, Puzzle } from '../core/puzzle';
import { frontierSearch, type SearchNode } from '../core/searchMethods';
import { SearchQueue } from '../core/searchQueue';
import { MOST_POSITIONS } from '../core/solution';
import type { Cost } from '../core/trace';
import { kindOf } from '../kinds';
import { numeral } from '../locales/format';
import { published } from './answer';
import type { AnyPosition, Reached } from './types';

/** Ten million positions of a tall tower would take gigabytes, so long positions have a lower limit. */
const LONG_POSITION = 16;
const MOST_LONG_POSITIONS = 2_000_000;

interface Way extends SearchNode {
  readonly poured: number;
}

const ORDERS: Readonly<Record<Cost, (a: Way, b: Way) => number>> = {
  moves: (a, b) => a.depth - b.depth || a.poured - b.poured,
  poured: (a, b) => a.poured - b.poured || a.depth - b.depth,
};

/** Throws a RangeError once it has met more than `limit` positions, counting those that it has yet to yield. */
export function* reachable(
  puzzle: Puzzle,
  from: Position,
  by: Cost,
  limit = from.length > LONG_POSITION ? MOST_LONG_POSITIONS : MOST_POSITIONS,
): Generator<Reached<AnyPosition>, void> {
  const { moves } = puzzle;
  const { water } = kindOf(puzzle);
  // Positions are packed here, and a way holds only an index, so that millions fit in memory.
  const positions = new SearchQueue(from);

  function childrenOf(parent: Way): Way[] {
    const before = positions.positionAt(parent.id);
    const children: Way[] = [];
    for (const move of moves) {
      const played = puzzle.play(before, move);
      if (!played.ok) continue;
      const poured = parent.poured + (water?.moved(before, played.value) ?? 0);
      children.push({ id: positions.include(played.value), depth: parent.depth + 1, poured });
    }
    if (positions.length > limit)
      throw new RangeError(`Too large to explore: more than ${numeral(limit)} positions can be reached.`);
    return children;
  }

  const order = ORDERS[by];
  const events = frontierSearch<Way>(
    { start: { id: 0, depth: 0, poured: 0 }, childrenOf, isGoal: () => false },
    { order, isBetter: (found, known) => order(found, known) < 0 },
  );
  for (const { is, node } of events)
    if (is === 'take')
      yield {
        position: published(puzzle, positions.positionAt(node.id)),
        moves: node.depth,
        poured: node.poured,
      };
}

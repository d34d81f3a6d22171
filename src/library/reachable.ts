// Every position that can be reached, cheapest first: uniform-cost search with no goal.
import { plainKeys } from '../core/keys';
import type { Position, Puzzle } from '../core/puzzle';
import { frontierSearch } from '../core/searchMethods';
import { MOST_POSITIONS } from '../core/solution';
import type { Cost } from '../core/trace';
import { engineFor } from '../kinds/engines';
import { numeral } from '../locales/format';
import { published } from './answer';
import { LayeredFrontier } from './frontier';
import type { AnyPosition, Reached } from './types';
import { WayTable, type Way } from './ways';

/** Ten million positions of a tall tower would take gigabytes, so long positions have a lower limit. */
const LONG_POSITION = 16;
const MOST_LONG_POSITIONS = 2_000_000;

const IS_BETTER: Readonly<Record<Cost, (found: Way, known: Way) => boolean>> = {
  moves: (found, known) => (found.depth - known.depth || found.poured - known.poured) < 0,
  poured: (found, known) => (found.poured - known.poured || found.depth - known.depth) < 0,
};

/** Throws a RangeError once it has met more than `limit` positions, counting those that it has yet to yield. */
export function* reachable(
  puzzle: Puzzle,
  from: Position,
  by: Cost,
  limit = from.length > LONG_POSITION ? MOST_LONG_POSITIONS : MOST_POSITIONS,
): Generator<Reached<AnyPosition>, void> {
  const keys = engineFor(puzzle.kind).keysFor?.(puzzle) ?? plainKeys(puzzle, from);
  const reached = new WayTable();

  function childrenOf(parent: Way): Way[] {
    const children: Way[] = [];
    keys.forEachMove(parent.id, (id, poured) =>
      children.push({ id, depth: parent.depth + 1, poured: parent.poured + poured }),
    );
    return children;
  }

  const events = frontierSearch<Way>(
    { start: { id: keys.keyOf(from), depth: 0, poured: 0 }, childrenOf, isGoal: () => false },
    { frontier: new LayeredFrontier(by), reached, isBetter: IS_BETTER[by] },
  );
  for (const { is, node } of events) {
    if (reached.size > limit)
      throw new RangeError(`Too large to explore: more than ${numeral(limit)} positions can be reached.`);
    if (is === 'take')
      yield { position: published(puzzle, keys.positionOf(node.id)), moves: node.depth, poured: node.poured };
  }
}

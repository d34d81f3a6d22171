// Shared by this kind's tests: seeded puzzles, and a search too simple to be wrong.
import * as fc from 'fast-check';
import { placeOf } from '../../core/puzzle';
import { TubePuzzle } from './rules';
import { tubeOf } from './tube';

const within = ([min, max]) => fc.integer({ min, max });

/**
 * Units dropped into any tube with room, as in the middle of a game, or else dealt to fill the tubes in turn.
 * `extra` is how many tubes are filled by a colour that has one already. `areEqual` gives every tube the first size.
 */
export const tubePuzzles = ({ colours, depth, spare, extra = [0, 0], areEqual = true, rule = 'water' }) =>
  fc
    .record({
      colours: within(colours),
      spare: within(spare),
      extra: within(extra),
      sizes: fc.infiniteStream(fc.noBias(within(depth))),
      isScattered: fc.boolean(),
      picks: fc.infiniteStream(fc.noBias(fc.nat(1000))),
    })
    .map((drawn) => {
      const pick = (items) => drawn.picks.next().value % items.length;
      const filled = drawn.colours + drawn.extra;
      const first = drawn.sizes.next().value;
      const sizes = Array.from({ length: filled + drawn.spare }, () =>
        areEqual ? first : drawn.sizes.next().value,
      );
      // Every third colour, so that those past 15 come up too.
      const units = sizes
        .slice(0, filled)
        .flatMap((size, place) => Array(size).fill(20 - 3 * (place % drawn.colours)));
      const tubes = sizes.map(() => []);
      while (units.length > 0) {
        const open = tubes.filter(({ length }, place) => length < sizes[place]);
        open[drawn.isScattered ? pick(open) : 0].push(...units.splice(pick(units), 1));
      }
      return new TubePuzzle(tubes.map(tubeOf), sizes, { rule });
    });

export const poursFrom = (puzzle, position) =>
  puzzle.moves.flatMap((move) => {
    const played = puzzle.play(position, move);
    const [from, to] = Array.from(move, placeOf);
    return played.ok
      ? { move, giver: position[from], taker: position[to], left: played.value[from], after: played.value }
      : [];
  });

/** Breadth-first, by the rules, with no pruning: only the order of tubes of one size is ignored. */
export function fewestPours(puzzle, isAllowed = (_pour) => true) {
  const keyOf = (position) =>
    position
      .map((tube, place) => tube * 16 + puzzle.sizes[place])
      .toSorted((a, b) => a - b)
      .join();
  const reached = new Map([[keyOf(puzzle.start), { position: puzzle.start, moves: 0 }]]);
  for (const { position, moves } of reached.values()) {
    if (puzzle.isSolved(position)) return moves;
    for (const { after } of poursFrom(puzzle, position).filter(isAllowed))
      if (!reached.has(keyOf(after))) reached.set(keyOf(after), { position: after, moves: moves + 1 });
  }
  return undefined;
}

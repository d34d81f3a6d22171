// Shared by this kind's tests: seeded puzzles, and a search too simple to be wrong.
import * as fc from 'fast-check';
import { placeOf } from '../../core/puzzle';
import { tubeOf, TubePuzzle } from './rules';

/** Units dropped into any tube with room, as in the middle of a game, or else dealt to fill the tubes in turn. */
export const tubePuzzles = ({ colours, depth, spare }) =>
  fc
    .record({
      colours: fc.integer({ min: colours[0], max: colours[1] }),
      depth: fc.integer({ min: depth[0], max: depth[1] }),
      spare: fc.integer({ min: spare[0], max: spare[1] }),
      isScattered: fc.boolean(),
      picks: fc.infiniteStream(fc.noBias(fc.nat(1000))),
    })
    .map((size) => {
      const pick = (items) => size.picks.next().value % items.length;
      const units = Array.from({ length: size.colours * size.depth }, (_, unit) => (unit % size.colours) + 1);
      const tubes = Array.from({ length: size.colours + size.spare }, () => []);
      while (units.length > 0) {
        const open = tubes.filter(({ length }) => length < size.depth);
        open[size.isScattered ? pick(open) : 0].push(...units.splice(pick(units), 1));
      }
      return new TubePuzzle(tubes.map(tubeOf), size.depth);
    });

export const poursFrom = (puzzle, position) =>
  puzzle.moves.flatMap((move) => {
    const played = puzzle.play(position, move);
    const [from, to] = Array.from(move, placeOf);
    return played.ok
      ? { move, giver: position[from], taker: position[to], left: played.value[from], after: played.value }
      : [];
  });

const keyOf = (position) => position.toSorted((a, b) => a - b).join();

/** Breadth-first, by the rules, with no pruning: only the order of the tubes is ignored. */
export function fewestPours(puzzle, isAllowed = (_pour) => true) {
  const reached = new Map([[keyOf(puzzle.start), { position: puzzle.start, moves: 0 }]]);
  for (const { position, moves } of reached.values()) {
    if (puzzle.isSolved(position)) return moves;
    for (const { after } of poursFrom(puzzle, position).filter(isAllowed))
      if (!reached.has(keyOf(after))) reached.set(keyOf(after), { position: after, moves: moves + 1 });
  }
  return undefined;
}

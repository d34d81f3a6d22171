import type { Move, Position } from '../../../../core/puzzle';
import { leastMoves } from '../../bound';
import type { TubePuzzle } from '../../rules';

/** The page tries these itself, within a few frames. */
const MOST_POSITIONS = 1500;

/**
 * A shortest way to the goal, or else to the fewest marks that can be reached.
 * There is none where the positions are too many to try.
 */
export function bestTry(puzzle: TubePuzzle): readonly Move[] | undefined {
  // Tubes of one size may change places.
  const keyOf = (position: Position): string =>
    position
      .map((tube, place) => `${puzzle.sizes[place]} ${tube}`)
      .toSorted()
      .join();
  const reached = new Map([[keyOf(puzzle.start), { position: puzzle.start, moves: [] as Move[] }]]);
  let best = { marks: Infinity, moves: [] as Move[] };
  for (const { position, moves } of reached.values()) {
    if (puzzle.isSolved(position)) return moves;
    if (reached.size > MOST_POSITIONS) return undefined;
    const marks = leastMoves(puzzle, position);
    if (marks < best.marks) best = { marks, moves };
    for (const move of puzzle.moves) {
      const played = puzzle.play(position, move);
      if (played.ok && !reached.has(keyOf(played.value)))
        reached.set(keyOf(played.value), { position: played.value, moves: [...moves, move] });
    }
  }
  return best.moves;
}

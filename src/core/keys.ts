import { PositionSet } from './positionSet';
import type { Position, Puzzle } from './puzzle';

/** One puzzle with a whole number for each position, so that a search need not hold the positions themselves. */
export interface Keys {
  keyOf(position: Position): number;
  /** A new array. */
  positionOf(key: number): Position;
  /** Tells where each legal move leads, in the order of the puzzle's `moves`, and how much water it moves. */
  forEachMove(key: number, visit: (after: number, poured: number) => void): void;
}

/** By the rules alone, for a puzzle with no water to count. The keys count up from 0, as positions are met. */
export function plainKeys(puzzle: Puzzle, from: Position): Keys {
  const { moves } = puzzle;
  const positions = new PositionSet(from);
  return {
    keyOf: (position) => positions.include(position),
    positionOf: (key) => positions.at(key),
    forEachMove(key, visit) {
      const before = positions.at(key);
      for (const move of moves) {
        const played = puzzle.play(before, move);
        if (played.ok) visit(positions.include(played.value), 0);
      }
    },
  };
}

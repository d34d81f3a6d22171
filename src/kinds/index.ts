import type { MapLayout } from '../core/graph';
import type { PuzzleKind } from '../core/kind';
import type { Puzzle } from '../core/puzzle';
import type { Cost, Measure } from '../core/trace';
import { hanoi } from './hanoi';
import { jugs } from './jugs';
import { tubes } from './tubes';

export const KINDS: readonly PuzzleKind[] = [jugs, hanoi, tubes];

/** For names that the program wrote itself. */
export function kindNamed(name: string): PuzzleKind {
  const kind = KINDS.find((each) => each.name === name);
  if (!kind) throw new RangeError(`There is no kind of puzzle named ${name}.`);
  return kind;
}

export const kindOf = (puzzle: Puzzle): PuzzleKind => kindNamed(puzzle.kind);

export const hasMap = (puzzle: Puzzle): boolean => kindOf(puzzle).map?.fits(puzzle) ?? false;

export const layOutMap = (puzzle: Puzzle): MapLayout | undefined =>
  hasMap(puzzle) ? kindOf(puzzle).map?.layOut(puzzle) : undefined;

export const hasRecursion = (puzzle: Puzzle): boolean => kindOf(puzzle).recursion?.fits(puzzle) ?? false;

/** A puzzle with no water counts moves, whichever cost is asked for. */
export function measureOf(puzzle: Puzzle, cost: Cost): Measure {
  const { estimate, water } = kindOf(puzzle);
  return cost === 'poured' && water
    ? {
        cost,
        ofMove: water.moved,
        estimate: (position) => water.left(puzzle, position),
        describeEstimate: () => water.describe(puzzle),
      }
    : {
        cost: 'moves',
        ofMove: () => 1,
        estimate: (position) => estimate.movesLeft(puzzle, position),
        describeEstimate: () => estimate.describe(puzzle),
      };
}

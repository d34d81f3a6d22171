// Where a move stands in a long solution: the tower that is being built, or the large disc that it will free.
import { isLong } from '../../../core/longSolution';
import { samePosition, type Position } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import { largestMisplaced } from '../recursion';
import type { HanoiPuzzle } from '../rules';
import { nextShift } from './explain';

const MOVES_AHEAD = 24;

interface Pile {
  readonly discs: number;
  readonly peg: number;
}

/** `moves` are those after the next one. */
export type Bearing =
  /** How the smaller discs lie, on one peg or two, when the largest that is out of place moves to `peg`. */
  | { readonly is: 'overview'; readonly piles: readonly Pile[]; readonly disc: number; readonly peg: number }
  | ({ readonly is: 'tower'; readonly moves: number } & Pile)
  | { readonly is: 'largest'; readonly disc: number; readonly moves: number };

/** How many of the smallest discs share a peg. */
function heightOfTower(position: Position): number {
  const apart = position.findIndex((peg) => peg !== position[0]);
  return apart < 0 ? position.length : apart;
}

const pilesOf = (pegs: Position): Pile[] =>
  [...new Set(pegs)].map((peg) => ({ peg, discs: pegs.filter((each) => each === peg).length }));

export function bearingOf({ start, goal, rule }: HanoiPuzzle, solution: Solution): Bearing | undefined {
  if (!isLong(solution)) return undefined;
  let before = solution.positionAfter(0n);
  const shift = nextShift(solution, largestMisplaced(before, goal), 0n);
  if (!shift || shift.step === 1n) return undefined;
  const { disc, to: peg, step } = shift;
  if (disc > 2 && samePosition(before, start))
    return { is: 'overview', piles: pilesOf(solution.positionAfter(step).slice(0, disc - 1)), disc, peg };

  // Under a rule each disc takes more moves, so a lower tower is as far off.
  const lowest = rule === 'free' ? 3 : 2;
  for (let moves = 0; moves < MOVES_AHEAD && moves + 1 < step; moves++) {
    const after = solution.positionAfter(BigInt(moves + 1));
    const discs = heightOfTower(after);
    const isBuilt = discs >= lowest && after[0] !== before[0];
    // Under a rule the smallest disc may only be passing through.
    if (isBuilt && solution.positionAfter(BigInt(moves + 2))[0] === after[0])
      return { is: 'tower', discs, peg: after[0], moves };
    before = after;
  }
  // The move that frees the largest disc says so itself.
  return step > 2n ? { is: 'largest', disc, moves: Number(step) - 1 } : undefined;
}

// The water as blocks, each of which keeps its identity from move to move.
import { placeOf, type Move, type Position } from '../../../../core/puzzle';
import { unwrap } from '../../../../core/result';
import { gcd } from '../../obstacles';
import { TAP, type JugPuzzle } from '../../rules';

export interface Stacks {
  /** The blocks in each jug by their numbers, bottom first. */
  readonly jugs: readonly (readonly number[])[];
  /** How many blocks there have ever been. */
  readonly count: number;
  /** The last move, and the blocks that it carried. */
  readonly move?: Move;
  readonly moved: readonly number[];
}

/** The largest amount that fits a whole number of times into every jug, and into what each starts with. */
export const blockSize = ({ capacities, start }: JugPuzzle): number => [...capacities, ...start].reduce(gcd);

const numbered = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);

function firstStacks(puzzle: JugPuzzle): Stacks {
  let count = 0;
  const jugs = puzzle.start.map((amount) => {
    const blocks = numbered(count, amount / blockSize(puzzle));
    count += blocks.length;
    return blocks;
  });
  return { jugs, count, moved: [] };
}

export const positionOf = (puzzle: JugPuzzle, { jugs }: Stacks): Position =>
  jugs.map(({ length }) => length * blockSize(puzzle));

/** The rules say where the move leads, and the blocks follow. */
function stacksAfter(puzzle: JugPuzzle, stacks: Stacks, move: Move): Stacks {
  const { jugs, count } = stacks;
  const after = unwrap(puzzle.play(positionOf(puzzle, stacks), move));
  const heights = after.map((amount) => amount / blockSize(puzzle));
  const from = placeOf(move[0]);
  const to = placeOf(move[1]);
  const isFill = move[0] === TAP;
  const moved = isFill ? numbered(count, heights[to] - jugs[to].length) : jugs[from].slice(heights[from]);
  return {
    jugs: jugs.map((blocks, jug) => (jug === to ? [...blocks, ...moved] : blocks.slice(0, heights[jug]))),
    count: count + (isFill ? moved.length : 0),
    move,
    moved,
  };
}

export const stacksAlong = (puzzle: JugPuzzle, moves: readonly Move[]): Stacks =>
  moves.reduce((stacks, move) => stacksAfter(puzzle, stacks, move), firstStacks(puzzle));

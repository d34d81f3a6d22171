import type { ReactNode } from 'react';
import type { Unsolved } from '../../core/solution';
import type { AnyPuzzle } from '../../puzzles/kinds';
import { describeUnsolved } from '../../puzzles/unsolved';

export function Obstacle({
  puzzle,
  answer,
}: {
  readonly puzzle: AnyPuzzle;
  readonly answer: Unsolved;
}): ReactNode {
  return <p className="aside">{describeUnsolved(puzzle, answer)}</p>;
}

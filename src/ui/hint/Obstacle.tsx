import type { ReactNode } from 'react';
import type { Puzzle } from '../../core/puzzle';
import type { Unsolved } from '../../core/solution';
import { describeUnsolved } from '../../kinds/text';

export function Obstacle({
  puzzle,
  answer,
}: {
  readonly puzzle: Puzzle;
  readonly answer: Unsolved;
}): ReactNode {
  return <p className="aside">{describeUnsolved(puzzle, answer)}</p>;
}

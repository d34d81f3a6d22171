import type { ReactNode } from 'react';
import type { Position } from '../../core/puzzle';
import type { AnyPuzzle } from '../../puzzles/kinds';
import { nearMissOf } from '../../puzzles/nearMiss';

export function NearMiss({
  puzzle,
  position,
}: {
  readonly puzzle: AnyPuzzle;
  readonly position: Position;
}): ReactNode {
  return (
    <p className="near-miss" aria-live="polite">
      {nearMissOf(puzzle, position) ?? ''}
    </p>
  );
}

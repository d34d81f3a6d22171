import type { ReactNode } from 'react';
import type { Position, Puzzle } from '../../core/puzzle';
import { nearMissOf } from '../../kinds/text';

export function NearMiss({
  puzzle,
  position,
}: {
  readonly puzzle: Puzzle;
  readonly position: Position;
}): ReactNode {
  return (
    <p className="near-miss" aria-live="polite">
      {nearMissOf(puzzle, position) ?? ''}
    </p>
  );
}

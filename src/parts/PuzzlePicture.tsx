import type { ReactNode } from 'react';
import type { Position, Puzzle } from '../core/puzzle';
import { viewFor } from '../kinds/views';

export function PuzzlePicture({
  puzzle,
  position = puzzle.start,
}: {
  readonly puzzle: Puzzle;
  readonly position?: Position;
}): ReactNode {
  const { Picture } = viewFor(puzzle.kind);
  return <Picture puzzle={puzzle} position={position} />;
}

import type { ReactNode } from 'react';
import type { Position } from '../../core/puzzle';
import type { AnyPuzzle } from '../../puzzles/kinds';
import { viewFor } from '../../puzzles/views';

export function PuzzlePicture({
  puzzle,
  position = puzzle.start,
}: {
  readonly puzzle: AnyPuzzle;
  readonly position?: Position;
}): ReactNode {
  const { Picture } = viewFor(puzzle.kind);
  return <Picture puzzle={puzzle} position={position} />;
}

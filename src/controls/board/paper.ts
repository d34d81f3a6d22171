import type { ReactNode } from 'react';
import type { Position } from '../../core/puzzle';

/** A line drawing for paper. It stands on y = 0, starts at x = 0, and has its labels in the `LABELS_DEPTH` below. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly art: ReactNode;
}

export const LABELS_DEPTH = 38;

/** Light enough that a number on it survives a photocopier. */
export const SHADE = '#d9d9d9';

/** How one kind of puzzle goes on paper. */
export interface OnPaper<P> {
  position(puzzle: P, position: Position): Figure;
  goal(puzzle: P): Figure;
  /** The most characters that one place's cell of a table can need. */
  longestCell(puzzle: P): number;
  /** Whole sentences, for a reader who has never seen the game. */
  rules(puzzle: P): string[];
}

import type { ComponentType, ReactNode } from 'react';
import type { Fields, Move, Position, Puzzle } from '../../core/puzzle';
import type { Failure } from '../../core/result';
import type { Solution } from '../../core/solution';

/** A sound that belongs to a moment of the picture. Times are in seconds, and levels and weights from 0 to 1. */
export type Cue =
  | {
      readonly type: 'pour';
      readonly delay: number;
      readonly seconds: number;
      readonly from: number;
      readonly to: number;
    }
  | { readonly type: 'land'; readonly delay: number; readonly weight: number }
  | { readonly type: 'win' | 'tick' | 'boom'; readonly delay: number };

export interface BoardProps<P> {
  readonly puzzle: P;
  readonly position: Position;
  readonly hint?: Move;
  readonly spotlight?: readonly number[];
  /** Present where the puzzle has a time limit. */
  readonly countdown?: { readonly face: ReactNode; readonly hasRunOut: boolean };
  /** Multiplies the speed of moves. */
  readonly pace: number;
  /** The position is only being pointed at, so nothing should travel. */
  readonly isPreview: boolean;
  readonly hasShortcuts: boolean;
  readonly onMove: (move: Move) => void;
  readonly onSay: (text: string, isRefusal?: boolean) => void;
  readonly onCue: (cue: Cue) => void;
}

export interface PictureProps<P> {
  readonly puzzle: P;
  readonly position: Position;
}

export interface EditorProps {
  readonly fields: Fields;
  readonly problem?: Failure;
  readonly onChange: (change: Fields) => void;
}

export interface LessonProps<P> {
  readonly puzzle: P;
  readonly solution: Solution;
  /** Moves of the solution that have been played. */
  readonly step: bigint;
  readonly onSeek: (step: bigint) => void;
  readonly onSpotlight: (pieces: readonly number[] | undefined) => void;
}

/** All that the shell needs to show one kind of puzzle. Components may load on demand. */
export interface View<P extends Puzzle> {
  readonly title: string;
  howTo(puzzle: P): string;
  /** Whether a move shows that the player has no more need of `howTo`. */
  isLearned(move: Move): boolean;
  readonly keys: readonly (readonly [keys: string, action: string])[];
  readonly Board: ComponentType<BoardProps<P>>;
  readonly Picture: ComponentType<PictureProps<P>>;
  readonly Editor: ComponentType<EditorProps>;
  /** What the editor starts from. */
  readonly sample: Fields;
  /** A panel that teaches the solver's method, in time with the replay. */
  readonly lesson?: {
    readonly title: string;
    fits(puzzle: P): boolean;
    readonly Panel: ComponentType<LessonProps<P>>;
  };
}

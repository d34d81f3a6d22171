import { clamp, progress } from 'framer-motion';
import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Move, Position, Puzzle } from '../../core/puzzle';
import { prefersStillness } from '../stillness';
import { Animator, type Motion } from './animator';
import type { BoardProps, Cue } from './view';

/** How far `moment` has got through one part of a move, from 0 to 1. */
export const during = (start: number, end: number, moment: number): number =>
  clamp(0, 1, progress(start, end, moment));

export function useMotion<P extends Puzzle>(
  { puzzle, position, pace, isPreview, onCue }: BoardProps<P>,
  moveSeconds: number,
  cueFor: (puzzle: P, from: Position, to: Position, move: Move, seconds: number) => Cue,
): Motion {
  const [animator] = useState(() => new Animator(puzzle, position));
  useLayoutEffect(() => {
    animator.show(position, {
      moveSeconds,
      pace,
      isStill: isPreview || prefersStillness(),
      onMove: (from, to, move, seconds) => !isPreview && onCue(cueFor(puzzle, from, to, move, seconds)),
      onWin: () => !isPreview && onCue({ type: 'win', delay: 0.3 / pace }),
    });
  }, [animator, puzzle, position, moveSeconds, pace, isPreview, onCue, cueFor]);
  return useSyncExternalStore(animator.subscribe, animator.getMotion);
}

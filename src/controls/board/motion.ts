import { clamp, progress } from 'framer-motion';
import { startTransition, useLayoutEffect, useState } from 'react';
import type { Move, Position, Puzzle } from '../../core/puzzle';
import { prefersStillness } from '../stillness';
import { actAtRest, Animator, shownHold, type Act } from './animator';
import type { Grip, Hold } from './useGrip';
import type { BoardProps, Cue } from './view';

/** Close enough that straight lines between them look like curves. */
const KEYFRAMES = 25;
const MOMENTS = Array.from({ length: KEYFRAMES + 1 }, (_, keyframe) => keyframe / KEYFRAMES);
const LAST_MOMENT = [1];

/** How far the act has got at each of its keyframes. An act at rest has only its last. */
export const momentsOf = ({ timing }: Act): readonly number[] => (timing?.seconds ? MOMENTS : LAST_MOMENT);

/** How far `moment` has got through one part of a move, from 0 to 1. */
export const during = (start: number, end: number, moment: number): number =>
  clamp(0, 1, progress(start, end, moment));

export const hasWon = ({ triumph, timing }: Act): boolean => triumph[1] === 1 && !timing;

/** The act on show, and the hold that it can show with it. */
export function useAct<P extends Puzzle>(
  { puzzle, position, pace, isPreview, onCue }: BoardProps<P>,
  { hold, released }: Grip,
  moveSeconds: number,
  cueFor: (puzzle: P, from: Position, to: Position, move: Move, seconds: number) => Cue,
): { act: Act; hand?: Hold } {
  const [act, setAct] = useState(() => actAtRest(position, Number(puzzle.isSolved(position))));
  const [animator] = useState(
    // Working out a move's keyframes in one go would stall a slow phone.
    () =>
      new Animator(puzzle, act, (next) => (next.move ? startTransition(() => setAct(next)) : setAct(next))),
  );
  const clock = act.timing?.clock;
  useLayoutEffect(() => {
    clock?.play();
    return () => clock?.pause();
  }, [clock]);
  useLayoutEffect(() => {
    animator.show(position, {
      moveSeconds,
      pace,
      released,
      isStill: isPreview || prefersStillness(),
      onMove: (from, to, move, seconds) => !isPreview && onCue(cueFor(puzzle, from, to, move, seconds)),
      onWin: () => !isPreview && onCue({ type: 'win', delay: 0.3 / pace }),
    });
  }, [animator, puzzle, position, moveSeconds, pace, released, isPreview, onCue, cueFor]);

  const hand = shownHold(act, hold ? [hold, ...released] : released);
  const isDragWaiting = hold?.drag !== undefined && hand !== hold;
  useLayoutEffect(() => {
    if (isDragWaiting && clock) animator.hurry();
  }, [animator, isDragWaiting, clock]);
  return { act, hand };
}

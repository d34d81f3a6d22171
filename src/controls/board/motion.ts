import { clamp, progress } from 'framer-motion';
import { startTransition, useEffect, useImperativeHandle, useLayoutEffect, useState } from 'react';
import { samePosition, type Move, type Position, type Puzzle } from '../../core/puzzle';
import { prefersReducedMotion } from '../motion';
import { actAtRest, Animator, SETTLED, shownHold, type Act } from './animator';
import { hitTest, type Flight, type Progress } from './hitTest';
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

/** The pieces have risen for a win, and are settling or have settled. */
export const hasWon = ({ celebration }: Act): boolean => celebration[1] === SETTLED;

/** Sends a press to the piece in flight, where it lands on that piece as it is drawn. */
export function useFlight({ hitTesterRef }: Grip, { timing }: Act, flight: Flight | undefined): void {
  const progressAt: Progress = (secondsAgo) =>
    timing?.seconds
      ? (Number(timing.clock.currentTime) / 1000 - secondsAgo * timing.speed) / timing.seconds
      : 1;
  useImperativeHandle(hitTesterRef, () => (at, rival) => flight && hitTest(flight, progressAt, at, rival));
}

/** The act on show, and the hold that it can show with it. */
export function useAct<P extends Puzzle>(
  { puzzle, position, lastMove, pace, isPreview, onCue, onSettled, onShown }: BoardProps<P>,
  { hold, released }: Grip,
  moveSeconds: number,
  settleSeconds: number,
  cueFor: (puzzle: P, from: Position, to: Position, move: Move, seconds: number) => Cue,
): { act: Act; hand?: Hold } {
  const [act, setAct] = useState(() => actAtRest(position, puzzle.isSolved(position) ? SETTLED : 0));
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
    animator.show(position, lastMove, {
      moveSeconds,
      settleSeconds,
      pace,
      released,
      isStill: isPreview || prefersReducedMotion(),
      onMove: (from, to, move, seconds) => !isPreview && onCue(cueFor(puzzle, from, to, move, seconds)),
      onWin: () => !isPreview && onCue({ type: 'win', delay: 0.3 / pace }),
    });
  }, [
    animator,
    puzzle,
    position,
    lastMove,
    moveSeconds,
    settleSeconds,
    pace,
    released,
    isPreview,
    onCue,
    cueFor,
  ]);

  const hasCaughtUp = hasWon(act) && !clock && samePosition(act.to, position);
  const isSettled = hasCaughtUp || (prefersReducedMotion() && puzzle.isSolved(position));
  useEffect(() => {
    if (!isPreview) onSettled(isSettled);
  }, [isSettled, isPreview, onSettled]);

  // While one act plays, its start is the end of the one before.
  useLayoutEffect(() => onShown(act.from), [act.from, onShown]);

  const hand = shownHold(act, hold ? [hold, ...released] : released);
  // A piece cannot be lifted until its move has been shown.
  const isHandWaiting = hold !== undefined && hand !== hold;
  useLayoutEffect(() => {
    if (isHandWaiting && clock) animator.hurry();
  }, [animator, isHandWaiting, clock]);
  return { act, hand };
}

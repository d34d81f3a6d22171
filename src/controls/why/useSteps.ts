import { startTransition, useEffect, useState } from 'react';
import { prefersReducedMotion } from '../motion';

export const MOVE_MS = 650;
/** A move, and time to read its caption. */
const STEP_MS = 1300;
/** Once the pattern is plain, a long way speeds up. */
const SLOW_STEPS = 8n;
const QUICK_STEP_MS = 900;
/** Time to read the words before the picture first starts. */
const READING_MS = 6000;

export interface Steps {
  readonly step: bigint;
  /** One less than `step` while that move is still on its way. What counts the moves waits for it. */
  readonly landed: bigint;
  readonly length: bigint;
  readonly isPlaying: boolean;
  /** Also pauses. */
  readonly seek: (step: bigint) => void;
  readonly playOrPause: () => void;
  /** For a picture that has changed its way: it shows one step of the new way, or plays it from the start. */
  readonly restartAt: (step?: bigint) => void;
}

interface Place {
  readonly step: bigint;
  readonly isPlaying: boolean;
  readonly isUnread?: boolean;
}

function timeAt({ step, isUnread }: Place): number {
  if (isUnread) return READING_MS;
  return step < SLOW_STEPS ? STEP_MS : QUICK_STEP_MS;
}

const opening = (): Place => ({ step: 0n, isPlaying: !prefersReducedMotion() });

/** Plays a picture's steps one after another. It stops at `pauseAt`, and goes on from there when asked. */
export function useSteps(length: bigint, pauseAt?: bigint): Steps {
  const [place, setPlace] = useState<Place>(() => ({ ...opening(), isUnread: true }));
  const { step } = place;
  const isPlaying = place.isPlaying && step < length;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(
      () => setPlace({ step: step + 1n, isPlaying: step + 1n !== pauseAt }),
      timeAt(place),
    );
    return () => clearTimeout(timer);
  }, [isPlaying, place, step, pauseAt]);

  const [landed, setLanded] = useState(0n);
  useEffect(() => {
    const timer = setTimeout(() => setLanded(step), MOVE_MS);
    return () => clearTimeout(timer);
  }, [step]);

  function restartAt(to?: bigint): void {
    setPlace(to === undefined ? opening() : { step: to, isPlaying: false });
    setLanded(to ?? 0n);
  }

  function playOrPause(): void {
    if (isPlaying) setPlace({ step, isPlaying: false });
    // Apart from the press itself, since a large picture's first step is its slowest.
    else
      startTransition(() =>
        setPlace({ step: step < length ? step + 1n : 0n, isPlaying: step + 1n !== pauseAt }),
      );
  }

  return {
    step,
    // Only a single step forward is worth the wait.
    landed: landed === step - 1n && !prefersReducedMotion() ? landed : step,
    length,
    isPlaying,
    seek: (to) => setPlace({ step: to < 0n || to > length ? step : to, isPlaying: false }),
    playOrPause,
    restartAt,
  };
}

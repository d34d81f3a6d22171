import { useEffect, useState } from 'react';
import { prefersReducedMotion } from '../motion';

export const MOVE_MS = 650;
/** A move, and time to read its caption. */
const STEP_MS = 1300;
/** Time to find the picture before it starts. */
const FIRST_STEP_MS = 1600;

export interface Steps {
  readonly step: bigint;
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
}

const opening = (): Place => ({ step: 0n, isPlaying: !prefersReducedMotion() });

/** Plays a picture's steps one after another. It stops at `pauseAt`, and goes on from there when asked. */
export function useSteps(length: bigint, pauseAt?: bigint): Steps {
  const [place, setPlace] = useState(opening);
  const { step } = place;
  const isPlaying = place.isPlaying && step < length;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(
      () => setPlace({ step: step + 1n, isPlaying: step + 1n !== pauseAt }),
      step === 0n ? FIRST_STEP_MS : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, step, pauseAt]);

  function playOrPause(): void {
    if (isPlaying) setPlace({ step, isPlaying: false });
    else setPlace({ step: step < length ? step + 1n : 0n, isPlaying: step + 1n !== pauseAt });
  }

  return {
    step,
    length,
    isPlaying,
    seek: (to) => setPlace({ step: to < 0n || to > length ? step : to, isPlaying: false }),
    playOrPause,
    restartAt: (to) => setPlace(to === undefined ? opening() : { step: to, isPlaying: false }),
  };
}

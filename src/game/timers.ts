import type { Clock } from './platform';
import { remainingMs } from './session/clock';
import type { Effect } from './session/intents';
import type { Mode } from './session/session';
import { readingPaceOf } from './settings';
import type { Store } from './store';

/** Makes a running clock tick at each whole second that is left. */
export function tickClock({ dispatch }: Store, clock: Clock): Effect {
  let cancel: (() => void) | undefined;
  return (session) => {
    cancel?.();
    if (session.runningSince === undefined) return;
    const untilNextSecond = Math.ceil((remainingMs(session) ?? 0) % 1000) || 1000;
    cancel = clock.after(untilNextSecond, () => dispatch({ is: 'tick' }));
  };
}

const FIRST_STEP_MS = 600;
/** A solution's step stays long enough for its reason to be read. A game's own steps have none. */
const STEP_MS = { solution: 4000, history: 1300 };

export function advanceReplay({ dispatch, getState }: Store, clock: Clock): Effect {
  let timed: Mode | undefined;
  let cancel: (() => void) | undefined;
  return ({ mode }) => {
    if (mode === timed) return;
    timed = mode;
    cancel?.();
    if (mode.is !== 'replay' || !mode.isPlaying || !mode.solution) return;
    const wait =
      (mode.step === 0n ? FIRST_STEP_MS : STEP_MS[mode.of]) / mode.speed / readingPaceOf(getState().settings);
    cancel = clock.after(wait, () => dispatch({ is: 'advance' }));
  };
}

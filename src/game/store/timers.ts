import { remainingMs } from '../session/clock';
import type { Mode } from '../session/session';
import { dispatch, type Effect } from './session';
import { paceOf, useSettings } from './settings';

const tellVisibility = (): void => dispatch({ is: 'tick', isHidden: document.visibilityState === 'hidden' });

/** Makes the clock follow real time, the tab's visibility and the player's setting. */
export function connectClock(): Effect {
  let timer: ReturnType<typeof setTimeout> | undefined;
  dispatch({ is: 'tick', isClockOn: useSettings.getState().clock });
  useSettings.subscribe(({ clock }) => dispatch({ is: 'tick', isClockOn: clock }));
  document.addEventListener('visibilitychange', tellVisibility);
  addEventListener('pagehide', tellVisibility);
  return (session) => {
    clearTimeout(timer);
    if (session.runningSince === undefined) return;
    const untilNextSecond = Math.ceil((remainingMs(session) ?? 0) % 1000) || 1000;
    timer = setTimeout(() => dispatch({ is: 'tick' }), untilNextSecond);
  };
}

const FIRST_STEP_MS = 600;
/** A solution's step stays long enough for its reason to be read. A game's own steps have none. */
const STEP_MS = { solution: 4000, history: 1300 };

/** Moves a playing replay on. */
export function connectReplay(): Effect {
  let timed: Mode | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return ({ mode }) => {
    if (mode === timed) return;
    timed = mode;
    clearTimeout(timer);
    if (mode.is !== 'replay' || !mode.isPlaying || !mode.solution) return;
    const wait = mode.step === 0n ? FIRST_STEP_MS : STEP_MS[mode.of];
    timer = setTimeout(() => dispatch({ is: 'advance' }), wait / mode.speed / paceOf(useSettings.getState()));
  };
}

import { remainingMs } from '../session/clock';
import { dispatch, type Effect } from './session';
import { useSettings } from './settings';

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

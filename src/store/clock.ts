import { amend } from '../core/game';
import { commit, isTimeUp, useSession, type Session } from './session';
import { useSettings } from './settings';

function remainingMs({ limitMs = 0, runningSince, game }: Session): number {
  const unbanked = runningSince === undefined ? 0 : performance.now() - runningSince;
  return Math.max(0, limitMs - game.attempt.elapsedMs - unbanked);
}

/** Nothing where there is no clock. */
export function secondsLeft(): number | undefined {
  const session = useSession.getState();
  return session.limitMs === undefined ? undefined : Math.ceil(remainingMs(session) / 1000);
}

/** Calls back as each second passes. A clock that is not running sets no timer. */
export function watchSeconds(onTick: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function tick(): void {
    clearTimeout(timer);
    const session = useSession.getState();
    if (session.runningSince !== undefined)
      timer = setTimeout(tick, Math.ceil(remainingMs(session) % 1000) || 1000);
    onTick();
  }
  tick();
  const unsubscribe = useSession.subscribe(tick);
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

export function carryOnWithoutClock(): void {
  commit(({ game }) => ({
    game: amend(game, { clock: 'stopped' }),
    panel: undefined,
    reviewed: undefined,
    message: { text: 'Carrying on without the clock.' },
  }));
}

const ring = (): void => commit((session) => (isTimeUp(session) ? { message: { text: 'Time is up.' } } : {}));

/** Makes the clock follow real time, the tab's visibility and the player's setting. */
export function connectClock(): void {
  let alarm: ReturnType<typeof setTimeout> | undefined;
  useSession.subscribe((session) => {
    clearTimeout(alarm);
    if (session.runningSince === undefined) return;

    alarm = setTimeout(ring, Math.ceil(remainingMs(session)));
  });

  useSettings.subscribe(() => commit());
  document.addEventListener('visibilitychange', () =>
    commit(() => ({ isHidden: document.visibilityState === 'hidden' })),
  );
  addEventListener('pagehide', () => commit());
}

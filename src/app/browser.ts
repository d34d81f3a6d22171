// The game's surroundings in a real browser.
import type { Game, Surroundings } from '../game/createGame';
import type { Clock, TabHistory, TextStorage } from '../game/platform';
import { createSolver } from '../game/solver/solver';

const storage: TextStorage = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)),
  keys: () => Object.keys(localStorage),
  ofTab: {
    get: (key) => sessionStorage.getItem(key),
    set: (key, text) => (text === null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, text)),
  },
  onChange: (listener) => addEventListener('storage', ({ key, newValue }) => key && listener(key, newValue)),
};

const clock: Clock = {
  now: () => Date.now(),
  steady: () => performance.now(),
  after(milliseconds, call) {
    const timer = setTimeout(call, milliseconds);
    return () => clearTimeout(timer);
  },
};

function writeHistory(how: 'pushState' | 'replaceState', state: unknown, hash: string): void {
  try {
    history[how](state, '', hash);
  } catch {
    // Safari refuses more than a hundred in a few seconds. The next change catches up.
  }
}

const tabHistory: TabHistory = {
  hash: () => location.hash,
  state: () => history.state,
  push: (state, hash) => writeHistory('pushState', state, hash),
  replace: (state, hash) => writeHistory('replaceState', state, hash),
  go: (steps) => history.go(steps),
  reload: () => location.reload(),
  onTravel: (listener) => addEventListener('popstate', listener),
};

const newWorker = (): Worker =>
  new Worker(new URL('../game/solver/worker.ts', import.meta.url), { type: 'module' });

export const browserSurroundings = (): Surroundings => ({
  storage,
  solver: createSolver(newWorker, clock),
  clock,
  history: tabHistory,
});

/** Pauses the clock while the tab is hidden, and looks at the saves again when it comes back. */
export function followVisibility({ dispatch, catchUp }: Game): void {
  const tellVisibility = (): void =>
    dispatch({ is: 'tick', isHidden: document.visibilityState === 'hidden' });
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') catchUp();
    tellVisibility();
  });
  addEventListener('pagehide', tellVisibility);
  addEventListener('focus', () => dispatch({ is: 'sync' }));
}

/** Asks the browser not to clear the saves when it is short of space. Firefox alone would put that to the player. */
export function askForLastingStorage(): void {
  // Without HTTPS there is no `storage`.
  if (!navigator.userAgent.includes('Firefox')) navigator.storage?.persist().catch(() => undefined);
}

// The zustand store: the session, with the jugs' contents and the history of moves, and the player's progress.
import { createStore, type StoreApi } from 'zustand/vanilla';
import { LEVELS, setupOf } from '../levels/path';
import type { NotationProblem } from '../notation/notation';
import type { Clock, TextStorage } from './platform';
import type { Progress } from './progress';
import type { Context, Effect, Intent } from './session/intents';
import { placeholderSession } from './session/opening';
import { reduce } from './session/reduce';
import type { Session } from './session/session';
import { notOverruled, withBorrowed, type Borrowed } from './settings';
import type { Settings } from './storage/format';
import { Saves, type StorageProblem } from './storage/saves';

export type Notice =
  | { readonly is: 'link'; readonly problem: NotationProblem }
  /** A new version has been downloaded, and waits for the player to apply it. */
  | { readonly is: 'update'; readonly apply: () => void }
  | { readonly is: StorageProblem | 'solver' };

export interface GameState {
  readonly session: Session;
  readonly progress: Progress;
  /** The settings in force: the stored ones, with what is `borrowed` from a link. */
  readonly settings: Settings;
  readonly borrowed: Borrowed;
  /** What the player must be told of: the latest of each sort. */
  readonly notices: readonly Notice[];
}

export interface Store extends Pick<StoreApi<GameState>, 'getState' | 'getInitialState' | 'subscribe'> {
  /** For the modules of `game`. Screens read `progress`, and write through the game's actions. */
  readonly saves: Saves;
  /** The one way to change the session. What an effect dispatches waits until every effect has seen the intent before it. */
  readonly dispatch: (intent: Intent) => void;
  readonly addEffect: (effect: Effect) => void;
  readonly borrow: (options?: Borrowed) => void;
  readonly showNotice: (notice: Notice) => void;
  readonly dismissNotice: (sort: Notice['is']) => void;
}

export function createGameStore(storage: TextStorage | undefined, clock: Clock): Store {
  const effects: Effect[] = [];
  const waiting: Intent[] = [];
  const saves = new Saves(storage, clock, {
    onProblem: (is) => showNotice({ is }),
    onChange: () => publish(),
  });
  const context = (): Context => ({
    now: clock.steady(),
    progress: saves.progress(),
    loadGame: (save, puzzle) => saves.loadGame(save, puzzle),
  });
  const { puzzle } = setupOf(LEVELS[0]);
  const { getState, setState, getInitialState, subscribe } = createStore<GameState>(() => ({
    session: placeholderSession(puzzle, context()),
    progress: saves.progress(),
    settings: saves.progress().settings,
    borrowed: {},
    notices: [],
  }));

  function publish(offered = getState().borrowed): void {
    const progress = saves.progress();
    if (progress === getState().progress && offered === getState().borrowed) return;
    const borrowed = notOverruled(offered, progress);
    setState({ progress, borrowed, settings: withBorrowed(progress.settings, borrowed) });
  }

  function apply(intent: Intent): void {
    const before = getState().session;
    // Reads the help record afresh, so that help in another tab counts even before its storage event has come.
    saves.help.get(before.setup.puzzle.notation);
    const { session, events } = reduce(before, intent, context());
    saves.batch(() => {
      setState({ session });
      for (const effect of effects) effect(session, events, before);
    });
  }

  function dispatch(intent: Intent): void {
    waiting.push(intent);
    // An effect is dispatching, so the loop below is already running and will reach this intent.
    if (waiting.length > 1) return;
    try {
      for (const next of waiting) apply(next);
    } finally {
      waiting.length = 0;
    }
  }

  const without = (sort: Notice['is']): Notice[] => getState().notices.filter(({ is }) => is !== sort);
  const showNotice = (notice: Notice): void => setState({ notices: [...without(notice.is), notice] });

  saves.batch(() => saves.readProgress());
  return {
    getState,
    getInitialState,
    subscribe,
    saves,
    dispatch,
    addEffect: (effect) => void effects.push(effect),
    borrow(options) {
      const { lang, unit } = getState().borrowed;
      publish({ lang: options?.lang ?? lang, unit: options?.unit ?? unit });
    },
    showNotice,
    dismissNotice: (sort) => setState({ notices: without(sort) }),
  };
}

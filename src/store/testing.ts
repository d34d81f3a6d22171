// The whole store in Node, with its real effects, on a stand-in for the browser.
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { unwrap } from '../core/result';
import { readNotation } from '../puzzles/notation';
import { runJob } from '../solver/jobs';

export class MemoryStorage {
  /** Characters that fit. */
  #room = Infinity;

  static fill(storage) {
    storage.#room = storage.#used();
  }
  static free(storage) {
    storage.#room = Infinity;
  }
  #used() {
    return Object.entries(this).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    const freed = key in this ? key.length + this[key].length : 0;
    if (this.#room < Infinity && this.#used() - freed + key.length + text.length > this.#room)
      throw new DOMException('Full', 'QuotaExceededError');
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

const outputs = new Map();

/** A job's output follows from its request alone, and finding a daily's date is slow. */
function outputOf(request) {
  const key = JSON.stringify(request, (_, value) => (typeof value === 'bigint' ? String(value) : value));
  if (!outputs.has(key))
    outputs.set(
      key,
      runJob(request, () => {}),
    );
  return structuredClone(outputs.get(key));
}

/** Starts the game afresh, as a reload does. */
export async function startGame(storage = new MemoryStorage()) {
  vi.useFakeTimers({
    now: new Date(2026, 11, 25, 12),
    toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
  });
  vi.clearAllTimers();
  const replies = [];
  const solver = { isBroken: false };
  vi.stubGlobal(
    'Worker',
    class extends EventTarget {
      postMessage(request) {
        const reply = () =>
          new MessageEvent('message', { data: { type: 'done', output: outputOf(request) } });
        replies.push(() => this.dispatchEvent(solver.isBroken ? new Event('error') : reply()));
      }
      terminate() {}
    },
  );
  vi.stubGlobal('localStorage', storage);
  const tab = new EventTarget();
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
  vi.stubGlobal('document', new EventTarget());
  vi.resetModules();
  const [{ dispatch, runEffects, useSession }, { openSetup }, results, settings] = await Promise.all([
    import('./session'),
    import('./visit'),
    import('./results'),
    import('./settings'),
  ]);
  settings.connectSettings();
  results.connectResults();
  runEffects(
    (await import('./autosave')).connectAutosave(),
    (await import('./audit')).connectAudit(),
    (await import('./solver')).connectSolver(),
    (await import('./clock')).connectClock(),
    (await import('./replay')).connectReplay(),
  );

  /** Lets the worker answer all that it has been asked, and all that follows from that. */
  async function settle() {
    for (let idle = 0; idle < 12; idle++) {
      if (replies.length > 0) idle = 0;
      replies.shift()?.();
      await Promise.resolve();
    }
  }
  async function act(...intents) {
    for (const intent of intents) {
      dispatch(typeof intent === 'string' ? { is: intent } : intent);
      await settle();
    }
  }
  return {
    storage,
    solver,
    dispatch,
    settle,
    act,
    get session() {
      return useSession.getState();
    },
    get results() {
      return results.useResults.getState();
    },
    play: (moves) => act(...moves.split(' ').map((move) => ({ is: 'move', move }))),
    wait: (milliseconds) => vi.advanceTimersByTime(milliseconds),
    saved: (notation) => JSON.parse(storage.getItem(`four-gallons/game/${notation}`)),
    hearOfWrite: (key, newValue) => tab.dispatchEvent(Object.assign(new Event('storage'), { key, newValue })),
    async open(notation) {
      openSetup(unwrap(readNotation(notation)));
      await settle();
    },
    /** Awaits work that needs the worker. */
    async finish(work) {
      const state = { isDone: false };
      void work.finally(() => (state.isDone = true));
      while (!state.isDone) {
        await settle();
        await new Promise((resolve) => setImmediate(resolve));
      }
      return work;
    },
  };
}

export const FILM = 'jugs=3,5 goal=4';
export const BEST = 'TB BA AX BA TB BA';

export const fixture = (name) => JSON.parse(readFileSync(`e2e/fixtures/${name}.json`, 'utf8'));
export const gameKeys = ({ storage }) => Object.keys(storage).filter((key) => key.includes('/game/'));
const attemptOf = (moves) => ({
  moves,
  cursor: moves.length,
  elapsedMs: 0,
  clockStopped: false,
  helped: false,
});
export const savedGame = (puzzle, playedAt, moves = ['TA']) => ({
  version: 1,
  puzzle,
  playedAt,
  attempt: attemptOf(moves),
});
export const hundredGames = (playedAt) =>
  Array.from({ length: 100 }, (_, index) => savedGame(`jugs=3,${index + 50} goal=4`, playedAt + index));

export function storageOf(records) {
  const storage = new MemoryStorage();
  for (const [key, record] of Object.entries(records)) storage.setItem(key, JSON.stringify(record));
  return storage;
}

export const storageWith = (games) =>
  storageOf(Object.fromEntries(games.map((game) => [`four-gallons/game/${game.puzzle}`, game])));

export async function opened(notation = FILM, storage = new MemoryStorage()) {
  const game = await startGame(storage);
  await game.open(notation);
  return game;
}

export const board = ({ session }) => `${session.board.position.join()} after ${session.board.count}`;

export const seek = (step) => ({ is: 'seek', step: BigInt(step) });

export const HINT = { is: 'hint', extent: 'next' };

// The whole store in Node, with its real effects, on a stand-in for the browser.
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { unwrap } from '../../core/result';
import { readNotation, writeNotation } from '../../notation/notation';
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

/** Starts the game afresh, as a reload does. With `isBeside`, the tabs that are open go on running. */
export async function startGame(storage = new MemoryStorage(), isBeside = false) {
  if (!isBeside) {
    vi.useFakeTimers({
      now: new Date(2026, 11, 25, 12),
      toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
    });
    vi.clearAllTimers();
  }
  const replies = [];
  const solver = { isBroken: false };
  class Worker extends EventTarget {
    postMessage(request) {
      const reply = () => new MessageEvent('message', { data: { type: 'done', output: outputOf(request) } });
      replies.push(() => this.dispatchEvent(solver.isBroken ? new Event('error') : reply()));
    }
    terminate() {}
  }
  const [tab, document] = [
    new EventTarget(),
    Object.assign(new EventTarget(), { visibilityState: 'visible' }),
  ];
  const globals = {
    Worker,
    localStorage: storage,
    document,
    addEventListener: tab.addEventListener.bind(tab),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.resetModules();
  const { dispatch, runEffects, useSession } = await import('./session');
  const [visit, results, settings, transfer, notices] = [
    await import('./visit'),
    await import('./results'),
    await import('./settings'),
    { ...(await import('./import')), ...(await import('./export')) },
    await import('./notices'),
  ];
  settings.connectSettings();
  results.connectResults();
  runEffects(
    (await import('./autosave')).connectAutosave(),
    visit.rememberLast,
    (await import('./solver')).connectSolver(),
    (await import('./timers')).connectClock(),
    (await import('./timers')).connectReplay(),
  );
  let heard = Object.fromEntries(Object.entries(storage));
  const hearOfWrite = (key, newValue) =>
    tab.dispatchEvent(Object.assign(new Event('storage'), { key, newValue }));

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
    get notices() {
      return notices.useNotices.getState().notices.map(({ is }) => is);
    },
    settings,
    transfer,
    hearOfWrite,
    /** The browser's news of all that has been written since the last. */
    hearOfWrites() {
      const [old, now] = [heard, Object.fromEntries(Object.entries(storage))];
      heard = now;
      for (const key of Object.keys({ ...old, ...now }))
        if (old[key] !== now[key]) hearOfWrite(key, now[key] ?? null);
    },
    comeToFront: () => document.dispatchEvent(new Event('visibilitychange')),
    async open(notation) {
      const link = unwrap(readNotation(notation));
      visit.openSetup(link.puzzle ? link : await this.finish(visit.findSetup(link)));
      await settle();
    },
    /** Opens the bare address. */
    async comeBack() {
      visit.openSetup(await this.finish(visit.findReturnSetup()));
      await settle();
    },
    /** Imports the released export with some of its fields changed, and gives the report. */
    async importFile(change) {
      const file = new Blob([JSON.stringify({ ...fixture('export-v1'), ...change })]);
      return (await this.finish(transfer.importProgress(file))).value;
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
/** The daily of the day on which these tests play. */
export const CHRISTMAS = { notation: 'jugs=12,15,16 goal=B4,C5', moves: 'TA AB TA AC BC CA AB BX CB AC' };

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
export const firstAttempt = ({ storage }) => JSON.parse(storage.getItem('four-gallons/daily/2026-12-25'));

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

export async function openedBeside({ storage, session }) {
  const game = await startGame(storage, true);
  await game.open(writeNotation(session.setup));
  return game;
}

export const board = ({ session }) => `${session.board.position.join()} after ${session.board.count}`;

export const seek = (step) => ({ is: 'seek', step: BigInt(step) });

export const HINT = { is: 'hint', extent: 'next' };

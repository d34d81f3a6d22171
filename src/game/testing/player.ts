// A whole game in Node, with its real effects, and what a test does to it.
import { readFileSync } from 'node:fs';
import { createGame } from '../createGame';
import { isHelped } from '../help';
import { isParShown } from '../par';
import { createSolver } from '../solver/solver';
import { FORMAT_VERSION } from '../storage/format';
import { branchOf } from '../timeline';
import { exportProgress } from '../transfer/export';
import { importProgress, takeTheirs } from '../transfer/import';
import { ManualClock, MemoryHistory, MemoryStorage, SlowWorker } from './standIns';

const hashOf = (notation) => `#${notation.replaceAll(' ', '&')}`;

export const contentsOf = (storage) => Object.fromEntries(Object.entries(storage));

/** One tab. Two that share a `storage` and a `clock` are open side by side. */
export class Player {
  worker = new SlowWorker();

  constructor({
    storage = new MemoryStorage(),
    clock = new ManualClock(),
    history = new MemoryHistory(),
    home = 'last-played',
  } = {}) {
    Object.assign(this, { storage, clock, history, heard: contentsOf(storage) });
    this.game = createGame(
      {
        storage: {
          get: (key) => storage.getItem(key),
          set: (key, text) => (text === null ? storage.removeItem(key) : storage.setItem(key, text)),
          keys: () => Object.keys(storage),
          onChange: (listener) => (this.hearOfWrite = listener),
        },
        solver: createSolver(() => this.worker, clock),
        clock,
        history,
      },
      home,
    );
  }

  get session() {
    return this.game.getState().session;
  }
  get progress() {
    return this.game.getState().progress;
  }
  get results() {
    return this.progress.results;
  }
  get notices() {
    return this.game.getState().notices.map(({ is }) => is);
  }
  /** Whether a win on the board would be a helped one. */
  get isHelped() {
    return isHelped(this.session, this.progress);
  }
  get wonUnaided() {
    return branchOf(this.session.timeline).finish?.isUnaided;
  }
  get isParShown() {
    return isParShown(this.session, this.progress);
  }

  /** Lets the worker answer all that it has been asked, and all that follows from that. */
  async settle() {
    for (let idle = 0; idle < 12; idle++) {
      if (this.worker.replies.length > 0) idle = 0;
      this.worker.replies.shift()?.();
      await Promise.resolve();
    }
  }
  /** Awaits work that needs the worker. */
  async finish(work) {
    const state = { isDone: false };
    void work.finally(() => (state.isDone = true));
    await this.settle();
    while (!state.isDone) {
      await new Promise((resolve) => setImmediate(resolve));
      await this.settle();
    }
    await this.settle();
    return work;
  }

  /** Follows a link, or without one opens what the address has. */
  async open(notation) {
    if (this.session.opening > 0) {
      this.history.followLink(hashOf(notation));
      await this.settle();
    } else {
      if (notation) this.history.replace(null, hashOf(notation));
      await this.finish(this.game.start());
    }
    return this;
  }
  async back() {
    this.history.go(-1);
    await this.settle();
  }
  async act(...intents) {
    for (const intent of intents) {
      this.game.dispatch(typeof intent === 'string' ? { is: intent } : intent);
      await this.settle();
    }
  }
  play(moves) {
    return this.act(...moves.split(' ').map((move) => ({ is: 'move', move })));
  }
  /** "I think it cannot be done", with the solver's answer as the button passes it. */
  claim() {
    const { puzzle } = this.session.setup;
    return this.act({ is: 'claim', answer: this.game.solver.knownAnswer(puzzle, puzzle.start) });
  }
  wait(milliseconds) {
    this.clock.advance(milliseconds);
  }

  /** The browser's news of all that has been written since the last. */
  hearOfWrites() {
    const old = this.heard;
    this.heard = contentsOf(this.storage);
    for (const key of Object.keys({ ...old, ...this.heard }))
      if (old[key] !== this.heard[key]) this.hearOfWrite(key, this.heard[key] ?? null);
  }
  comeToFront() {
    this.game.catchUp();
  }

  stored(key) {
    return JSON.parse(this.storage.getItem(`four-gallons/${key}`));
  }
  /** The moves of a saved game's current branch, and its cursor. */
  saved(name) {
    const game = this.stored(`game/${name}`);
    return game && { moves: game.branches[game.index].moves, cursor: game.cursor };
  }

  export() {
    return JSON.parse(exportProgress(this.game));
  }
  async import(file) {
    return (await this.finish(importProgress(this.game, new Blob([JSON.stringify(file)])))).value;
  }
  takeAllTheirs(conflicts) {
    for (const conflict of conflicts) takeTheirs(this.game, conflict);
  }
}

export const FILM = 'jugs=3,5 goal=4';
export const BEST = 'TB BA AX BA TB BA';
/** The daily of the day on which these tests play. */
export const CHRISTMAS = { notation: 'jugs=12,15,16 goal=B4,C5', moves: 'TA AB TA AC BC CA AB BX CB AC' };
export const HINT = { is: 'hint', extent: 'next' };

export const seek = (step) => ({ is: 'seek', step: BigInt(step) });

export const board = ({ session }) => `${session.board.position.join()} after ${session.board.count}`;

/** A new tab on a link. With another tab's storage, it is that player coming back. */
export const opened = (notation = FILM, storage = new MemoryStorage()) =>
  new Player({ storage }).open(notation);

export const reloaded = ({ storage, history }) => new Player({ storage, history }).open();

export const openedBeside = ({ storage, clock, history }) =>
  new Player({ storage, clock }).open(history.hash().slice(1));

export const fixture = (name) => JSON.parse(readFileSync(`e2e/fixtures/${name}.json`, 'utf8'));

export const gameKeys = ({ storage }) => Object.keys(storage).filter((key) => key.includes('/game/'));

export const firstAttempt = ({ progress }) => progress.firstAttempts.get('2026-12-25');

export const savedGame = (puzzle, playedAt, moves = ['TA'], finish) => ({
  version: FORMAT_VERSION,
  puzzle,
  playedAt,
  branches: [{ moves, finish }],
  index: 0,
  cursor: moves.length,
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

/** An export with these games, and any other records. */
export const fileWith = (games, records = {}) => ({
  app: 'four-gallons',
  version: FORMAT_VERSION,
  records: { ...Object.fromEntries(games.map((game) => [`game/${game.puzzle}`, game])), ...records },
});

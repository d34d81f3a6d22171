// Stand-ins for the browser's storage, clock, history and worker.
import { runJob } from '../solver/jobs';

export class MemoryStorage {
  /** Characters that fit. */
  #room = Infinity;

  static fill(storage, spare = 0) {
    storage.#room = storage.#used() + spare;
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

/** Time passes only when a test says so. */
export class ManualClock {
  #steady = 0;
  #timers = new Set();

  constructor(date = new Date(2026, 11, 25, 12)) {
    this.setDate(date);
  }
  setDate(date) {
    this.offset = date.getTime() - this.#steady;
  }
  now = () => this.offset + this.#steady;
  steady = () => this.#steady;
  after = (milliseconds, call) => {
    const timer = { at: this.#steady + milliseconds, call };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };
  /** As when a phone suspends the page: time passes, and each timer that was due runs once afterwards. */
  sleep(milliseconds) {
    this.#steady += milliseconds;
    this.advance(0);
  }
  advance(milliseconds) {
    const end = this.#steady + milliseconds;
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).toSorted((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#steady = Math.max(this.#steady, next.at);
      next.call();
    }
    this.#steady = end;
  }
}

export class MemoryHistory {
  #entries = [{ state: null, hash: '' }];
  #index = 0;
  #listener;

  hash = () => this.#entries[this.#index].hash;
  state = () => this.#entries[this.#index].state;
  push = (state, hash) =>
    this.#entries.splice(++this.#index, Infinity, { state: structuredClone(state), hash });
  replace = (state, hash) => (this.#entries[this.#index] = { state: structuredClone(state), hash });
  onTravel = (listener) => (this.#listener = listener);
  reload = () => {};
  go = (steps) =>
    queueMicrotask(() => {
      if (!(this.#index + steps in this.#entries)) return;
      this.#index += steps;
      this.#listener();
    });
  /** As when a link is pasted into the address bar. */
  followLink(hash) {
    this.push(null, hash);
    this.#listener();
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

/** Answers a job when the test calls the function that it has put in `replies`. */
export class SlowWorker extends EventTarget {
  replies = [];
  isBroken = false;

  postMessage(request) {
    const reply = () => new MessageEvent('message', { data: { type: 'done', output: outputOf(request) } });
    this.replies.push(() => this.dispatchEvent(this.isBroken ? new Event('error') : reply()));
  }
  terminate() {}
}

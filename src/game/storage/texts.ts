// Storage that never throws. What it cannot keep, it holds in memory.
import type { TextStorage } from '../platform';

const PREFIX = 'four-gallons/';

/** These hold moves, which are worth keeping for Export even after another tab has saved its own. */
const HOLDS_MOVES = /^(game|daily|pupil)\//;

interface Held {
  readonly text: string | null;
  /** What the storage had when this was first held. If that has changed, another tab has written something newer. */
  readonly replaces: string | null;
  /**
   * - `failed`: the write did not succeed, and is tried again.
   * - `preview`: the record's migration could not be stored. It is not tried again until the record is written.
   * - `locked`: the stored record must stay as it is, so all writes to it stay in memory.
   */
  readonly as: 'failed' | 'preview' | 'locked';
}

export class Texts {
  private readonly held = new Map<string, Held>();

  /** Without a `storage`, all is held in memory. */
  constructor(
    private readonly storage: TextStorage | undefined,
    private readonly onBlocked: () => void,
  ) {}

  read(key: string): string | null {
    const held = this.heldAt(key);
    return held ? held.text : this.stored(key);
  }

  /** `null` removes. Says whether the change will outlive the tab. */
  write(key: string, text: string | null): boolean {
    const held = this.heldAt(key);
    const replaces = held ? held.replaces : this.stored(key);
    const isLocked = held?.as === 'locked';
    const isStored = !isLocked && !this.isOvertaken(key) && this.store(key, text) === 'stored';
    if (isStored) this.held.delete(key);
    else this.held.set(key, { text, replaces, as: isLocked ? 'locked' : 'failed' });
    return isStored;
  }

  /** Stores all the changes or none. If none, they are held in memory, so this tab still reads them. */
  writeAll(changes: ReadonlyMap<string, string | null>): void {
    const before = new Map([...changes.keys()].map((key) => [key, this.stored(key)]));
    const written: string[] = [];
    for (const [key, text] of changes) {
      if (this.store(key, text) !== 'stored') break;
      written.push(key);
    }
    if (written.length === changes.size) return;
    for (const key of written.toReversed()) this.store(key, before.get(key) ?? null);
    for (const [key, text] of changes)
      this.held.set(key, { text, replaces: before.get(key) ?? null, as: 'preview' });
  }

  /** From here on the key reads as empty, and what is stored under it is left alone. */
  lock(key: string): void {
    this.held.set(key, { text: null, replaces: null, as: 'locked' });
  }

  /** How many records would be lost with the tab. */
  countUnsaved(): number {
    return [...this.held.values()].filter(({ as }) => as === 'failed').length;
  }

  /** Stops at the first write that fails, so that a long backlog costs one try. */
  retryWrites(): 'stored' | 'full' | 'blocked' {
    for (const [key, { text, as }] of this.held) {
      if (as !== 'failed' || this.isOvertaken(key)) continue;
      const outcome = this.store(key, text);
      if (outcome !== 'stored') return outcome ?? 'blocked';
      this.held.delete(key);
    }
    return 'stored';
  }

  /** Frees a record's room. A version of it that waits for room goes to the back of the queue. */
  evict(key: string): void {
    const held = this.heldAt(key);
    if (held?.as === 'locked' || this.isOvertaken(key) || !this.store(key, null)) return;
    this.held.delete(key);
    if (held?.as === 'failed') this.held.set(key, { ...held, replaces: null });
  }

  keys(): string[] {
    const stored = this.guarded((storage) => storage.keys()) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...this.held.keys()])];
  }

  readInTab(key: string): string | null {
    return this.guarded((storage) => storage.ofTab.get(PREFIX + key)) ?? null;
  }

  /** False where the tab's storage is too small for it, or blocked. */
  writeInTab(key: string, text: string): boolean {
    try {
      // First, so that an older text does not come back in place of one that was too large.
      this.storage?.ofTab.set(PREFIX + key, null);
      this.storage?.ofTab.set(PREFIX + key, text);
      return this.storage !== undefined;
    } catch {
      return false;
    }
  }

  onChangeElsewhere(listener: (key: string, text: string | null) => void): void {
    this.storage?.onChange((key, text) => key.startsWith(PREFIX) && listener(key.slice(PREFIX.length), text));
  }

  /** Another tab has written to the key since this tab began to hold its own text for it. */
  private isOvertaken(key: string): boolean {
    const held = this.held.get(key);
    return held !== undefined && held.as !== 'locked' && held.replaces !== this.stored(key);
  }

  private heldAt(key: string): Held | undefined {
    const isWorthKeeping = this.held.get(key)?.as === 'failed' && HOLDS_MOVES.test(key);
    if (!isWorthKeeping && this.isOvertaken(key)) this.held.delete(key);
    return this.held.get(key);
  }

  private stored(key: string): string | null {
    return this.guarded((storage) => storage.get(PREFIX + key)) ?? null;
  }

  private store(key: string, text: string | null): 'stored' | 'full' | undefined {
    return this.guarded((storage) => {
      try {
        storage.set(PREFIX + key, text);
        return 'stored';
      } catch (error) {
        if (error instanceof DOMException && error.name === 'QuotaExceededError') return 'full';
        throw error;
      }
    });
  }

  private guarded<T>(work: (storage: TextStorage) => T): T | undefined {
    try {
      return this.storage && work(this.storage);
    } catch {
      this.onBlocked();
      return undefined;
    }
  }
}

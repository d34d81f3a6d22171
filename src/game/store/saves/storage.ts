// `localStorage` that never throws. What it cannot keep is held in memory, until `retryWrites` finds room.
import { noticeOnce } from '../notices';

const PREFIX = 'four-gallons/';

interface Unsaved {
  readonly text: string | null;
  /** What was stored when the write first failed. Anything else there is another tab's. */
  readonly replaces: string | null;
}

const unsaved = new Map<string, Unsaved>();

let isOff = false;

/** From here on, all is held in memory alone. */
export function switchStorageOff(): void {
  isOff = true;
}

function guarded<T>(work: () => T): T | undefined {
  try {
    return isOff ? undefined : work();
  } catch {
    noticeOnce({ is: 'storage-blocked' });
    return undefined;
  }
}

const readStored = (key: string): string | null => guarded(() => localStorage.getItem(PREFIX + key)) ?? null;

const store = (key: string, text: string | null): 'stored' | 'full' | undefined =>
  guarded(() => {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      return 'stored';
    } catch (error) {
      if (error instanceof DOMException && error.name === 'QuotaExceededError') return 'full';
      throw error;
    }
  });

const isOvertaken = (key: string): boolean =>
  unsaved.has(key) && unsaved.get(key)?.replaces !== readStored(key);

/** Another tab's write is newer than one that failed here. Only moves are worth keeping beside it, for Export. */
function unsavedAt(key: string): Unsaved | undefined {
  if (isOvertaken(key) && !/^(game|daily|assigned|answer)\//.test(key)) unsaved.delete(key);
  return unsaved.get(key);
}

export function readText(key: string): string | null {
  const held = unsavedAt(key);
  return held ? held.text : readStored(key);
}

export const isUnsaved = (key: string): boolean => unsaved.has(key);

/** `null` removes. Says whether the change will outlive the tab. */
export function writeText(key: string, text: string | null): boolean {
  const replaces = (unsavedAt(key) ?? { replaces: readStored(key) }).replaces;
  const isStored = !isOvertaken(key) && store(key, text) === 'stored';
  if (isStored) unsaved.delete(key);
  else unsaved.set(key, { text, replaces });
  return isStored;
}

/** Stops at the first write that fails, so that a long backlog costs one try. Says whether that was for lack of room. */
export function retryWrites(): boolean {
  for (const [key, { text }] of unsaved) {
    if (isOvertaken(key)) continue;
    const outcome = store(key, text);
    if (outcome !== 'stored') return outcome === 'full';
    unsaved.delete(key);
  }
  return false;
}

/** Frees a record's room. A version of it that waits for room goes to the back of the queue. */
export function evict(key: string): void {
  const held = unsavedAt(key);
  if (isOvertaken(key) || !store(key, null) || !held) return;
  unsaved.delete(key);
  unsaved.set(key, { text: held.text, replaces: null });
}

export function keysUnder(folder: string): string[] {
  const stored = guarded(() => Object.keys(localStorage)) ?? [];
  const ours = stored.filter((key) => key.startsWith(PREFIX + folder)).map((key) => key.slice(PREFIX.length));
  const held = [...unsaved.keys()].filter((key) => key.startsWith(folder));
  return [...new Set([...ours, ...held])].filter((key) => unsaved.get(key)?.text !== null);
}

export function onChangeElsewhere(listener: (key: string, text: string | null) => void): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (!isOff && key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), newValue);
  });
}

/** Asks the browser not to clear the saves when it is short of space. Firefox alone would put that to the player. */
export function askForLastingStorage(): void {
  // Without HTTPS there is no `storage`.
  if (!navigator.userAgent.includes('Firefox')) navigator.storage?.persist().catch(() => undefined);
}

// `localStorage` that never throws. What it cannot keep is held in memory until the tab closes.
import { noticeOnce } from '../notices';

const PREFIX = 'four-gallons/';

const unsaved = new Map<string, string | null>();

function guarded<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    const cause = isFull ? 'This browser’s storage is full' : 'This browser is blocking storage';
    noticeOnce(
      'storage',
      `${cause}, so the game cannot save. You can play on, and export your progress from Settings.`,
    );
    return undefined;
  }
}

export function readText(key: string): string | null {
  return (unsaved.has(key) ? unsaved.get(key) : guarded(() => localStorage.getItem(PREFIX + key))) ?? null;
}

/** `null` removes. Says whether the change will outlive the tab. */
export function writeText(key: string, text: string | null): boolean {
  unsaved.set(key, text);
  guarded(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

export function keysUnder(folder: string): string[] {
  const stored = guarded(() => Object.keys(localStorage)) ?? [];
  const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...ours, ...unsaved.keys()])].filter((key) => key.startsWith(folder));
}

export function onChangeElsewhere(listener: (key: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

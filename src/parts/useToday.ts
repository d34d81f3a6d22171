import { useSyncExternalStore } from 'react';
import { localDay, type Day } from '../core/calendar';

/** A timer set for midnight would be late after the device has slept, so it looks at the start of every minute. */
function watchDate(onChange: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function look(): void {
    timer = setTimeout(look, 60_000 - (Date.now() % 60_000));
    onChange();
  }
  look();
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

export function useEachMinute<T>(read: (now: Date) => T): T {
  const readNow = (): T => read(new Date());
  return useSyncExternalStore(watchDate, readNow, readNow);
}

export const useToday = (): Day => useEachMinute(localDay);

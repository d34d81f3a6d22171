import type { Game } from '../game/createGame';
import type { Settings } from '../game/storage/format';

/** A browser that darkens pages itself may not say so, and leaves the pictures' labels dark. Its default ink tells. */
const isForcedDark = (root: HTMLElement): boolean =>
  getComputedStyle(root).color === 'rgb(255, 255, 255)' &&
  !matchMedia('(prefers-color-scheme: dark)').matches;

export function applyTheme({ theme = 'auto', speed = 'normal' }: Partial<Settings>): void {
  const root = document.documentElement;
  root.dataset.speed = speed;
  root.dataset.theme = theme;
  if (isForcedDark(root)) root.dataset.theme = 'darkened';
  // The browser's own bar takes the first colour whose query matches, so a chosen theme settles the queries.
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[data-theme]')) {
    const own = meta.dataset.theme;
    meta.media = theme === 'auto' ? `(prefers-color-scheme: ${own})` : theme === own ? 'all' : 'not all';
  }
}

export function followTheme({ getState, subscribe }: Game): void {
  applyTheme(getState().settings);
  subscribe(({ settings }, before) => settings !== before.settings && applyTheme(settings));
}

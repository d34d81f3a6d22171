import { i18n } from '@lingui/core';
import { useSyncExternalStore } from 'react';
import type { Game } from '../game/createGame';
import { loadCatalogue } from '../locales/catalogue';
import type { Language } from '../notation/options';
import { languageAt, type Page } from './doors/page';

/** Loads the catalogue that the settings ask for, now and at every change. Resolves once there are words to show. */
export function followLanguage({ getState, subscribe }: Game, page: Page): Promise<void> {
  let asked: Language | undefined;
  const firstWords = new Promise<void>((resolve) => i18n.on('change', resolve));
  async function follow(): Promise<void> {
    const language = languageAt(page, getState().settings.language);
    if (language === asked) return;
    asked = language;
    const activate = await loadCatalogue(language);
    if (language !== asked) return;
    const tag = activate();
    // Even the same value would have the whole page's styles worked out again.
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
  }
  // Only a tab that has outlived its version finds no catalogue, and a reload loses nothing.
  subscribe(
    ({ settings }, before) => settings !== before.settings && void follow().catch(() => location.reload()),
  );
  void follow();
  return firstWords;
}

const onNewLanguage = (listener: () => void): (() => void) => i18n.on('change', listener);
const locale = (): string => i18n.locale;

export const useLanguage = (): string => useSyncExternalStore(onNewLanguage, locale, locale);

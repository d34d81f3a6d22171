import { create } from 'zustand';
import type { Puzzle, Unit } from '../../core/puzzle';
import { LEVELS } from '../../levels/path';
import { loadCatalogue } from '../../locales/catalogue';
import { LANGUAGES, type Language } from '../../notation/options';
import { useSession } from './session';
import { useSettings } from './settings';

/** The language whose catalogue is in use. */
export const useLanguage = create<Language>(() => 'en');

function wantedLanguage(): Language {
  const { language } = useSettings.getState();
  if (language !== 'auto') return language;
  return (
    navigator.languages.flatMap((tag) => LANGUAGES.filter((each) => each === tag.split('-')[0]))[0] ?? 'en'
  );
}

/** Resolves once there are words to show. */
export function connectLanguage(): Promise<void> {
  let asked: Language | undefined;
  async function follow(): Promise<void> {
    const language = wantedLanguage();
    if (language === asked) return;
    asked = language;
    const activate = await loadCatalogue(language);
    if (language !== asked) return;
    document.documentElement.lang = activate();
    useLanguage.setState(language, true);
  }
  // Only a tab that has outlived its version finds no catalogue, and a reload loses nothing.
  useSettings.subscribe(() => void follow().catch(() => location.reload()));
  return follow();
}

/** The player's choice. Without one it is litres outside English, but the film's gallons for the briefcase. */
export function useUnit(puzzle?: Puzzle): Unit {
  const chosen = useSettings(({ unit, unitChosen }) => (unitChosen || unit === 'litres' ? unit : undefined));
  const isEnglish = useLanguage((language) => language === 'en');
  // An assignment keeps to one unit throughout.
  const isAlone = useSession(({ setup }) => !setup.assignment);
  const isFilm = isAlone && puzzle?.notation === LEVELS[0].notation;
  return chosen ?? (isEnglish || isFilm ? 'gallons' : 'litres');
}

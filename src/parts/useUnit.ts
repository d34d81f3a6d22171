import { i18n } from '@lingui/core';
import type { Puzzle, Unit } from '../core/puzzle';
import { LEVELS } from '../levels/path';
import { useSession, useSettings } from './useGame';

/**
 * The player's choice.
 * Without one it is gallons in English and in the first level, as in the film, and otherwise litres.
 */
export function useUnit(puzzle?: Puzzle): Unit {
  const chosen = useSettings(({ unit, unitChosen }) => (unitChosen || unit === 'litres' ? unit : undefined));
  // An assignment keeps to one unit throughout.
  const isAlone = useSession(({ setup }) => !setup.assignment);
  const isFilm = isAlone && puzzle?.notation === LEVELS[0].notation;
  return chosen ?? (i18n.locale === 'en' || isFilm ? 'gallons' : 'litres');
}

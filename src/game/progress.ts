// What the player has done and chosen, as the screens read it. Games are too many to hold, and are loaded when needed.
import type { Day } from '../core/calendar';
import type { Fields } from '../core/puzzle';
import type { Best } from '../core/score';
import type { Draft, FirstAttempt, Help, Pupil, Settings } from './storage/format';

/** By puzzle. A daily's result is also under `dailyName`. */
export type Results = ReadonlyMap<string, Best>;

export interface Progress {
  readonly results: Results;
  readonly help: ReadonlyMap<string, Help>;
  readonly firstAttempts: ReadonlyMap<Day, FirstAttempt>;
  /** Each pupil's work on each assignment that was opened in this browser. */
  readonly pupils: ReadonlyMap<string, Pupil>;
  /** The levels that are being copied from other games, by kind of puzzle. */
  readonly copies: ReadonlyMap<string, { readonly fields: Fields }>;
  readonly draft?: Draft;
  /** As they are stored, without a link's language or unit. */
  readonly settings: Settings;
  /** The link options that the player has overruled in Settings. */
  readonly overruled?: readonly string[];
  /** The kinds of puzzle whose first instruction the player no longer needs. */
  readonly learned?: readonly string[];
}

const DAILY = 'daily=';

export const dailyName = (day: Day): string => DAILY + day;

export const isDailyName = (name: string): boolean => name.startsWith(DAILY);

/** A future date can be won, and counts from its day. */
export const solvedDays = (results: Results, today: Day): Day[] =>
  [...results.keys()]
    .filter(isDailyName)
    .map((name) => name.slice(DAILY.length))
    .filter((day) => day <= today);

// Everything here, and each engine's `draw`, is frozen: a change would give past dates other puzzles.
import { dayNumber, weekdayOf, type Day } from '../core/calendar';
import { invent, type ParRange } from '../core/invent';
import { hashText, seededRandom } from '../core/random';
import { engineFor } from './engines';
import type { AnyPuzzle, KindName } from './kinds';

/** Monday first. The ranges do not overlap, so a puzzle can only ever fall on one weekday. */
const WEEK: readonly (readonly [KindName, ParRange])[] = [
  ['jugs', [5, 6]],
  ['jugs', [7, 7]],
  ['hanoi', [8, 8]],
  ['jugs', [9, 9]],
  ['jugs', [10, 11]],
  ['hanoi', [12, 13]],
  ['jugs', [14, 18]],
];

/** A puzzle's hash allows it in one week of every 53, which rules out a repeat within a year. */
const WEEKS_IN_CYCLE = 53;

export function dailyPuzzle(day: Day): AnyPuzzle {
  const [kind, par] = WEEK[weekdayOf(day)];
  const week = Math.floor(dayNumber(day) / WEEK.length);
  const isInSeason = ({ notation }: AnyPuzzle): boolean => (hashText(notation) - week) % WEEKS_IN_CYCLE === 0;
  return invent(engineFor(kind), seededRandom(day), par, isInSeason);
}

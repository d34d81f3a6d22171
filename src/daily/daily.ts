// This folder is frozen, and shares no code with the solvers: any change would give past dates other puzzles.
import { addDays, dayNumber, weekdayOf, type Day } from '../core/calendar';
import { drawHanoi, drawJugs, type Draw, type Random } from './draws';

/** Monday first, each with its range of par. The ranges do not overlap, so a puzzle falls on one weekday only. */
const WEEK: readonly (readonly [(random: Random) => Draw, number, number])[] = [
  [drawJugs, 5, 6],
  [drawJugs, 7, 7],
  [drawHanoi, 8, 8],
  [drawJugs, 9, 9],
  [drawJugs, 10, 11],
  [drawHanoi, 12, 13],
  [drawJugs, 14, 18],
];

/** A puzzle's hash allows it in one week of every 53, which rules out a repeat within a year. */
const WEEKS_IN_CYCLE = 53;

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** A Weyl sequence through MurmurHash3's finaliser: integers only, so every device draws the same. */
function randomOf(day: Day): Random {
  let state = hashOf(day);
  return (least, most) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return least + (((mixed ^ (mixed >>> 16)) >>> 0) % (most - least + 1));
  };
}

/** True where a run of two to six moves comes three times in a row. */
const repeats = (route: readonly string[]): boolean => /((?:\d\d ){2,6})\1\1/.test(`${route.join(' ')} `);

const isInSeason = (notation: string, day: Day): boolean =>
  (hashOf(notation) - Math.floor(dayNumber(day) / WEEK.length)) % WEEKS_IN_CYCLE === 0;

export function dailyNotation(day: Day): string {
  const [draw, least, most] = WEEK[weekdayOf(day)];
  const random = randomOf(day);
  for (;;) {
    const { notation, findRoute } = draw(random);
    const route = isInSeason(notation, day) ? findRoute(most) : [];
    if (route.length >= least && !repeats(route)) return notation;
  }
}

/** The date, within the 53 weeks that end on `latest`, whose daily this puzzle is. */
export function dayOfDaily(notation: string, latest: Day): Day | undefined {
  return Array.from({ length: WEEKS_IN_CYCLE * WEEK.length }, (_, back) => addDays(latest, -back)).find(
    (day) => isInSeason(notation, day) && dailyNotation(day) === notation,
  );
}

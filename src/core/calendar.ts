/** A calendar date as `2026-12-25`. It names a day, not an instant, so no time zone or clock change moves it. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Days since 1970-01-01. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS;

export const addDays = (day: Day, days: number): Day =>
  new Date((dayNumber(day) + days) * DAY_MS).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && addDays(text, 0) === text;

export const localDay = (now: Date): Day =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);

/** Until the local midnight, also on a day when the clocks change. */
export function minutesUntilTomorrow(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

/** The game's first daily has the number 1. Earlier dates can be played, and have none. */
export function numberOfDaily(day: Day): number | undefined {
  const number = dayNumber(day) - dayNumber('2026-12-24');
  return number > 0 ? number : undefined;
}

/** Monday is 0. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

export function longestStreak(solved: readonly Day[]): number {
  const streaks = new Map<Day, number>();
  for (const day of solved.toSorted()) streaks.set(day, (streaks.get(addDays(day, -1)) ?? 0) + 1);
  return [...streaks.values()].reduce((a, b) => Math.max(a, b), 0);
}

/** Solved days in a row. Today still being open does not break the run. */
export function streakUpTo(today: Day, isSolved: (day: Day) => boolean): number {
  const last = isSolved(today) ? today : addDays(today, -1);
  let streak = 0;
  while (isSolved(addDays(last, -streak))) streak++;
  return streak;
}

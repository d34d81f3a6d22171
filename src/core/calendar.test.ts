import { afterEach, expect, test, vi } from 'vitest';
import {
  addDays,
  isDay,
  localDay,
  longestStreak,
  streakUpTo,
  weekdayOf,
  minutesUntilTomorrow,
  numberOfDaily,
} from './calendar';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/New_York', '2027-03-15T00:10:00-04:00', '2027-03-15'],
  ['America/New_York', '2027-11-07T23:50:00-05:00', '2027-11-07'],
  ['Pacific/Kiritimati', '2026-12-25T10:30:00Z', '2026-12-26'],
  ['Pacific/Pago_Pago', '2026-12-25T10:30:00Z', '2026-12-24'],
])('in %s, %s is on %s', (zone, instant, day) => {
  vi.stubEnv('TZ', zone);
  expect(localDay(new Date(instant))).toBe(day);
});

test('days follow the calendar', () => {
  expect([addDays('2028-02-28', 1), addDays('2027-01-01', -1), weekdayOf('2026-12-21')]).toEqual([
    '2028-02-29',
    '2026-12-31',
    0,
  ]);
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1'].map(isDay)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a streak survives until a whole day is missed', () => {
  const solved = new Set(['2026-12-27', '2026-12-30', '2026-12-31', '2027-01-01']);
  expect(
    ['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakUpTo(today, (day) => solved.has(day))),
  ).toEqual([3, 3, 0]);
});

test('the best streak is the longest run, in whatever order the days come', () => {
  expect(longestStreak(['2027-01-01', '2026-12-30', '2027-01-05', '2026-12-31', '2027-01-04'])).toBe(3);
  expect(longestStreak([])).toBe(0);
});

test('dailies are numbered from the game’s first day', () => {
  expect(['2026-12-24', '2026-12-25', '2027-01-01'].map(numberOfDaily)).toEqual([undefined, 1, 8]);
});

test('the wait for the next daily ends at the local midnight', () => {
  const times = [new Date(2027, 0, 31, 12), new Date(2027, 0, 31, 23, 59, 30)];
  expect(times.map(minutesUntilTomorrow)).toEqual([720, 1]);
});

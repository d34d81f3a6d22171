import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays } from '../core/calendar';
import { solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { dailyNotation, dayOfDaily } from './daily';

const drawn = new Map();

/** Two tests read the same years, and a draw takes milliseconds. */
function notationOf(day) {
  if (!drawn.has(day)) drawn.set(day, dailyNotation(day));
  return drawn.get(day);
}

// These have been played. If one changes, mend the code and not this list.
test.each([
  ['1969-07-20', 'jugs=11,18 goal=6'],
  ['2026-12-21', 'jugs=3,5,17 goal=B1,C5'],
  ['2026-12-22', 'jugs=8,15,19 goal=9'],
  ['2026-12-23', 'hanoi=5 pegs=4 start=AADDD goal=BAABA'],
  ['2026-12-24', 'jugs=5,10,12 goal=B1,C7'],
  ['2026-12-25', 'jugs=12,15,16 goal=B4,C5'],
  ['2026-12-26', 'hanoi=6 pegs=4 start=BBABDC'],
  ['2026-12-27', 'jugs=17,12,5 goal=6 start=17,0,0 tap=no'],
  ['2028-02-29', 'jugs=3,7,15 goal=B1,C12'],
  ['2040-01-01', 'jugs=4,8,17 goal=B1,C10'],
])('the puzzle of %s is %s for ever', (day, notation) => {
  expect(dailyNotation(day)).toBe(notation);
});

test('three years of dailies are solvable, never trivial, harder through each week, and not repeated within a year', () => {
  const lastSeen = new Map();
  let parBefore = 0n;
  for (let index = 0; index < 157 * 7; index++) {
    const notation = notationOf(addDays('2026-12-21', index));
    const puzzle = puzzleOf(notation);
    expect(puzzle.notation).toBe(notation);
    const par = solutionOf(puzzle).length;
    expect(par).toBeGreaterThan(index % 7 === 0 ? 4n : parBefore);
    expect(index - (lastSeen.get(puzzle.notation) ?? -Infinity)).toBeGreaterThan(366);
    lastSeen.set(puzzle.notation, index);
    parBefore = par;
  }
});

// Each is the start of the SHA-256 of what release 1.0.0 gave for that year, a puzzle to a line.
test.each([
  [2024, '459ae850dc376b5d'],
  [2025, '0ccba8ea7c76a831'],
  [2026, '98486ce74c4f1273'],
  [2027, '736d95006459a13a'],
  [2028, '83c6fbb5ceb76896'],
  [2029, 'c8097f66f5c12abe'],
  [2030, '0514231de7c7c7d4'],
  [2031, '1bf2ba248974e5bf'],
  [2032, '019ab41b4398ca5e'],
  [2033, 'aaba3bb3367243c3'],
  [2034, '66327be4b8f42f5b'],
  [2035, 'c87e46323679d658'],
])('every day of %i keeps its puzzle', (year, hash) => {
  const days = Array.from({ length: 366 }, (_, index) => addDays(`${year}-01-01`, index));
  const puzzles = days.filter((day) => day.startsWith(String(year))).map(notationOf);
  expect(createHash('sha256').update(puzzles.join('\n')).digest('hex').slice(0, 16)).toBe(hash);
});

test('a daily is known by its puzzle for a year, and not before its day', () => {
  const days = ['2026-12-24', '2026-12-25', '2027-12-25'];
  expect(days.map((latest) => dayOfDaily('jugs=12,15,16 goal=B4,C5', latest))).toEqual([
    undefined,
    '2026-12-25',
    '2026-12-25',
  ]);
});

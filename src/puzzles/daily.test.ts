import { expect, test } from 'vitest';
import { addDays } from '../core/calendar';
import { dailyPuzzle } from './daily';
import { solutionOf } from './testing';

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
  expect(dailyPuzzle(day).notation).toBe(notation);
});

test('three years of dailies are solvable, never trivial, harder through each week, and not repeated within a year', () => {
  const lastSeen = new Map();
  let parBefore = 0n;
  for (let index = 0; index < 157 * 7; index++) {
    const puzzle = dailyPuzzle(addDays('2026-12-21', index));
    const par = solutionOf(puzzle).length;
    expect(par).toBeGreaterThan(index % 7 === 0 ? 4n : parBefore);
    expect(index - (lastSeen.get(puzzle.notation) ?? -Infinity)).toBeGreaterThan(366);
    lastSeen.set(puzzle.notation, index);
    parBefore = par;
  }
});

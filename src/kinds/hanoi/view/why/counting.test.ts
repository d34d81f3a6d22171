import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadsTo } from '../../../../core/puzzle';
import { nextMove } from '../../../../core/solution';
import { fewestMoves, hanoiPuzzles, seeded } from '../../../testing';
import { HanoiPuzzle, topDisc } from '../../rules';
import {
  describeSeconds,
  digitTurnedOn,
  firstCount,
  followsCounter,
  isOn,
  plainTower,
  solutionOf,
  universeAges,
} from './counting';

function expectCounted(puzzle, pick) {
  const solution = solutionOf(puzzle);
  const played = pick % solution.length;
  const count = firstCount(puzzle) + played;
  const before = solution.positionAfter(played);
  const move = nextMove(solution, played);
  const digit = digitTurnedOn(count + 1n);
  expect(puzzle.isSolved(solution.positionAfter(solution.length))).toBe(true);
  expect(leadsTo(puzzle, before, move, solution.positionAfter(played + 1n))).toBe(true);
  expect(topDisc(before, move[0])).toBe(digit);
  expect([isOn(count, digit), isOn(count + 1n, digit)]).toEqual([false, true]);
}

const picks = fc.bigInt(0n, 2n ** 64n);

test('at any step of any tower, the digit that turns on is the disc that moves', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 64 }), picks, (discs, pick) => {
      expect(solutionOf(plainTower(discs)).length).toBe(2n ** BigInt(discs) - 1n);
      expectCounted(plainTower(discs), pick);
    }),
    seeded(300),
  );
});

test('so it is on a shortest way from scattered discs to a tower, or back', () => {
  fc.assert(
    fc.property(hanoiPuzzles(3, 5), fc.boolean(), picks, ({ start, goal }, isBack, pick) => {
      const tower = goal.map(() => goal[0]);
      const puzzle = isBack ? new HanoiPuzzle(3, tower, start) : new HanoiPuzzle(3, start, tower);
      fc.pre(followsCounter(puzzle));
      expect(Number(solutionOf(puzzle).length)).toBe(fewestMoves(puzzle));
      expectCounted(puzzle, pick);
    }),
    seeded(200),
  );
});

test('64 discs take 42 times the age of the universe', () => {
  expect(universeAges(2n ** 64n - 1n)).toBe(42);
});

test.each([
  [1, '1 second'],
  [10, '17 minutes'],
  [20, '12 days'],
  [40, '34,841 years'],
  [64, '585 billion years'],
])('%i discs take %s', (discs, time) => {
  expect(describeSeconds(2n ** BigInt(discs) - 1n)).toBe(time);
});

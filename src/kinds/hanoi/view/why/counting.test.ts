import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadsTo } from '../../../../core/puzzle';
import { nextMove } from '../../../../core/solution';
import { seeded } from '../../../testing';
import { HanoiPuzzle, topDisc } from '../../rules';
import { describeSeconds, digitTurnedOn, isOn, solutionOf, towerOf } from './counting';

test('at any step of any tower, the digit that turns on is the disc that moves', () => {
  const pegs = fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 64 }),
      pegs,
      fc.bigInt(0n, 2n ** 64n),
      (discs, [from, to], pick) => {
        const tower = towerOf(new HanoiPuzzle(3, [from], [to]), discs);
        const solution = solutionOf(tower);
        const played = pick % solution.length;
        const before = solution.positionAfter(played);
        const move = nextMove(solution, played);
        const digit = digitTurnedOn(played + 1n);
        expect(solution.length).toBe(2n ** BigInt(discs) - 1n);
        expect(tower.isSolved(solution.positionAfter(solution.length))).toBe(true);
        expect(leadsTo(tower, before, move, solution.positionAfter(played + 1n))).toBe(true);
        expect(topDisc(before, move[0])).toBe(digit);
        expect([isOn(played, digit), isOn(played + 1n, digit)]).toEqual([false, true]);
      },
    ),
    seeded(300),
  );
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

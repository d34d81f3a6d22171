import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeOf } from '../../../core/puzzle';
import { puzzleOf } from '../../../notation/notation';
import { engineFor, solve } from '../../engines';
import { allMoves, jugPuzzles, seeded, solutionOf } from '../../testing';
import { textOf } from '../../text';
import { amountsOf, sumOf } from '../rules';

test.each([
  ['3 5 4', 'You fill B twice: 2 × 5 = 10. You pour off a full A twice: 2 × 3 = 6. So 10 − 6 = 4.'],
  ['4 7 5', 'You fill A 3 times: 3 × 4 = 12. You pour off a full B once: that is 7. So 12 − 7 = 5.'],
  ['3 11 6', 'You fill A twice: 2 × 3 = 6.'],
  [
    'jugs=3,5 goal=4 start=2,0',
    'You start with 2. You fill B once: that is 5. You pour off a full A once: that is 3. So 2 + 5 − 3 = 4.',
  ],
  ['jugs=3,5 goal=4 start=0,1', 'You start with 1. You fill A once: that is 3. So 1 + 3 = 4.'],
  ['3 5 5', undefined],
  ['jugs=3,5 goal=A3,B5 start=0,2', undefined],
  ['jugs=6,10,15 goal=7', undefined],
  ['hanoi=3', undefined],
])('the sum behind %s', (notation, words) => {
  const puzzle = puzzleOf(notation);
  const plan = engineFor(puzzle.kind).plan?.(puzzle, solutionOf(puzzle));
  expect(plan && textOf(puzzle).plan?.(plan)).toBe(words);
});

test('a sum adds up to the goal, and counts the solution’s own whole fills', () => {
  fc.assert(
    fc.property(jugPuzzles({ jugs: [2, 2], largest: 40 }), (puzzle) => {
      fc.pre(solve(puzzle).status === 'solved');
      const solution = solutionOf(puzzle);
      const plan = engineFor(puzzle.kind).plan?.(puzzle, solution);
      fc.pre(plan !== undefined);
      const { held, filled, fills, takings, result } = plan;
      const drawn = allMoves(solution).flatMap(([from, to], step) =>
        from === 'T' ? [[placeOf(to), solution.positionAfter(BigInt(step))[placeOf(to)]]] : [],
      );
      expect(drawn).toEqual(Array.from({ length: fills }, () => [filled, 0]));
      expect(held).toBe(sumOf(puzzle.start));
      expect(held + fills * puzzle.capacities[filled] - takings * puzzle.capacities[1 - filled]).toBe(result);
      expect(amountsOf(puzzle.goal)).toContain(result);
    }),
    seeded(300),
  );
});

test('every amount that two empty jugs measure has its sum', () => {
  for (let small = 2; small < 12; small++) {
    for (let goal = 1; goal < 13; goal++) {
      const puzzle = puzzleOf(`${small} 13 ${goal}`);
      expect(engineFor(puzzle.kind).plan?.(puzzle, solutionOf(puzzle))?.result).toBe(
        goal === small ? undefined : goal,
      );
    }
  }
});

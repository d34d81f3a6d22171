import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../notation/notation';
import { choices, jugPuzzles, seeded, wander } from '../testing';
import { textOf } from '../text';
import { JugPuzzle, sumOf } from './rules';

test('a pour conserves water, and stops when one jug is empty or the other full', () => {
  fc.assert(
    fc.property(jugPuzzles(), choices, (puzzle, picks) => {
      const history = wander(puzzle, picks);
      expect(history.every(({ position }) => puzzle.isPosition(position))).toBe(true);
      const pours = history
        .map((step, index) => ({ ...step, before: history[index - 1]?.position }))
        .filter(({ move }) => /^[A-H]{2}$/.test(move));
      for (const { move, before, position } of pours) {
        const from = move.charCodeAt(0) - 65;
        const to = move.charCodeAt(1) - 65;
        expect(sumOf(position)).toBe(sumOf(before));
        expect(position).not.toEqual(before);
        expect(position[from] === 0 || position[to] === puzzle.capacities[to]).toBe(true);
      }
    }),
    seeded(200),
  );
});

test.each([
  [[0, 5], 'TB', 'B is already full.'],
  [[3, 5], 'AB', 'B is already full.'],
  [[0, 5], 'AX', 'A is already empty.'],
  [[0, 2], 'AB', 'A is empty: nothing to pour.'],
])('at %j, %s changes nothing and says so', (position, move, reason) => {
  const puzzle = puzzleOf('3 5 4');
  const { error } = puzzle.play(position, move);
  expect([error.isIdle, textOf(puzzle).refusal(error)]).toEqual([true, reason]);
});

test.each(['AA', 'AC', 'CA', 'TX', 'XA', 'AT'])('%s is no move', (move) => {
  const played = puzzleOf('3 5 4').play([1, 1], move);
  expect(played.ok).toBe(false);
  expect(played.error.isIdle).toBeUndefined();
});

test('without a tap nothing is filled or emptied', () => {
  const puzzle = puzzleOf('jugs=3,5 goal=4 start=1,1 tap=no');
  expect(puzzle.moves).toEqual(['AB', 'BA']);
  expect(['TA', 'AX'].map((move) => puzzle.play([1, 1], move).ok)).toEqual([false, false]);
});

test.each([[[-1, 0]], [[4, 0]], [[0.5, 0]], [[0]]])('jugs of 3 and 5 cannot be made to hold %j', (start) => {
  expect(() => new JugPuzzle([3, 5], { type: 'any', amount: 4 }, start)).toThrow(RangeError);
});

test('in the classroom, 2 in B does not win', () => {
  const puzzle = puzzleOf('jugs=4,3 goal=A2');
  expect([puzzle.isSolved([4, 2]), puzzle.isSolved([2, 0])]).toEqual([false, true]);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../../notation/notation';
import { hanoiPuzzles, seeded, solutionOf } from '../../testing';
import { turnsAt } from '../calls';
import { describeTurn, lineOf, listingOf } from './listings';

const turnsOf = (puzzle) =>
  Array.from({ length: Number(solutionOf(puzzle).length) + 1 }, (_, step) =>
    turnsAt(puzzle.start, puzzle.goal, BigInt(step)),
  ).flat();

const lineRun = (frame) => listingOf(frame.call).lines[lineOf(frame)];

test('two discs take three calls, each with its return', () => {
  expect(turnsOf(puzzleOf('hanoi=2')).map(describeTurn)).toEqual([
    'Call: move 2 discs from A to C.',
    'Call: move 1 disc from A to B.',
    'Carry disc 1 from A to B.',
    'Return from: move 1 disc from A to B.',
    'Carry disc 2 from A to C.',
    'Call: move 1 disc from B to C.',
    'Carry disc 1 from B to C.',
    'Return from: move 1 disc from B to C.',
    'The first call returns: all done.',
  ]);
});

test('a disc that is in place has a call and a line of its own', () => {
  const { start, goal } = puzzleOf('hanoi=4 start=ABBA');
  expect(turnsAt(start, goal, 1n)[0].stack.map(lineRun)).toEqual([
    'gather(n − 1, spare)',
    'if disc n is in place: gather(n − 1, to) and stop',
    'if disc n is in place: gather(n − 1, to) and stop',
    'if n = 1: carry disc 1 if need be, and stop',
  ]);
});

test('the stack changes by one call at a time, and each call is the one that its caller’s line names', () => {
  fc.assert(
    fc.property(hanoiPuzzles(3, 6), (puzzle) => {
      let depth = 0;
      for (const { is, stack } of turnsOf(puzzle)) {
        depth += { call: 1, return: -1, move: 0, finish: 0 }[is];
        expect(stack).toHaveLength(depth);
        expect(is !== 'move' || lineRun(stack.at(-1)).includes('carry')).toBe(true);
        for (const [index, { call }] of stack.slice(1).entries()) {
          expect(lineRun(stack[index])).toContain(`${listingOf(call).heading.split('(')[0]}(n − 1`);
          expect(call.discs).toBe(stack[index].call.discs - 1);
        }
      }
      expect(depth).toBe(1);
    }),
    seeded(60),
  );
});

import { expect, test } from 'vitest';
import { puzzleOf } from '../notation/notation';
import { nearMissOf } from './text';

test.each([
  ['jugs=4,3 goal=A2', [4, 2], 'You have 2 in B, but the goal wants it in A.'],
  ['jugs=4,7,9 goal=A2,B2', [2, 7, 2], 'You have 2 in C, but the goal wants it in B.'],
  ['jugs=4,7,9 goal=A1,B2', [2, 1, 0], 'You have 1 in B, but the goal wants it in A.'],
  ['hanoi=3', [1, 1, 1], 'The tower is on B, but the goal wants it on C.'],
  ['hanoi=3 start=BCA', [0, 0, 0], 'The tower is on A, but the goal wants it on C.'],
])('%s at %j is a near miss', (notation, position, line) => {
  expect(nearMissOf(puzzleOf(notation), position)).toBe(line);
});

test.each([
  ['jugs=4,3 goal=A2', [2, 2]],
  ['jugs=4,3 goal=A2', [1, 3]],
  ['jugs=4,3 goal=A0 start=1,1', [2, 0]],
  ['jugs=4,7,9 goal=A2,B2', [2, 7, 0]],
  ['jugs=4,7,9 goal=A2,B2', [4, 7, 2]],
  ['jugs=3,5 goal=total4', [3, 4]],
  ['hanoi=3', [0, 0, 0]],
  ['hanoi=3', [2, 2, 2]],
  ['hanoi=3', [1, 1, 0]],
  ['hanoi=3 goal=ABC', [1, 1, 1]],
])('%s at %j is none', (notation, position) => {
  expect(nearMissOf(puzzleOf(notation), position)).toBeUndefined();
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { hint, solve as solveText } from '../../../library';
import { seeded } from '../../testing';
import { TubePuzzle } from '../rules';
import { poursFrom, tubePuzzles } from '../testing';
import { HIDDEN, topOf, tubeOf, unitsOf } from '../tube';
import { tubeSolver } from './solver';

const showsHidden = (position) => position.some((tube) => topOf(tube) === HIDDEN);

function canUncover(puzzle) {
  const reached = new Map([[puzzle.start.join(), puzzle.start]]);
  for (const position of reached.values()) {
    if (showsHidden(position)) return true;
    for (const { after } of poursFrom(puzzle, position)) reached.set(after.join(), after);
  }
  return false;
}

test.each(['water', 'balls'])(
  'with %s, the moves end by uncovering a unit, and are none only where none can',
  (rule) => {
    const size = { colours: [2, 3], depth: [2, 4], spare: [0, 1], extra: [0, 1], areEqual: false, rule };
    fc.assert(
      fc.property(tubePuzzles(size), ({ start, sizes }) => {
        const covered = start.map((tube) => tubeOf(unitsOf(tube).fill(HIDDEN, 0, -2)));
        const puzzle = new TubePuzzle(covered, sizes, { rule });
        fc.pre(puzzle.hasHidden);
        const { status, moves } = tubeSolver(puzzle)(covered);
        expect([status, moves.length > 0]).toEqual(['hidden', canUncover(puzzle)]);
        let position = covered;
        for (const [step, move] of moves.entries()) {
          position = unwrap(puzzle.play(position, move));
          expect(showsHidden(position)).toBe(step === moves.length - 1);
        }
      }),
      seeded(30),
    );
  },
);

test('the library gives the same moves every time, and a solution once the rest is certain', () => {
  const open = 'tubes=???B,???C,??RR,0,0';
  expect(hint(open)).toMatchObject({ status: 'hidden', moves: [expect.stringMatching(/^[ABC]D$/)] });
  expect(solveText(open)).toEqual(hint(open));
  expect(solveText('tubes=??B,RBB,0')).toMatchObject({
    status: 'solved',
    count: solveText('tubes=RRB,RBB,0').count,
  });
});

test('a dead end is not called impossible, and a unit that has come up must be named', () => {
  expect(hint('tubes=??R,??B')).toMatchObject({ status: 'hidden', moves: [] });
  expect(hint('tubes=??R,??B,0 moves=AC')).toMatchObject({
    status: 'invalid',
    reason: expect.stringContaining('tube A'),
  });
});

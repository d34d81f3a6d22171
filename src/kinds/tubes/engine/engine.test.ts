import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../core/engine';
import { invent } from '../../../core/invent';
import { seededRandom } from '../../../core/random';
import { puzzleOf } from '../../../notation/notation';
import { engineFor, solve } from '../../engines';
import { expectShortest, seeded } from '../../testing';
import { leastMoves } from '../rules';
import { fewestPours, poursFrom, tubePuzzles } from '../testing';
import { deal } from './deal';
import { tubesEngine } from './index';
import { search } from './solver';

const SIZES = [
  ['small', { colours: [2, 4], depth: [2, 4], spare: [0, 3] }, 200],
  ['deep', { colours: [2, 4], depth: [5, 6], spare: [1, 1] }, 100],
  ['wide', { colours: [5, 7], depth: [3, 4], spare: [1, 1] }, 100],
  ['roomy', { colours: [4, 5], depth: [3, 4], spare: [2, 2] }, 20],
];

test.each(SIZES)(
  '%s puzzles take as many moves as in a breadth-first search, or are as impossible',
  (_, size, runs) => {
    fc.assert(
      fc.property(tubePuzzles(size), (puzzle) => expectShortest(puzzle, fewestPours(puzzle))),
      seeded(runs),
    );
  },
);

test('a pour lowers the bound by one or leaves it, and it is 0 only at the goal', () => {
  fc.assert(
    fc.property(tubePuzzles({ colours: [2, 6], depth: [2, 6], spare: [0, 3] }), (puzzle) => {
      const bound = leastMoves(puzzle.start);
      const drops = poursFrom(puzzle, puzzle.start).map(({ after }) => bound - leastMoves(after));
      expect(drops.filter((drop) => drop !== 0 && drop !== 1)).toEqual([]);
      expect(bound === 0).toBe(puzzle.isSolved(puzzle.start));
    }),
    seeded(300),
  );
});

test('at the largest sizes, the best pour leads to a position exactly one move nearer', () => {
  const random = seededRandom('largest');
  for (const [depth, spare] of [
    [2, 4],
    [4, 2],
    [4, 4],
    [6, 3],
  ]) {
    const puzzle = deal(random, 14, depth, spare);
    const onwards = poursFrom(puzzle, puzzle.start).flatMap(
      ({ after }) => solve(puzzle, after).solution?.length ?? [],
    );
    expectShortest(puzzle, Math.min(...onwards.map(Number)) + 1);
  }
});

test('it gives up at its limit, and calls nothing impossible that it has not searched to the end', () => {
  const stuck = puzzleOf('tubes=VMRP,LCOO,LCVR,GYVG,GLMY,PCBY,MMBB,BROP,PYLV,GORC,0');
  const { end, visited } = search(stuck.start, 4);
  expect(end).toBe('exhausted');
  expect(engineFor('tubes').solverFor(stuck)(stuck.start, undefined, visited - 1)).toEqual({
    status: 'too-large',
    limit: visited - 1,
  });
  expect(solve(stuck)).toEqual({ status: 'impossible', obstacle: { is: 'no-room' } });
  expect(solve(puzzleOf('tubes=RB,BR'))).toEqual({ status: 'impossible', obstacle: { is: 'no-move' } });
});

const nearestTo = (notation) => engineFor('tubes').nearest(puzzleOf(notation)).notation;

test('the nearest puzzle to an impossible one has as few more empty tubes as will do', () => {
  expect(nearestTo('tubes=XB,BX')).toBe('tubes=XB,BX,0');
  const full = 'tubes=VMRP,LCOO,LCVR,GYVG,GLMY,PCBY,MMBB,BROP,PYLV,GORC';
  expect(nearestTo(full)).toBe(`${full},0,0`);
});

test('of two plain tubes, the emptier is poured', () => {
  expect(solve(puzzleOf('tubes=RRR,R,BBBB')).solution.movesAfter(0n, 1)).toEqual(['BA']);
});

test.each(DIFFICULTIES)('a fresh %s puzzle has a par in its range', (difficulty) => {
  const puzzle = invent(tubesEngine, seededRandom(difficulty), difficulty);
  const [least, most] = tubesEngine.recipes[difficulty].par;
  expect(Number(solve(puzzle).solution.length)).toSatisfy((par) => par >= least && par <= most);
});

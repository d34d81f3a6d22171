import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../core/engine';
import { invent } from '../../../core/invent';
import { seededRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { puzzleOf } from '../../../notation/notation';
import { engineFor, solve } from '../../engines';
import { expectShortest, seeded } from '../../testing';
import { leastMoves } from '../bound';
import { readTubePuzzle } from '../notation';
import { fewestPours, poursFrom, tubePuzzles } from '../testing';
import { deal } from './deal';
import { search } from './search';
import { tubesEngine } from './index';

const SIZES = [
  ['small', { colours: [2, 4], depth: [2, 4], spare: [0, 3] }, 200],
  ['deep', { colours: [2, 4], depth: [5, 6], spare: [1, 1] }, 100],
  ['wide', { colours: [5, 7], depth: [3, 4], spare: [1, 1] }, 100],
  ['roomy', { colours: [4, 5], depth: [3, 4], spare: [2, 2] }, 20],
  ['very deep', { colours: [2, 3], depth: [7, 8], spare: [1, 1] }, 30],
  ...['water', 'balls'].flatMap((rule) => [
    [`unequal ${rule}`, { colours: [2, 3], depth: [1, 4], spare: [0, 3], areEqual: false, rule }, 150],
    [`shared-colour ${rule}`, { colours: [2, 3], depth: [2, 3], spare: [1, 2], extra: [1, 2], rule }, 60],
    [
      `unequal shared-colour ${rule}`,
      { colours: [2, 2], depth: [1, 4], spare: [0, 2], extra: [1, 2], areEqual: false, rule },
      100,
    ],
  ]),
  ['small ball', { colours: [2, 4], depth: [2, 4], spare: [0, 2], rule: 'balls' }, 100],
  ['roomy ball', { colours: [3, 4], depth: [2, 3], spare: [3, 3], rule: 'balls' }, 30],
  [
    'roomy unequal ball',
    { colours: [2, 3], depth: [2, 3], spare: [4, 4], areEqual: false, rule: 'balls' },
    20,
  ],
  ['wide ball', { colours: [5, 7], depth: [3, 4], spare: [1, 1], rule: 'balls' }, 60],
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

test.each(['water', 'balls'])(
  'a move of %s changes the bound by at most one, and it is 0 at the goal',
  (rule) => {
    const size = { colours: [2, 6], depth: [1, 8], spare: [0, 3], extra: [0, 2], areEqual: false, rule };
    fc.assert(
      fc.property(tubePuzzles(size), (puzzle) => {
        const bound = leastMoves(puzzle, puzzle.start);
        const changes = poursFrom(puzzle, puzzle.start).map(({ after }) => leastMoves(puzzle, after) - bound);
        expect(changes.filter((change) => Math.abs(change) > 1)).toEqual([]);
        expect(puzzle.isSolved(puzzle.start) && bound !== 0).toBe(false);
      }),
      seeded(200),
    );
  },
);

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
  const stuck = unwrap(readTubePuzzle({ tubes: 'VMRP,LCOO,LCVR,GYVG,GLMY,PCBY,MMBB,BROP,PYLV,GORC,0' }));
  const { end, visited } = search(stuck, stuck.start);
  expect(end).toBe('exhausted');
  expect(engineFor('tubes').solverFor(stuck)(stuck.start, undefined, visited - 1)).toEqual({
    status: 'too-large',
    limit: visited - 1,
  });
  expect(solve(stuck)).toEqual({ status: 'impossible', obstacle: { is: 'no-room' } });
  expect(solve(puzzleOf('tubes=RB,BR'))).toEqual({ status: 'impossible', obstacle: { is: 'no-move' } });
});

test('it does not lose itself among the dead ends that follow one poor move', () => {
  const puzzle = puzzleOf(
    'tubes=OLBL,OGYT,GBYT,LTLB,CRRC,LGCC,GGRT,LBOR,OGGL,TCCO,BOTY,YBGY,RYCB,RLOB,ROTY,CRTY,0,0 sizes=4',
  );
  expect(engineFor('tubes').solverFor(puzzle)(puzzle.start, undefined, 50_000).status).toBe('solved');
  expectShortest(puzzle, 46);
});

const nearestTo = (notation) => engineFor('tubes').nearest(puzzleOf(notation)).notation;

test('the nearest puzzle to an impossible one has as few more empty tubes as will do', () => {
  expect(nearestTo('tubes=XB,BX')).toBe('tubes=XB,BX,0');
  const full = 'tubes=VMRP,LCOO,LCVR,GYVG,GLMY,PCBY,MMBB,BROP,PYLV,GORC';
  expect(nearestTo(full)).toBe(`${full},0,0`);
});

const offer = (notation) => engineFor('tubes').nearestByExtra(puzzleOf(notation))?.notation;

test('the tube for one unit is offered only where it is enough', () => {
  expect(offer('tubes=RB,BR')).toBe('tubes=RB,BR,0 sizes=2,2,1');
  expect(offer('tubes=RBRB,BRBR')).toBeUndefined();
});

test('of two plain tubes, the emptier is poured', () => {
  expect(solve(puzzleOf('tubes=RRR,R,BBBB')).solution.movesAfter(0n, 1)).toEqual(['BA']);
});

test.each(DIFFICULTIES)('a fresh %s puzzle has a par in its range', (difficulty) => {
  const puzzle = invent(tubesEngine, seededRandom(difficulty), difficulty);
  const [least, most] = tubesEngine.recipes[difficulty].par;
  expect(Number(solve(puzzle).solution.length)).toSatisfy((par) => par >= least && par <= most);
});

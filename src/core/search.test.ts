import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { engineFor } from '../kinds/engines';
import {
  allMoves,
  choices,
  expectShortest,
  fewestMoves,
  plainSearch,
  seeded,
  smallPuzzles,
  wander,
} from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { lastStep } from './history';
import { invent } from './invent';
import { seededRandom } from './random';
import { fail, ok } from './result';
import { plainCensus, plainEngine, plainSolver } from './search';
import { lengthFound, toAnswer } from './solution';

/** Rules and nothing else: reach a number from 1, by moves that cannot be reversed. */
const counting = (goal, most = Infinity) => ({
  notation: `count=${goal}`,
  start: [1],
  moves: ['double', 'add'],
  play([value], move) {
    const next = move === 'add' ? value + 1 : 2 * value;
    return next > most ? fail({ is: 'too-high' }) : ok([next]);
  },
  isPosition: () => true,
  isSolved: ([value]) => value === goal,
});

test('a puzzle with only its rules is solved and counted', () => {
  const engine = plainEngine();
  const puzzle = counting(11, 12);
  const { solution } = toAnswer(puzzle, engine.solverFor(puzzle)(puzzle.start));
  expect(allMoves(solution)).toEqual(['double', 'double', 'add', 'double', 'add']);
  expect(engine.census(puzzle)).toEqual({ span: 1n, counts: [1n, 1n, 2n, 3n, 4n, 1n], isComplete: true });
  expect(engine.solverFor(puzzle)([12])).toEqual({ status: 'impossible', obstacle: { is: 'no-move' } });
  expect(invent(engine, seededRandom('none'), 'easy')).toBeUndefined();
});

test('it reports progress, and past its limit says "too large", not "impossible"', () => {
  const reports = [];
  expect(plainSolver(counting(0))([1], (visited) => reports.push(visited), 20_000)).toEqual({
    status: 'too-large',
  });
  expect(reports.at(-1)).toBeGreaterThan(10_000);
  const { counts, isComplete } = plainCensus(counting(0), undefined, 20);
  expect([counts, isComplete]).toEqual([[1n, 1n, 2n, 3n, 5n, 8n], false]);
});

test('it is as short as the simplest search, and knows any step of a long route', () => {
  fc.assert(
    fc.property(smallPuzzles, (puzzle) =>
      expectShortest(puzzle, fewestMoves(puzzle), toAnswer(puzzle, plainSolver(puzzle)(puzzle.start))),
    ),
    seeded(200),
  );
  const puzzle = puzzleOf('hanoi=6 rule=adjacent');
  expectShortest(puzzle, 728, toAnswer(puzzle, plainSolver(puzzle)(puzzle.start)));
});

test('every tuned engine agrees with it, under every rule, from one position after another', () => {
  fc.assert(
    fc.property(smallPuzzles, choices, (puzzle, picks) => {
      const tuned = engineFor(puzzle.kind);
      const plain = plainEngine();
      const history = wander(puzzle, picks.slice(0, 8));
      const lengths = (solver) => history.map(({ position }) => lengthFound(puzzle, solver(position)));
      expect(lengths(tuned.solverFor(puzzle))).toEqual(lengths(plain.solverFor(puzzle)));
      expect(tuned.census(puzzle)).toEqual(plain.census(puzzle));

      const { position } = lastStep(history);
      const { distance } = plainSearch(puzzle).find((each) => each.position.join() === position.join());
      for (const engine of [tuned, plain])
        expect(engine.distanceFromStart(puzzle, position)).toBe(BigInt(distance));
    }),
    seeded(500),
  );
});

test('a puzzle plays its own moves and refuses any other text', () => {
  const texts = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'ABCDTXa@1 \n'.split('')), maxLength: 3 }),
    fc.string(),
  );
  fc.assert(
    fc.property(smallPuzzles, texts, (puzzle, text) => {
      expect(puzzle.play(puzzle.start, text).ok && !puzzle.moves.includes(text)).toBe(false);
    }),
    seeded(2000),
  );
});

test.each(['jugs', 'hanoi'])('a surprise of %s is in range, and one that cannot be is given up', (kind) => {
  const puzzle = invent(engineFor(kind), seededRandom('a'), 'medium');
  const [least, most] = engineFor(kind).recipes.medium.par;
  expect(fewestMoves(puzzle)).toSatisfy((par) => par >= least && par <= most);
  expect(
    invent(
      { ...engineFor(kind), recipes: { hard: { ...engineFor(kind).recipes.easy, par: [500, 600] } } },
      seededRandom('a'),
      'hard',
    ),
  ).toBeUndefined();
});

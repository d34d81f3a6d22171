import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nextMove, remainderOf, toAnswer } from '../../../core/solution';
import { puzzleOf } from '../../../notation/notation';
import { engineFor } from '../../engines';
import {
  allMoves,
  expectShortest,
  fewestMoves,
  hanoiPuzzles,
  plainCensus,
  plainSearch,
  seeded,
  solutionOf,
} from '../../testing';
import { textOf } from '../../text';
import { planCalls, shouldGoRound, stackAt } from '../recursion';
import { HanoiPuzzle, topDisc } from '../rules';
import { fourPegSolver } from './fourPegs';
import { hanoiEngine } from './index';

test('an illegal move says why', () => {
  const puzzle = puzzleOf('hanoi=3');
  expect(
    ['AB', 'CA', 'AD', 'AA'].map((move) => textOf(puzzle).refusal(puzzle.play([1, 0, 0], move).error)),
  ).toEqual([
    'Disc 2 cannot go on disc 1, which is smaller.',
    'Peg C has no disc to move.',
    'There is no peg D.',
    'A disc has to move to another peg.',
  ]);
});

describe('three pegs', () => {
  test.each([1, 2, 3, 4])(
    'every pair of positions of %i discs is solved as shortly as by a plain search',
    (discs) => {
      const puzzle = puzzleOf(`hanoi=${discs}`);
      const starts = plainSearch(puzzle);
      expect(starts).toHaveLength(3 ** discs);
      for (const { position: start } of starts) {
        for (const { position: goal, distance } of plainSearch(puzzle, start))
          expectShortest(new HanoiPuzzle(3, start, goal), distance);
      }
    },
  );

  test('so are seeded pairs of up to 8 discs', () => {
    fc.assert(
      fc.property(hanoiPuzzles(3, 8), (puzzle) => expectShortest(puzzle, fewestMoves(puzzle))),
      seeded(100),
    );
  });

  test('the largest disc may move twice', () => {
    expect(allMoves(solutionOf(puzzleOf('hanoi=3 start=CCA goal=AAC')))).toEqual([
      'AB',
      'CB',
      'CA',
      'BA',
      'BC',
    ]);
  });

  test('64 discs are counted exactly, and the middle move is the largest disc’s', () => {
    const solution = solutionOf(puzzleOf('hanoi=64'));
    expect(solution.length).toBe(18_446_744_073_709_551_615n);
    expect(solution.positionAfter(2n ** 63n)).toEqual([...Array(63).fill(1), 2]);
    expect(nextMove(solution, 2n ** 63n - 1n)).toBe('AC');
  });

  test('at any step of a huge solution, the move is legal and what remains is the solution from there', () => {
    fc.assert(
      fc.property(hanoiPuzzles(3, 64), fc.bigInt(0n, 2n ** 64n), (puzzle, pick) => {
        const solution = solutionOf(puzzle);
        fc.pre(solution.length > 0n);
        const step = pick % solution.length;
        const rest = remainderOf(solution, step);
        const afresh = solutionOf(puzzle, solution.positionAfter(step));
        expect(puzzle.play(rest.positionAfter(0n), nextMove(rest)).value).toEqual(rest.positionAfter(1n));
        expect([afresh.length, afresh.movesAfter(0n, 20)]).toEqual([rest.length, rest.movesAfter(0n, 20)]);
      }),
      seeded(300),
    );
  });

  test('the call stack ends in the move being made, and each call does what it says', () => {
    fc.assert(
      fc.property(hanoiPuzzles(3, 6), (puzzle) => {
        const solution = solutionOf(puzzle);
        const root = planCalls(puzzle.start, puzzle.goal, shouldGoRound(puzzle.start, puzzle.goal));
        for (let step = 0n; step < solution.length; step++) {
          const stack = stackAt(root, step);
          const { disc, from, to } = stack.at(-1).call.parts()[stack.at(-1).running];
          const move = nextMove(solution, step);
          expect([disc, 'ABC'[from] + 'ABC'[to]]).toEqual([
            topDisc(solution.positionAfter(step), move[0]),
            move,
          ]);

          let begins = 0n;
          for (const { call, running } of stack) {
            const after = solution.positionAfter(begins + call.length).slice(0, call.discs);
            expect(after).toEqual('to' in call ? after.map(() => call.to) : puzzle.goal.slice(0, call.discs));
            for (const part of call.parts().slice(0, running)) begins += part.length;
          }
        }
      }),
      seeded(60),
    );
  });

  test('all positions of 64 discs are counted', () => {
    const { counts } = engineFor('hanoi').census(puzzleOf(`hanoi=64 start=${'ABCB'.repeat(16)}`));
    expect(counts.reduce((a, b) => a + b)).toBe(3n ** 64n);
  });
});

describe('four pegs', () => {
  test('seeded pairs are solved as shortly as by a plain search', () => {
    fc.assert(
      fc.property(hanoiPuzzles(4, 6), (puzzle) => expectShortest(puzzle, fewestMoves(puzzle))),
      seeded(100),
    );
  });

  test('the search from both ends, which serves taller towers, is as short from one start after another', () => {
    const starts = fc.array(fc.array(fc.nat(3), { minLength: 5, maxLength: 5 }), {
      minLength: 6,
      maxLength: 6,
    });
    fc.assert(
      fc.property(hanoiPuzzles(4, 5), starts, ({ goal }, layouts) => {
        const solver = fourPegSolver(goal, 0);
        for (const layout of layouts) {
          const puzzle = new HanoiPuzzle(4, layout.slice(0, goal.length), goal);
          expectShortest(puzzle, fewestMoves(puzzle), toAnswer(puzzle, solver(puzzle.start)));
        }
      }),
      seeded(100),
    );
  });

  // OEIS A007664.
  test.each([1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81].map((moves, index) => [index + 1, moves]))(
    '%i discs take %i moves',
    (discs, moves) => {
      expectShortest(puzzleOf(`hanoi=${discs} pegs=4`), moves);
    },
  );
});

describe.each(['adjacent', 'cyclic'])('the %s rule', (rule) => {
  test('every pair of positions of 3 discs is solved as shortly as by a plain search', () => {
    const puzzle = puzzleOf(`hanoi=3 rule=${rule}`);
    const starts = plainSearch(puzzle);
    expect(starts).toHaveLength(27);
    for (const { position: start } of starts) {
      for (const { position: goal, distance } of plainSearch(puzzle, start))
        expectShortest(new HanoiPuzzle(3, start, goal, rule), distance);
    }
  });

  test('so are seeded pairs of up to 7 discs', () => {
    fc.assert(
      fc.property(hanoiPuzzles(3, 7, rule), (puzzle) => expectShortest(puzzle, fewestMoves(puzzle))),
      seeded(30),
    );
  });
});

// HDU 2064's sample, and OEIS A005666.
test.each([
  ['hanoi=12 rule=adjacent', 531_440n],
  ['hanoi=8 rule=cyclic', 3343n],
])('%s takes %i moves', (notation, moves) => {
  const puzzle = puzzleOf(notation);
  const solution = solutionOf(puzzle);
  expect([solution.length, solution.positionAfter(moves)]).toEqual([moves, puzzle.goal]);
});

test('a case that no tuned search names gets the plain one', () => {
  expectShortest(new HanoiPuzzle(5, [0, 0, 0, 0], [4, 4, 4, 4]), 7);
  expectShortest(new HanoiPuzzle(4, [0, 0], [3, 3], 'adjacent'), 10);
});

test('positions are counted by distance as a plain search counts them', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        hanoiPuzzles(3, 7),
        hanoiPuzzles(4, 5),
        hanoiPuzzles(3, 6, 'adjacent'),
        hanoiPuzzles(3, 6, 'cyclic'),
      ),
      (puzzle) => {
        const { counts, span } = hanoiEngine.census(puzzle);
        expect(counts).toEqual(plainCensus(puzzle, span));
      },
    ),
    seeded(80),
  );
});

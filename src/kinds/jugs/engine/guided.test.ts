import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exploreGraph } from '../../../core/graph';
import { lastStep, playMoves } from '../../../core/history';
import { unwrap } from '../../../core/result';
import { puzzleOf } from '../../../notation/notation';
import { solve } from '../../engines';
import { choices, expectShortest, jugPuzzles, seeded, solutionOf, wander } from '../../testing';
import { findObstacle } from '../obstacles';
import { JugPuzzle } from '../rules';
import { LowerBound } from './bound';
import { GuidedSearch } from './guided';
import { sweepAlone } from './sweep';

const searchable = (limits) => jugPuzzles(limits).filter((puzzle) => !findObstacle(puzzle, puzzle.start));

describe('the lower bound', () => {
  test.each([
    [[1, 3], 14, 600],
    [[4, 4], 7, 150],
    [[5, 6], 3, 40],
  ])(
    'never overestimates, at any position of %j jugs up to %i, under any rule or goal',
    (jugs, largest, runs) => {
      fc.assert(
        fc.property(searchable({ jugs, largest }), (puzzle) => {
          const bound = new LowerBound(puzzle.capacities, puzzle.goal);
          const overestimated = exploreGraph(puzzle).filter(
            ({ position, toGoal }) => bound.at(Int32Array.from(position)) > toGoal,
          );
          expect(overestimated).toEqual([]);
        }),
        seeded(runs),
      );
    },
  );

  test.each([
    ['charges for merging', 'jugs=10,20,30 start=1,2,4 goal=7', 2],
    ['charges for emptying a jug that is in the way', 'jugs=3,5 start=3,0 goal=B2', 3],
    ['charges for reaching a jug that is large enough', 'jugs=3,100 goal=6', 4],
  ])('%s', (_, notation, moves) => {
    const { capacities, goal, start } = puzzleOf(notation);
    expect(new LowerBound(capacities, goal).at(Int32Array.from(start))).toBe(moves);
    expect(solutionOf(puzzleOf(notation)).length).toBe(BigInt(moves));
  });
});

test('the guided search finds the sweep’s very route, whatever it has learnt before and however it is paused', () => {
  const puzzles = fc.oneof(
    searchable({ jugs: [2, 4], largest: 16 }),
    searchable({ jugs: [5, 7], largest: 4 }),
  );
  fc.assert(
    fc.property(puzzles, choices, (puzzle, picks) => {
      const guided = new GuidedSearch(puzzle);
      for (const { position } of wander(puzzle, picks.slice(0, 6))) {
        if (puzzle.isSolved(position)) return;
        const { route } = sweepAlone(puzzle, position, puzzle.goal);
        guided.begin(position);
        let codes = guided.advance(3000);
        if (route) while (!codes && !guided.isHopeless) codes = guided.advance(3000);
        expect(codes).toEqual(route?.codes);
      }
    }),
    seeded(400),
  );
});

test.each([
  ['jugs=95,96,97,98,99 goal=48', 46],
  ['jugs=123,456,789,1000 goal=500', 64],
  ['jugs=85,34,70,32,79,34 goal=A33,B14', 12],
  ['jugs=99991,99989,99971 goal=50000', 9998],
])('%s is solved in %i moves', (notation, moves) => {
  expectShortest(puzzleOf(notation), moves);
});

test('help does not fail one move into a puzzle whose par is known', () => {
  const puzzle = puzzleOf('jugs=85,34,70,32,79,34 goal=A33,B14');
  const { position } = lastStep(unwrap(playMoves(puzzle, ['TB'])));
  expectShortest(new JugPuzzle(puzzle.capacities, puzzle.goal, position), 13, solve(puzzle, position));
});

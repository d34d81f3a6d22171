import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solve } from '../kinds/engines';
import { allMoves, choices, fewestMoves, seeded, smallPuzzles, solutionOf, wander } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { extendAlong, lastStep, playMoves } from './history';
import { unwrap } from './result';
import { lastWinnable, movesWasted, reviewGame } from './review';

const review = (puzzle, history) => unwrap(reviewGame(history, (position) => solve(puzzle, position)));

test('the costs of a won game add up to moves − par, and each better move is on a shortest path', () => {
  fc.assert(
    fc.property(smallPuzzles, choices, (puzzle, picks) => {
      const detour = wander(puzzle, picks);
      fc.pre(solve(puzzle, lastStep(detour).position).status === 'solved');
      const rest = solutionOf(puzzle, lastStep(detour).position);
      const history = extendAlong(puzzle, detour, rest, rest.length);
      const grades = review(puzzle, history);
      expect(movesWasted(grades)).toBe(lastStep(history).count - BigInt(fewestMoves(puzzle)));
      for (const [index, { cost, better }] of [...grades.entries()].slice(1)) {
        const instead =
          better && solutionOf(puzzle, puzzle.play(history[index - 1].position, better).value).length;
        expect(instead).toBe(cost > 0n ? grades[index - 1].distance - 1n : undefined);
      }
    }),
    seeded(150),
  );
});

test('a position too large to search is not called lost', () => {
  const statuses = ['too-large', 'impossible'];
  expect(lastWinnable([[0], [1]], ([index]) => ({ status: statuses[index], reason: '' }))).toBe(0);
});

test('every shortest path is perfect, not only the solver’s', () => {
  const puzzle = puzzleOf('jugs=3,5 goal=total8');
  const wasted = [
    ['TA', 'TB'],
    ['TB', 'TA'],
  ].map((moves) => movesWasted(review(puzzle, unwrap(playMoves(puzzle, moves)))));
  expect(wasted).toEqual([0n, 0n]);
});

test('the first move into a dead end is marked without a cost, and later ones are not graded', () => {
  const puzzle = puzzleOf('jugs=2,6 start=1,0 goal=3');
  const history = unwrap(playMoves(puzzle, ['AB', 'BX', 'TA']));
  expect(review(puzzle, history)).toEqual([
    { distance: 3n },
    { distance: 2n, cost: 0n },
    { isDeadEnd: true, better: 'TA' },
    {},
  ]);
  const positions = history.map(({ position }) => position);
  expect(
    [positions, positions.slice(2)].map((each) => lastWinnable(each, (position) => solve(puzzle, position))),
  ).toEqual([1, undefined]);
});

test('a position is searched once, however often the game returns to it, and not at all along a solution', () => {
  const puzzle = puzzleOf('hanoi=3');
  const searched = [];
  const circling = Array.from({ length: 20 }, () => ['AB', 'BC', 'CA']).flat();
  const history = unwrap(playMoves(puzzle, [...circling, ...allMoves(solutionOf(puzzle))]));
  const grades = unwrap(
    reviewGame(history, (position) => {
      searched.push(position.join());
      return solve(puzzle, position);
    }),
  );
  expect(new Set(searched).size).toBe(searched.length);
  expect(searched.length).toBeLessThanOrEqual(3);
  expect(movesWasted(grades)).toBe(60n);
});

describe('where some positions are too large', () => {
  const puzzle = puzzleOf('3 5 4');
  function reviewWithout(moves, unknown) {
    const limits = [];
    const grades = reviewGame(unwrap(playMoves(puzzle, moves)), (position, limit) => {
      limits.push(limit);
      return unknown.includes(position.join()) ? { status: 'too-large' } : solve(puzzle, position);
    });
    return { grades, limits };
  }

  test('the steps on either side are marked, the rest are graded, and later searches give up sooner', () => {
    const { grades, limits } = reviewWithout(['TA', 'TB', 'AX', 'BA'], ['3,0']);
    expect(grades.value).toEqual([
      { distance: 6n },
      { isUngraded: true },
      { distance: 6n, isUngraded: true },
      { distance: 5n, cost: 0n },
      { distance: 4n, cost: 0n },
    ]);
    expect(limits[2]).toBeLessThan(limits[1]);
  });

  test('a run that wasted nothing is graded from its ends', () => {
    const even = puzzleOf('jugs=3,5,7 goal=total15');
    const grades = reviewGame(unwrap(playMoves(even, ['TC', 'TB', 'TA'])), (position) =>
      [1, 2].includes(position.filter(Boolean).length) ? { status: 'too-large' } : solve(even, position),
    );
    expect(grades.value).toEqual([
      { distance: 3n },
      ...[2n, 1n, 0n].map((distance) => ({ distance, cost: 0n })),
    ]);
  });

  test('an unknown start is not called lost, and only a game with nothing known fails', () => {
    expect(reviewWithout(['TB'], ['0,0']).grades.value[0]).toEqual({ isUngraded: true });
    expect(reviewWithout(['TB'], ['0,0', '0,5']).grades.error).toEqual({ status: 'too-large' });
  });
});

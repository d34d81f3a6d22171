import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { puzzleOf } from '../../../notation/notation';
import { engineFor, solve } from '../../engines';
import {
  allMoves,
  expectShortest,
  fewestMoves,
  jugPuzzles,
  plainCensus,
  plainSearch,
  seeded,
  solutionOf,
} from '../../testing';
import { describeUnsolved } from '../../text';
import { amountsOf, JugPuzzle, sumOf } from '../rules';
import { jugsEngine } from './index';

/** Scaling keeps a puzzle's graph, and changes which set holds the positions seen. */
function scaledUp({ capacities, goal, start, hasTap, hasDrain }, factor) {
  const times = (amount) => amount * factor;
  const scaled = {
    type: goal.type,
    amount: times(goal.amount),
    amounts: goal.amounts?.map(times),
    wanted: goal.wanted?.map(({ jug, amount }) => ({ jug, amount: times(amount) })),
  };
  return new JugPuzzle(capacities.map(times), scaled, start.map(times), hasTap, hasDrain);
}

const everyPosition = ({ capacities }) =>
  capacities.reduce(
    (positions, capacity) =>
      positions.flatMap((each) => [...Array(capacity + 1).keys()].map((amount) => [...each, amount])),
    [[]],
  );

describe('the search', () => {
  test('is as short as a plain one', () => {
    fc.assert(
      fc.property(jugPuzzles(), (puzzle) => expectShortest(puzzle, fewestMoves(puzzle))),
      seeded(1500),
    );
    fc.assert(
      fc.property(jugPuzzles({ jugs: [5, 8], largest: 2 }), (puzzle) =>
        expectShortest(puzzle, fewestMoves(puzzle)),
      ),
      seeded(20),
    );
  });

  test.each([
    ['the table of faces', 320],
    ['the hashed set and keys past 2^32', 20_000],
  ])('is as short with %s', (_, scale) => {
    fc.assert(
      fc.property(jugPuzzles({ jugs: [3, 3] }), (puzzle) =>
        expectShortest(scaledUp(puzzle, scale), fewestMoves(puzzle)),
      ),
      seeded(200),
    );
  });

  test('reaches every position at its true distance, though it skips moves', () => {
    fc.assert(
      fc.property(jugPuzzles({ jugs: [1, 5], largest: 5 }), (puzzle) => {
        const { counts, span, isComplete } = jugsEngine.census(puzzle);
        expect(counts).toEqual(plainCensus(puzzle, span));
        expect(isComplete).toBe(true);
      }),
      seeded(400),
    );
  });

  test('counts the same positions in every kind of set as they grow', () => {
    const puzzle = puzzleOf('jugs=97,89,83 goal=1');
    for (const scale of [5, 2000])
      expect(jugsEngine.census(scaledUp(puzzle, scale))).toEqual(engineFor('jugs').census(puzzle));
  });

  test('loses no position in the hashed set’s batches, with eight jugs', () => {
    const puzzle = puzzleOf('jugs=1,2,2,3,3,4,4,5 goal=1');
    expect(jugsEngine.census(scaledUp(puzzle, 16))).toEqual(engineFor('jugs').census(puzzle));
  });

  test.each([
    [2, 6000],
    [3, 320],
    [4, 76],
    [5, 10],
  ])('counts the same positions on the faces of %i jugs as in their box', (jugs, scale) => {
    fc.assert(
      fc.property(jugPuzzles({ jugs: [jugs, jugs], largest: 4 }), (puzzle) => {
        expect(jugsEngine.census(scaledUp(puzzle, scale))).toEqual(engineFor('jugs').census(puzzle));
      }),
      seeded(40),
    );
  });

  test.each([
    ['a box', 1],
    ['faces', 5],
    ['a hashed set', 2000],
  ])('in %s is not disturbed by searches inside its progress callback', (_, scale) => {
    const puzzle = scaledUp(puzzleOf('jugs=97,89,83 goal=A50,B40,C0'), scale);
    const inner = [];
    const answer = solve(puzzle, undefined, () => {
      inner.push(solutionOf(puzzleOf('3 5 4')).length);
      jugsEngine.census(scaledUp(puzzleOf('jugs=2,3,4,5 goal=1'), 40));
    });
    expect(new Set(inner)).toEqual(new Set([6n]));
    expect(allMoves(answer.solution)).toEqual(allMoves(solutionOf(puzzle)));
  });

  test('gives the sample answer of POJ 3414', () => {
    expect(allMoves(solutionOf(puzzleOf('3 5 4')))).toEqual(['TB', 'BA', 'AX', 'BA', 'TB', 'BA']);
  });

  test('finds any step of a million-move solution', () => {
    const puzzle = puzzleOf('jugs=1,1000000 goal=A0,B499991');
    const solution = solutionOf(puzzle);
    expect(solution.length).toBe(999_982n);
    for (const step of [2n, 254n, 256n, 258n, 777_216n, 999_982n])
      expect(solution.positionAfter(step)).toEqual([0, Number(step) / 2]);
  });
});

describe('a reason for "impossible"', () => {
  test.each([
    ['3 5 6', 'No jug is large enough for 6: the largest holds 5.'],
    ['jugs=3,5 goal=A4', 'Jug A is not large enough: it holds 3, and the goal asks for 4.'],
    ['jugs=3,5 goal=total9', 'The jugs are not large enough for 9: together they hold 8.'],
    ['2 6 5', 'Every amount you can make with 2 and 6 is a multiple of 2, and 5 is not.'],
    [
      'jugs=4,8 start=2,0 goal=5',
      'Every amount you can make with 4 and 8, starting from 2 and 0, is a multiple of 2, and 5 is not.',
    ],
    [
      'jugs=3,5 start=3,0 tap=no goal=4',
      'There is not enough water: the goal needs 4, the jugs have 3, and there is no tap.',
    ],
    ['jugs=3,5 goal=A1,B1', 'After any move some jug is empty or full, and in this goal none is.'],
    ['jugs=3,5 goal=1,2', 'After any move some jug is empty or full, and in this goal none is.'],
    ['jugs=3,5,8 goal=4,4,4', 'The goal needs 3 jugs that can hold 4, and there are only 2.'],
    ['jugs=3,5 goal=4,4', 'The goal needs 2 jugs that can hold 4, and there is only 1.'],
    [
      'jugs=3,5 start=3,5 drain=no goal=2',
      'There is too much water: the goal leaves room for 7, the jugs have 8, and there is no drain.',
    ],
    [
      'jugs=3000,3003,3009,3021 start=1,0,0,0 goal=503',
      'The amounts now in the jugs cannot add up to the goal, however many whole jugs are added or taken away.',
    ],
    ['jugs=3,5 start=3,2 tap=no goal=1', 'None of the 2 reachable positions has 1 in a jug.'],
  ])('%s: %s', (notation, reason) => {
    expect(describeUnsolved(puzzleOf(notation), solve(puzzleOf(notation)))).toBe(reason);
  });

  test('is true of every position that a plain search reaches', () => {
    const seen = new Set();
    const claims = {
      'large enough': (positions, [first, second], { goal, capacities }) =>
        goal.type === 'named'
          ? goal.wanted.some(
              ({ jug, amount }) => capacities[jug] === first && amount === second && second > first,
            )
          : first === amountsOf(goal)[0] &&
            first > second &&
            second === (goal.type === 'total' ? sumOf(capacities) : Math.max(...capacities)),
      'multiple of': (positions, numbers) =>
        numbers.at(-1) % numbers.at(-2) !== 0 &&
        positions.flat().every((amount) => amount % numbers.at(-2) === 0),
      'not enough water': (positions, [needed, water]) =>
        needed > water && positions.every((position) => sumOf(position) <= water),
      'too much water': (positions, [most, water], puzzle) =>
        most < water &&
        positions.every((position) => sumOf(position) >= water) &&
        everyPosition(puzzle).every((position) => !puzzle.isSolved(position) || sumOf(position) <= most),
      'can hold': (_positions, [needed, amount, count], { goal, capacities }) =>
        needed > count &&
        goal.amounts[needed - 1] >= amount &&
        capacities.filter((capacity) => capacity >= amount).length === count,
      'empty or full': (positions, _numbers, { capacities }) =>
        positions
          .slice(1)
          .every((position) => position.some((amount, jug) => amount === 0 || amount === capacities[jug])),
      'reachable positions': (positions, [count]) => positions.length === count,
      'No move': (positions) => positions.length === 1,
    };
    fc.assert(
      fc.property(jugPuzzles({ jugs: [1, 3] }), (puzzle) => {
        const answer = solve(puzzle);
        fc.pre(answer.status === 'impossible');
        const positions = plainSearch(puzzle).map(({ position }) => position);
        const phrase = Object.keys(claims).find((each) => describeUnsolved(puzzle, answer).includes(each));
        seen.add(phrase);
        expect(positions.some((position) => puzzle.isSolved(position))).toBe(false);
        expect(
          claims[phrase](
            positions,
            (describeUnsolved(puzzle, answer).match(/\d+/g) ?? []).map(Number),
            puzzle,
          ),
        ).toBe(true);
      }),
      seeded(2000),
    );
    expect(seen).toEqual(new Set(Object.keys(claims)));
  });
});

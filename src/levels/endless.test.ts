import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../core/engine';
import { playMoves } from '../core/history';
import { hasWrongOpenings, isRepetitive, isWonByRound } from '../core/interest';
import { invent } from '../core/invent';
import { seededRandom } from '../core/random';
import { KINDS } from '../kinds';
import { engineFor } from '../kinds/engines';
import { allMoves, solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { goodShareOf } from './testing';

const PUZZLES = 1000;
/** Measuring every first move costs a search for each. */
const MEASURED = 25;

describe.each(KINDS)('$name', ({ name }) => {
  const engine = engineFor(name);

  test.each(DIFFICULTIES)(
    '1,000 %s puzzles are solved at a par in range, and are worth playing',
    (grade) => {
      const random = seededRandom(`${name} ${grade}`);
      const {
        par: [least, most],
        mostGoodShare = 1,
      } = engine.recipes[grade];
      const puzzles = Array.from({ length: PUZZLES }, () => puzzleOf(invent(engine, random, grade).notation));
      const faulty = puzzles.filter((puzzle) => {
        const moves = allMoves(solutionOf(puzzle));
        const isSolved = puzzle.isSolved(playMoves(puzzle, moves).value.at(-1).position);
        const isDull = isRepetitive(moves) || isWonByRound(engine, puzzle, moves.length);
        return !isSolved || isDull || moves.length < least || moves.length > most;
      });
      expect(faulty).toEqual([]);
      const shares = puzzles.slice(0, MEASURED).map(goodShareOf);
      expect(shares.filter((share) => share === 1 || share > mostGoodShare)).toEqual([]);
      // So many differ that a fresh one is always a few draws away.
      expect(new Set(puzzles.map(({ notation }) => notation)).size).toBeGreaterThan(PUZZLES * 0.6);
    },
    120_000,
  );
});

test.each([
  ['jugs=3,5 goal=4', 6],
  ['jugs=4,7 goal=5', 8],
  ['jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no', 7],
  ['jugs=6,10,15 goal=7', undefined],
  ['jugs=6,9 goal=4', undefined],
  ['hanoi=4', 15],
  ['hanoi=4 pegs=4', undefined],
])('one repeated round wins %s in %s moves', (notation, moves) => {
  const puzzle = puzzleOf(notation);
  expect(engineFor(puzzle.kind).movesByRound(puzzle)).toBe(moves);
});

const verdictOn = (openings, count) => {
  let searches = 0;
  return [hasWrongOpenings(openings, count, (isWrong) => ++searches && isWrong), searches];
};

test('no more first moves are searched than the verdict needs', () => {
  expect(verdictOn([true, false, false], 1)).toEqual([true, 1]);
  expect(verdictOn([false, false, true], 2)).toEqual([false, 2]);
  expect(verdictOn([false, true, true], 2)).toEqual([true, 3]);
});

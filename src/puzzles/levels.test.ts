import { expect, test } from 'vitest';
import { playMoves } from '../core/history';
import { isRepetitive } from '../core/invent';
import { gcd } from './jugs/obstacles';
import { CHAPTERS, LEVELS, nextLevel } from './levels';
import { puzzleOf } from './notation';
import { allMoves, expectShortest, fewestMoves, solutionOf } from './testing';

const parOf = (notation) => Number(solutionOf(puzzleOf(notation)).length);

test.each(LEVELS)('$name is solvable, and written in canonical form', ({ notation }) => {
  const puzzle = puzzleOf(notation);
  expect(puzzle.notation).toBe(notation);
  expect(solutionOf(puzzle).length).toBeGreaterThan(1n);
  expectShortest(puzzle, fewestMoves(puzzle));
});

test('both challenges are par 6 against a minute', () => {
  const timed = LEVELS.filter(({ seconds }) => seconds === 60).map(({ notation }) => [
    notation,
    parOf(notation),
  ]);
  expect(timed).toEqual([
    ['jugs=3,5 goal=4', 6],
    ['jugs=4,3 goal=A2', 6],
  ]);
});

test.each(CHAPTERS)('par never falls in $title, the trap aside', ({ levels }) => {
  const pars = levels.filter(({ name }) => name !== 'Force of habit').map(({ notation }) => parOf(notation));
  expect(pars).toEqual(pars.toSorted((a, b) => a - b));
});

test('Luchins’ trap: the learned method still works, and is not shortest', () => {
  const { levels } = CHAPTERS.find(({ title }) => title === 'The experiment');
  for (const { notation } of levels) {
    const puzzle = puzzleOf(notation);
    expect(puzzle.isSolved(playMoves(puzzle, ['TB', 'BA', 'BC', 'CX', 'BC']).value.at(-1).position)).toBe(
      true,
    );
  }
  expect(levels.map(({ notation }) => parOf(notation))).toEqual([5, 5, 5, 2]);
});

test('no level is another scaled or reordered, or shares a name', () => {
  const shapes = LEVELS.map(({ notation }) => puzzleOf(notation)).map((puzzle) => {
    if (puzzle.kind !== 'jugs') return puzzle.notation;
    const divisor = puzzle.capacities.reduce(gcd);
    const amounts = puzzle.goal.wanted?.map(({ amount }) => amount) ?? [puzzle.goal.amount];
    const reduced = (numbers) =>
      numbers
        .map((each) => each / divisor)
        .toSorted((a, b) => a - b)
        .join();
    return `${reduced(puzzle.capacities)} ${reduced(amounts)} ${puzzle.hasTap}`;
  });
  expect([new Set(shapes).size, new Set(LEVELS.map(({ name }) => name)).size]).toEqual([40, 40]);
});

test('no level but a plain tower is long by repetition', () => {
  expect(isRepetitive(allMoves(solutionOf(puzzleOf('1 20 8'))))).toBe(true);
  const tedious = LEVELS.filter(
    ({ notation }) => !/^hanoi=\d$/.test(notation) && isRepetitive(allMoves(solutionOf(puzzleOf(notation)))),
  );
  expect(tedious).toEqual([]);
});

test('the next level is the first unwon one onwards', () => {
  const [first, second, third] = LEVELS.map(({ notation }) => notation);
  expect(nextLevel(first, (notation) => notation === second).notation).toBe(third);
  expect(nextLevel('hanoi=20', () => false).notation).toBe(first);
  expect(nextLevel(LEVELS.at(-1).notation, (notation) => notation === first).notation).toBe(second);
  expect(nextLevel(first, () => true)).toBeUndefined();
});

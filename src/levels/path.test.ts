import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { playMoves } from '../core/history';
import { isRepetitive } from '../core/invent';
import { lettersUpTo, placeOf } from '../core/puzzle';
import { gcd } from '../kinds/jugs/obstacles';
import { amountsOf } from '../kinds/jugs/rules';
import { allMoves, expectShortest, fewestMoves, solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { CHAPTERS, LEVELS, levelWith, nextLevel, sceneryOf } from './path';
import { PRACTICE } from './practice';
import released from './released.json';
import { shortestWays } from './testing';

const PATH = CHAPTERS.flatMap(({ levels }) => levels);
const EXPERIMENT = PATH.filter(({ hidesPar }) => hidesPar);
/** Repetition is the point of Luchins' series. */
const VARIED = PATH.filter((level) => !EXPERIMENT.includes(level));

const parOf = (notation) => Number(solutionOf(puzzleOf(notation)).length);

test.each(LEVELS)('$notation is solvable, and written in canonical form', ({ notation }) => {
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

test.each(CHAPTERS)('par never falls in chapter %#, the trap aside', ({ levels }) => {
  const pars = levels.filter((level) => level !== EXPERIMENT.at(-1)).map(({ notation }) => parOf(notation));
  expect(pars).toEqual(pars.toSorted((a, b) => a - b));
});

test('Luchins’ trap: the learned method still works, and is not shortest', () => {
  for (const { notation } of EXPERIMENT) {
    const puzzle = puzzleOf(notation);
    expect(puzzle.isSolved(playMoves(puzzle, ['TB', 'BA', 'BC', 'CX', 'BC']).value.at(-1).position)).toBe(
      true,
    );
  }
  expect(EXPERIMENT.map(({ notation }) => parOf(notation))).toEqual([5, 5, 5, 2]);
});

test('no level is another scaled or reordered, or shares a name', () => {
  const shapes = LEVELS.map(({ notation }) => puzzleOf(notation)).map((puzzle) => {
    if (puzzle.kind !== 'jugs') return puzzle.notation;
    const divisor = puzzle.capacities.reduce(gcd);
    const amounts = amountsOf(puzzle.goal);
    const reduced = (numbers) =>
      numbers
        .map((each) => each / divisor)
        .toSorted((a, b) => a - b)
        .join();
    return `${reduced(puzzle.capacities)} ${reduced(amounts)} ${puzzle.hasTap} ${puzzle.hasDrain}`;
  });
  expect(new Set(shapes).size).toBe(LEVELS.length);
  expect(new Set(LEVELS.map(({ name }) => i18n._(name))).size).toBe(LEVELS.length);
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
  expect(nextLevel(PATH.at(-1).notation, (notation) => notation === first).notation).toBe(second);
  expect(nextLevel(first, () => true)).toBeUndefined();
});

test('practice comes once the main path is won', () => {
  const [first, second] = PRACTICE.levels;
  const isOnPath = (notation) => PATH.includes(levelWith(notation));
  expect(nextLevel(first.notation, (notation) => notation === first.notation)).toBe(PATH[0]);
  expect(nextLevel(PATH.at(-1).notation, isOnPath)).toBe(first);
  expect(nextLevel(first.notation, isOnPath)).toBe(second);
});

test('every released level is still there, by its name', () => {
  expect(Object.fromEntries(LEVELS.map(({ notation, name }) => [notation, i18n._(name)]))).toMatchObject(
    released,
  );
});

test('the path opens with the briefcase, soon has a tower and a cask, and then takes turns', () => {
  const opening = PATH.slice(0, 6).map(({ notation }) => notation);
  expect(opening[0]).toBe('jugs=3,5 goal=4');
  expect(opening).toContainEqual(expect.stringContaining('hanoi='));
  expect(opening).toContainEqual(expect.stringContaining('tap=no'));
  const kinds = CHAPTERS.map(({ levels }) =>
    [...new Set(levels.map(({ notation }) => puzzleOf(notation).kind))].join(),
  );
  expect(kinds).toEqual(kinds.map((_, index) => (index % 2 === 0 ? 'jugs' : 'hanoi')));
  expect(PATH).toHaveLength(40);
});

/** Letters are renamed in order of appearance. The tap and the drain stay what they are. */
function patternOf(way) {
  const text = way.map(({ move }) => move).join(' ');
  const order = [...new Set(text.match(/[A-H]/g))];
  return text.replace(/[A-H]/g, (letter) => order.indexOf(letter));
}

test('no two levels on the path share a shortest way, up to renaming', () => {
  const patterns = [...VARIED, EXPERIMENT[0]].flatMap(({ notation }) => [
    ...new Set(shortestWays(puzzleOf(notation)).map(patternOf)),
  ]);
  expect(patterns.filter((pattern, index) => patterns.indexOf(pattern) < index)).toEqual([]);
});

test.each(VARIED.filter(({ notation }) => notation.startsWith('jugs')))(
  'par in $notation needs every jug',
  ({ notation }) => {
    const puzzle = puzzleOf(notation);
    const used = shortestWays(puzzle).map(
      (way) => new Set(way.flatMap(({ move }) => move.match(/[A-H]/g))).size,
    );
    expect(new Set(used)).toEqual(new Set([puzzle.capacities.length]));
  },
);

/** Fill one jug, pour it into another, and empty that when it is full. A cask stands in for a missing tap or drain. */
function loopReachesPar(notation) {
  const puzzle = puzzleOf(notation);
  if (puzzle.kind !== 'jugs') return false;
  const { capacities } = puzzle;
  const letters = lettersUpTo(capacities.length);
  const cask = letters[capacities.indexOf(Math.max(...capacities))];
  const [tap, drain] = [puzzle.hasTap ? 'T' : cask, puzzle.hasDrain ? 'X' : cask];
  const isLoop =
    (from, to) =>
    ({ move, before }) => {
      if (before[placeOf(to)] === capacities[placeOf(to)]) return move === to + drain;
      return move === (before[placeOf(from)] === 0 ? tap + from : from + to);
    };
  return shortestWays(puzzle).some((way) =>
    letters.some((from) => letters.some((to) => way.every(isLoop(from, to)))),
  );
}

test('the fixed loop reaches par on at most two levels in a row', () => {
  const marks = PATH.map((level) =>
    VARIED.includes(level) && loopReachesPar(level.notation) ? 'L' : '-',
  ).join('');
  expect(marks).toMatch(/^LL-/);
  expect(marks).not.toContain('LLL');
});

test.each([
  ['jugs=3,5 goal=4', 'park'],
  ['jugs=21,127,3 goal=100', 'workshop'],
  ['jugs=3,7 goal=5', 'park'],
  ['jugs=10,7,3 goal=A5,B5 start=10,0,0 tap=no', 'cellar'],
  ['jugs=3,7 goal=6 drain=no', 'workshop'],
  ['hanoi=9', 'temple'],
])('%s is played in the %s', (notation, scenery) => {
  expect(sceneryOf(puzzleOf(notation))).toBe(scenery);
});

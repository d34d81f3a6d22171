import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { playMoves } from '../core/history';
import { isRepetitive, isWonByRound } from '../core/interest';
import { KINDS } from '../kinds';
import { engineFor, solve } from '../kinds/engines';
import { gcd } from '../kinds/jugs/obstacles';
import { amountsOf } from '../kinds/jugs/rules';
import { allMoves, expectShortest, fewestMoves, solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { CHAPTERS, interleave, LEVELS, milestoneAt, nextLevel, sceneryOfChapter, sceneryOf } from './path';
import released from './released.json';
import { goodShareOf, isSmall, shortestWays } from './testing';

const EXPERIMENT = LEVELS.filter(({ hidesPar }) => hidesPar);
const [IMPOSSIBLE, SOLVABLE] = ['impossible', 'solved'].map((status) =>
  LEVELS.filter(({ notation }) => solve(puzzleOf(notation)).status === status),
);
/** Repetition is the point of Luchins' series. */
const VARIED = SOLVABLE.filter((level) => isSmall(level) && !EXPERIMENT.includes(level));

const parOf = (notation) => Number(solutionOf(puzzleOf(notation)).length);

test.each(SOLVABLE)('$notation is solved by its solver’s moves', (level) => {
  const puzzle = puzzleOf(level.notation);
  const moves = allMoves(solutionOf(puzzle));
  expect(moves.length).toBeGreaterThan(1);
  expect(puzzle.isSolved(playMoves(puzzle, moves).value.at(-1).position)).toBe(true);
  if (isSmall(level)) expectShortest(puzzle, fewestMoves(puzzle));
});

test('every level is in canonical form, and is solvable unless it says that it may not be', () => {
  expect(LEVELS.filter(({ notation }) => puzzleOf(notation).notation !== notation)).toEqual([]);
  expect(LEVELS.filter((level) => !SOLVABLE.includes(level))).toEqual(IMPOSSIBLE);
  expect(IMPOSSIBLE.flatMap(({ notation }) => shortestWays(puzzleOf(notation)))).toEqual([]);
  const asked = LEVELS.filter(({ mayBeImpossible }) => mayBeImpossible);
  expect(asked.filter((level) => IMPOSSIBLE.includes(level))).toEqual(IMPOSSIBLE);
  expect(IMPOSSIBLE).toHaveLength(asked.length / 2);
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

const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;
const parsOf = (levels) =>
  levels.filter((level) => SOLVABLE.includes(level)).map(({ notation }) => parOf(notation));

test('par climbs from each third of the path to the next, with no chore, and at most one short level in the second half', () => {
  const small = LEVELS.filter(isSmall);
  const third = Math.ceil(small.length / 3);
  const means = [0, 1, 2].map((part) => mean(parsOf(small.slice(part * third, (part + 1) * third))));
  expect(means).toEqual(means.toSorted((a, b) => a - b));
  expect(parsOf(small.slice(small.length / 2)).filter((par) => par <= 6).length).toBeLessThanOrEqual(1);
  expect(Math.max(...parsOf(small))).toBeLessThan(20);
});

test('on two levels in three, at least half of the first moves leave every shortest way', () => {
  const shares = VARIED.map(({ notation }) => goodShareOf(puzzleOf(notation)));
  expect(shares.filter((share) => share <= 0.5).length).toBeGreaterThan((shares.length * 2) / 3);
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
  const tedious = SOLVABLE.filter(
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

const only = (level) => (notation) => notation === level.notation;

test('a win ends a chapter once all of it is won, and the path at its last level or its last gap', () => {
  const [{ levels }] = CHAPTERS;
  const isInFirst = (notation) => levels.some((level) => level.notation === notation);
  expect(milestoneAt(levels[1].notation, isInFirst)).toBe('ending');
  expect(milestoneAt(levels.at(-1).notation, only(levels.at(-1)))).toBeUndefined();
  expect(milestoneAt(LEVELS.at(-1).notation, only(LEVELS.at(-1)))).toBe('finale');
  expect(milestoneAt(levels[0].notation, () => true)).toBe('finale');
  expect(milestoneAt('hanoi=20', () => true)).toBeUndefined();
});

test.each(Object.keys(released))('the released level %s still plays', (notation) => {
  expect(solutionOf(puzzleOf(notation)).length).toBeGreaterThan(1n);
});

test('nothing that is shown before a win gives Luchins’ trap away', () => {
  const { title, idea, levels } = CHAPTERS.find((chapter) => chapter.levels.some(({ trap }) => trap));
  const shown = [title, idea, ...levels.flatMap(({ name, flavour }) => [name, flavour])];
  const earlierResults = levels.slice(0, -1).map(({ discovery }) => discovery);
  expect([...shown, ...earlierResults].map((message) => i18n._(message)).join(' ')).not.toMatch(
    /Luchins|habit|experiment|trap|trick|short/i,
  );
  expect(levels).toEqual(EXPERIMENT);
});

test('a released level that is still on the path has its name, unless that gave its trap away', () => {
  const kept = LEVELS.filter(({ notation, trap }) => notation in released && !trap);
  expect(kept.map(({ name }) => i18n._(name))).toEqual(kept.map(({ notation }) => released[notation]));
});

test('the path opens with the briefcase, and soon has a tower and a cask', () => {
  const opening = LEVELS.slice(0, 10).map(({ notation }) => notation);
  expect(opening[0]).toBe('jugs=3,5 goal=4');
  expect(opening).toContainEqual(expect.stringContaining('hanoi='));
  expect(opening).toContainEqual(expect.stringContaining('tap=no'));
  expect(CHAPTERS.at(-1)).toBe(KINDS[0].chapters.at(-1));
});

test.each([
  [['abcd', 'X'], 'abXcd'],
  [['abcdefg', 'XYZ'], 'aXbcYdeZfg'],
  [['abcdefg', 'XYZ', '12'], 'aXb1cYde2Zfg'],
])('the chapters %j are played as %s', (kinds, path) => {
  expect(interleave(kinds.map((chapters) => chapters.split(''))).join('')).toBe(path);
});

test('no two chapters of jugs or towers look alike', () => {
  const looks = CHAPTERS.filter(({ levels }) => isSmall(levels[0])).map(sceneryOfChapter);
  expect(new Set(looks).size).toBe(looks.length);
});

/** Letters are renamed in order of appearance. The tap and the drain stay what they are. */
function patternOf(way) {
  const text = way.map(({ move }) => move).join(' ');
  const order = [...new Set(text.match(/[A-H]/g))];
  return text.replace(/[A-H]/g, (letter) => order.indexOf(letter));
}

test('no two levels on the path share a shortest way, up to renaming', () => {
  // The classroom is the textbook's version of the briefcase.
  const patterns = [
    ...VARIED.filter(({ notation }) => notation !== 'jugs=4,3 goal=A2'),
    EXPERIMENT[0],
  ].flatMap(({ notation }) => [...new Set(shortestWays(puzzleOf(notation)).map(patternOf))]);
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

test('one repeated round reaches par on at most two levels of a kind in a row, and on none of the last chapter', () => {
  const marks = LEVELS.map((level) => {
    const puzzle = puzzleOf(level.notation);
    return VARIED.includes(level) && isWonByRound(engineFor(puzzle.kind), puzzle, parOf(level.notation))
      ? puzzle.kind[0]
      : '-';
  }).join('');
  expect(marks).toMatch(/^jj-.*----$/);
  expect(marks).not.toMatch(/jjj|hhh/);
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

// What each level's discovery says, held to the solver.
import { expect, test } from 'vitest';
import { kindOf } from '..';
import { puzzleOf } from '../../notation/notation';
import { solve } from '../engines';
import { nameOf } from './colours';
import { tubeChapters } from './levels';
import { fewestPours, poursFrom } from './testing';
import { coloursIn, isMixed, topOf } from './tube';

const levels = tubeChapters.flatMap((chapter) => chapter.levels.map(({ notation }) => puzzleOf(notation)));
const [
  ,
  underneath,
  ownTube,
  split,
  standing,
  borrowed,
  rings,
  double,
  measured,
  doors,
  balls,
  thimble,
  tall,
  favourite,
  ice,
  paintbox,
] = levels;

const parOf = (puzzle, from?) => Number(solve(puzzle, from).solution?.length ?? Infinity);

/** The first pours that lose at most so many moves, each as its colour and tube. */
const openings = (puzzle, mostLost) => [
  ...new Set(
    poursFrom(puzzle, puzzle.start)
      .filter(({ after }) => parOf(puzzle, after) + 1 - parOf(puzzle) <= mostLost)
      .map(({ move, giver }) => `${nameOf(topOf(giver))} ${move[0]}`),
  ),
];
const ANY = 99;

test('the levels run from 3 colours to 12, at these pars', () => {
  expect(levels.map(({ start }) => coloursIn(start).length)).toEqual([
    3, 3, 4, 4, 4, 5, 9, 3, 4, 7, 5, 5, 5, 8, 10, 12,
  ]);
  expect(levels.map((puzzle) => parOf(puzzle))).toEqual([
    4, 6, 11, 12, 13, 17, 12, 15, 16, 22, 23, 18, 23, 26, 33, 41,
  ]);
});

test('only these first pours win', () => {
  expect([underneath, standing, doors].map((puzzle) => openings(puzzle, ANY))).toEqual([
    ['blue C'],
    ['blue E'],
    ['blue C'],
  ]);
  expect(openings(ice, ANY)).toHaveLength(10 - 7);
});

test('only these first pours make par', () => {
  expect(openings(ownTube, 0)).toEqual(['yellow B']);
  expect(openings(favourite, 0)).toEqual(['red D', 'red F', 'green G']);
  expect(openings(favourite, 1).filter((each) => each.startsWith('blue'))).toHaveLength(3);
});

test('one level needs a split pour, and one a plain tube poured back', () => {
  expect(fewestPours(split, ({ giver, left }) => topOf(left) !== topOf(giver))).toBeUndefined();
  expect(fewestPours(borrowed, ({ giver, taker }) => isMixed(giver) || !isMixed(taker))).toBeUndefined();
});

test('counting layers gives the par of one level, and falls three short for two', () => {
  expect(
    [tall, rings, paintbox].map((puzzle) => kindOf(puzzle).estimate.movesLeft(puzzle, puzzle.start)),
  ).toEqual([23, 9, 38]);
});

test('each level with another rule has what its discovery says', () => {
  expect(double.start.filter((tube) => double.spell(tube).startsWith('R'))).toHaveLength(3);
  const { solution } = solve(measured);
  expect(measured.write(solution.positionAfter(solution.length))).toMatch(/^GG,BBB,\w+,RRRRR,/);
  expect(parOf(puzzleOf(`tubes=${balls.write(balls.start)}`))).toBe(15);
  expect(parOf(puzzleOf(`tubes=${thimble.write(thimble.start.slice(0, -1))}`))).toBe(Infinity);
});

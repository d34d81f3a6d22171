import { expect, test } from 'vitest';
import {
  blankGrid,
  fieldsOf,
  nextTube,
  paint,
  paintTop,
  readGrid,
  rubOut,
  talliesOf,
  withCursorAt,
  withSizes,
  withTubeCount,
} from './grid';
import { readTubePuzzle } from './notation';
import { usualRows } from './rows';
import { PALETTE } from './tube';

const colourOf = (letter) => PALETTE.indexOf(letter) + 1;
const typed = (grid, keys) =>
  Array.from(keys).reduce((each, key) => (key === ',' ? nextTube(each) : paint(each, colourOf(key))), grid);
const tubes = (grid) => fieldsOf(grid).tubes;
const three = withTubeCount(blankGrid(), 3);

test('a missed unit is added to its own tube, and no other moves', () => {
  const grid = typed(three, 'OR,PP,NYM');
  expect(tubes(typed(withCursorAt(grid, { tube: 0, height: 1 }), 'BR'))).toBe('OBR0,PP00,NYM0');
});

test('a unit that is rubbed out leaves a gap, which the next colour fills', () => {
  const gapped = rubOut(withCursorAt(typed(three, 'RYBB'), { tube: 0, height: 1 }));
  expect(tubes(gapped)).toBe('R0BB,0000,0000');
  expect(readTubePuzzle(fieldsOf(gapped)).error[0]).toMatchObject({ is: 'gap', item: 0 });
  expect(tubes(readGrid(fieldsOf(gapped)))).toBe('R0BB,0000,0000');
  expect(tubes(typed(gapped, 'G'))).toBe('RGBB,0000,0000');
});

test('fewer or shorter tubes change nothing else, and lose nothing', () => {
  const grid = typed(blankGrid(), 'RYBG'.repeat(12));
  const fewer = withTubeCount(grid, 9);
  expect(tubes(fewer)).toBe(Array(9).fill('RYBG').join());
  const shorter = withSizes(fewer, Array(9).fill(3));
  expect(tubes(paint(shorter, 1))).toBe(Array(9).fill('RYB').join());
  expect(tubes(withTubeCount(withSizes(shorter, Array(9).fill(4)), 14))).toBe(tubes(grid));
});

test('one more tube joins the last row of a painted level, and a blank one gets even rows', () => {
  const twelve = withTubeCount(blankGrid(), 12);
  expect(withTubeCount(twelve, 13).rows).toEqual([7, 6]);
  expect(withTubeCount(typed(twelve, 'RYBG'.repeat(10)), 13).rows).toEqual([6, 7]);
  expect(withTubeCount(typed(twelve, 'RYBG'.repeat(10)), 18).rows).toEqual([6, 6, 6]);
});

test('counts never change what a tube holds', () => {
  const grid = typed(three, 'RRRRRRBBBBBB');
  expect(readTubePuzzle(fieldsOf(grid)).error[0].is).toBe('unfillable');
  expect(talliesOf(grid)[0]).toEqual({ colour: 1, count: 6, whole: 4 });
});

test('an empty tube can come before a full one', () => {
  expect(tubes(typed(three, ',RRRRB'))).toBe('0000,RRRR,B000');
});

test('where only the tops show, one tap paints a tube', () => {
  expect(tubes([1, 2].reduce(paintTop, three))).toBe('???R,???O,0000');
});

test('the usual rows are on offer', () => {
  expect(usualRows(14).map(String)).toEqual(expect.arrayContaining(['7,7', '5,5,4', '4,5,5', '8,6']));
});

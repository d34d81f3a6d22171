import { expect, test } from 'vitest';
import { puzzleOf, readNotation } from '../../notation/notation';
import { describeProblem } from '../../notation/problems';
import { textOf } from '../text';

const CLEAN = 'tubes=RROY,YOYR,OYRO,0,0';

test.each([
  'tubes=rroy,yoyr,oyro,0,0',
  'TUBES=RROY YOYR OYRO 0 0',
  'tubes = RROY, YOYR , OYRO,\t0, 0.',
  'tubes=RROY,YOYR,OYRO,0000,0000',
  'ｔｕｂｅｓ＝ＲＲＯＹ，ＹＯＹＲ，ＯＹＲＯ，０，０',
  'https://example.org/#tubes=RROY%2CYOYR%2COYRO%2C0%2C0',
])('%s reads as the clean form does', (text) => {
  expect(puzzleOf(text).notation).toBe(CLEAN);
});

test.each([
  [`${CLEAN} sizes=4 rule=water`, CLEAN],
  [`${CLEAN} SIZES=4 4 4 4 4 RULE=Balls`, `${CLEAN} rule=balls`],
  ['tubes=RROY,YOYR,OYRO,0000,00 sizes=4,4,4,4,2', `${CLEAN} sizes=4,4,4,4,2`],
  ['tubes=RB,BR,RB,BR,0 sizes=2,2,2,2,2', 'tubes=RB,BR,RB,BR,0 sizes=2'],
  ['#tubes=%3F%3FR,？？B,0&sizes=3', 'tubes=??R,??B,0'],
  ['tubes=??R,??B,??B,??R,0 sizes=4', 'tubes=??R,??B,??B,??R,0 sizes=4'],
  ['tubes=??B,RBB,0', 'tubes=RRB,RBB,0 covered=2,0,0'],
])('%s is written back as %s', (text, notation) => {
  expect([puzzleOf(text).notation, puzzleOf(notation).notation]).toEqual([notation, notation]);
});

test('spaces part tubes of any length', () => {
  expect(puzzleOf('tubes=RB BR 0').notation).toBe('tubes=RB,BR,0');
  expect(puzzleOf('tubes=R B RB 0 time=30').notation).toBe('tubes=R,B,RB,0');
});

test('other letters take the colours left over, and are written back as they came', () => {
  const puzzle = puzzleOf('tubes=ARX,XRA,RAX,0');
  expect(puzzle.notation).toBe('tubes=ARX,XRA,RAX,0');
  expect(textOf(puzzle).position(puzzle.start)).toMatch(/^A has orange, red, yellow; .*; D is empty$/);
});

test.each([
  ['tubes=RRRB,BBBR,YYYR,Y,0', 'each should have 4 units, but red (R) has 5.'],
  ['tubes=RRBB,BBR,0', 'each should have 4 units, but red (R) has 3.'],
  ['tubes=RRB0,BBR0,0000', 'each should have 4 units, but red (R) has 3 and blue (B) has 3.'],
  ['tubes=RRBB,BR,0', 'Tube A is overfull: it has 4 units, but holds 3'],
  ['tubes=ABCDEFGHIJKLMNOPQRSTU,ABCDEFGHIJKLMNOPQRSTU', 'at most 20 colours, not 21.'],
  [`tubes=RB,BR${',0'.repeat(23)}`, 'at most 24 tubes, not 25.'],
  ['tubes=RR,0', 'at least 2 colours, not 1.'],
  ['tubes=R,B,0', '2 to 8 units of each colour, not 1.'],
  ['tubes=RRRRRRRRR,BBBBBBBBB', '2 to 8 units of each colour, not 9.'],
  ['tubes=RB,,BR', 'Tube B is missing.'],
  ['tubes=RB,B2,0', 'Tube B must be letters from A to Z, or 0 if it is empty, not “B2”.'],
  ['tubes=0RO0,RROO,RO00', 'Tube A, “0RO0”, has a gap'],
  [
    'tubes=RROY,YOYR,OYRO,0000,00',
    'Tube E is written as if it held 2, but it holds 4. Where tubes differ, give each one’s size, as in sizes=',
  ],
  ['tubes=RB,BR,000 sizes=2', 'Tube C is written as if it held 3'],
  ['tubes=RB,BR,RY,YR,0', 'red (R) has 4. If a colour fills several tubes, add sizes=2.'],
  ['tubes=RRRR,RRBB,BBBB sizes=4', 'fill whole tubes, but red (R) has 6 and blue (B) has 6.'],
  ['tubes=RB,BR,0 sizes=2,2', 'one for each of the 3, not 2.'],
  ['tubes=RB,BR,0 sizes=2,2,9', 'from 1 to 8 units, not “9”.'],
  ['tubes=RB,BR,0 sizes=2,1,2', 'Tube B is overfull'],
  ['tubes=RB,BR,0 rule=cyclic', 'rule is water or balls, not “cyclic”.'],
  ['tubes=R?,?R,0', 'The top unit of tube A cannot be hidden.'],
  ['tubes=??R,?B,0', 'there are 5 units, which do not fill whole tubes.'],
  ['tubes=?YR,?GB,0', 'Too few units are hidden'],
  ['tubes=RB,BR,0 covered=2,0,0', 'covered needs a number for each tube'],
  ['tubes=??R,??B,0,0 moves=AC,AD', 'The colour on top of tube A is not known.'],
  ['tubes=R R B, B B R, 0', 'Write each tube without spaces'],
  ['tubes=', 'The tubes are missing'],
  [`${CLEAN} moves=AB`, 'Tube B is full.'],
  [`${CLEAN} moves=AD,BD`, 'You cannot pour red on yellow.'],
  [`${CLEAN} moves=DA`, 'Tube D is empty.'],
  [`${CLEAN} moves=AF`, 'There is no tube F.'],
])('%s is refused with its cause', (text, message) => {
  expect(describeProblem(readNotation(text).error)).toContain(message);
});

test('a pour takes the top run, as much of it as fits', () => {
  const puzzle = puzzleOf('tubes=BRRR,BBR,B,0');
  const after = (move) => puzzle.write(puzzle.play(puzzle.start, move).value);
  expect([after('AD'), after('AB')]).toEqual(['B,BBR,B,RRR', 'BRR,BBRR,B,0']);
});

test('a ball moves alone, and the last colours and tubes are like any other', () => {
  const puzzle = puzzleOf(`tubes=SJSJSJJJ,JJJSSSSS${',0'.repeat(22)} rule=balls moves=AX,BT,AX`);
  const after = ['AX', 'BT', 'AX'].reduce(
    (position, move) => puzzle.play(position, move).value,
    puzzle.start,
  );
  expect(after.map((tube) => puzzle.spell(tube)).filter(Boolean)).toEqual(['SJSJSJ', 'JJJSSSS', 'S', 'JJ']);
  expect(puzzle.isPosition(after)).toBe(true);
});

test('a position has the puzzle’s own units, in tubes that can hold them', () => {
  const puzzle = puzzleOf('tubes=RO,OR,0');
  const positions = [
    [0x11, 0, 0x22],
    [0x11, 0x22],
    [0x112, 2, 0],
    [0x11, 0x21, 0],
    [0x10, 0x22, 1],
    [0x11, 0x22, 0.5],
  ];
  expect(positions.map((position) => puzzle.isPosition(position))).toEqual([
    true,
    false,
    false,
    false,
    false,
    false,
  ]);
});

test('a position that version 2.0 saved keeps its letters, though some now have colours of their own', () => {
  // Then D was orange and Z was yellow.
  const puzzle = puzzleOf('tubes=RD,DZ,ZR,0');
  expect(puzzle.write(puzzle.upgradePosition([0x1, 0x23, 0x31, 0x2]))).toBe('R,DZ,ZR,D');
});

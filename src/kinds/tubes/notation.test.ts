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
  ['tubes=RRBB,BR,0', 'Tube A is overfull: it has 4 units, but a tube holds 3'],
  ['tubes=ABCDEFGHIJKLMNO,ABCDEFGHIJKLMNO', 'at most 14 colours, not 15.'],
  [`tubes=RB,BR${',0'.repeat(17)}`, 'at most 18 tubes, not 19.'],
  ['tubes=RR,0', 'at least 2 colours, not 1.'],
  ['tubes=R,B,0', '2 to 6 units of each colour, not 1.'],
  ['tubes=RRRRRRR,BBBBBBB', '2 to 6 units of each colour, not 7.'],
  ['tubes=RB,,BR', 'Tube B is missing.'],
  ['tubes=RB,B2,0', 'Tube B must be letters from A to Z, or 0 if it is empty, not “B2”.'],
  ['tubes=0R,RB,B', 'Tube A must be letters'],
  ['tubes=R R B, B B R, 0', 'Write each tube without spaces'],
  ['tubes=', 'The tubes are missing'],
  [`${CLEAN} moves=AB`, 'Tube B is full.'],
  [`${CLEAN} moves=AD,BD`, 'You cannot pour red on yellow.'],
  [`${CLEAN} moves=DA`, 'Tube D is empty.'],
  [`${CLEAN} moves=AF`, 'There is no tube F.'],
])('%s is refused with its cause', (text, message) => {
  expect(describeProblem(readNotation(text).fault)).toContain(message);
});

test('a pour takes the top run, as much of it as fits', () => {
  const puzzle = puzzleOf('tubes=BRRR,BBR,B,0');
  const after = (move) => puzzle.write(puzzle.play(puzzle.start, move).value);
  expect([after('AD'), after('AB')]).toEqual(['B,BBR,B,RRR', 'BRR,BBRR,B,0']);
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

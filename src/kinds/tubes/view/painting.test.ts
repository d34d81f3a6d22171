import { expect, test } from 'vitest';
import { readRack, readTubes, writeRack } from '../notation';
import { PALETTE } from '../rules';
import { describeInForm } from './missing';
import { closeUp, cursorAt, cursorAtEnd, erase, openGap, paint } from './painting';

const TOOLS = { '<': erase, '+': openGap, '-': closeUp };

/** A letter paints. */
function typed(text, keys, at?) {
  const rack = readRack(text).value;
  let painting = { rack, cursor: at ? cursorAt(rack, ...at) : cursorAtEnd(rack) };
  for (const key of keys) painting = TOOLS[key]?.(painting) ?? paint(painting, PALETTE.indexOf(key) + 1);
  return writeRack(painting.rack);
}

test('one tap paints one unit, and runs on into the next tube', () => {
  expect(typed('000,000,000', 'RRBBB')).toBe('RRB,BB0,000');
  expect(typed('RRB,BB0,000', 'R')).toBe('RRB,BBR,000');
  expect(typed('00,00', 'RBBRY')).toBe('RB,BR');
});

test('rubbing out goes back the way that painting came', () => {
  expect(typed('000,000,000', 'RRBB<<Y')).toBe('RRY,000,000');
  expect(typed('00,00', '<RBBR<')).toBe('RB,B0');
});

test('a chosen unit is painted over or taken out, and none floats', () => {
  expect(typed('RRB,BBR,000', 'Y', [0, 1])).toBe('RYB,BBR,000');
  expect(typed('RYB,BBR,000', '<', [0, 1])).toBe('RB0,BBR,000');
  expect(typed('RRB,BBR,000', 'Y', [2, 2])).toBe('RRB,BBR,Y00');
});

test('a tap that was missed or came twice is mended in one place, and the later tubes follow', () => {
  expect(typed('RBB,YRY,RB0,000', '+Y', [0, 1])).toBe('RYB,BYR,YRB,000');
  expect(typed('RBB,YRY,000', '+Y', [0, 1])).toBe('RYB,BYR,Y00');
  expect(typed('RYY,BBY,RY0,000', '-', [0, 1])).toBe('RYB,BYR,Y00,000');
  expect(typed('RB,BR', '+', [0, 0])).toBe('RB,BR');
});

test.each([
  ['0000,0000,0000', 'Paint at least two colours.'],
  ['RRB0,BBR0,0000', 'Still missing: 1 × red and 1 × blue.'],
  ['RRB,RRB,000', 'Too many: 1 × red. Still missing: 1 × blue.'],
  ['ROYL,0000', '4 colours are not complete yet.'],
])('the editor says what %s lacks', (tubes, message) => {
  expect(describeInForm(readTubes({ tubes }).fault[0])).toBe(message);
});

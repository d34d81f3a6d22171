import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { numeral } from '../locales/format';
import { readFields } from '../notation/notation';
import { itemFor, withoutSeparators } from './numberText';

const read = (typed) => readFields({ jugs: `3,${itemFor(typed)}`, goal: '1' });

test.each([
  [' 25 ', 25],
  ['２５', 25],
  ['2,500', 2500],
  ['2\u202f500', 2500],
  ['1,000,000', 1_000_000],
])('%j is one number', (typed, capacity) => {
  expect(read(typed).value.puzzle.capacities).toEqual([3, capacity]);
});

test.each(['2,5', '2，5', '2 5', '2.5', '2,50', '0,500', '2,'])('%j is refused at its own field', (typed) => {
  expect(read(typed).error).toMatchObject([{ field: 'jugs', item: 1 }]);
});

test('a dot sets thousands apart only in a language that writes them so', () => {
  expect([read('2.500').ok, withoutSeparators('1.024')]).toEqual([false, '1.024']);
  i18n.loadAndActivate({ locale: 'de', locales: ['de'], messages: {} });
  expect([itemFor('2.500'), itemFor('2.5'), withoutSeparators('1.024')]).toEqual(['2500', '2.5', '1024']);
});

test.each([
  ['en-US', '2,500', '2.500'],
  ['en-IN', '2,500', '2.500'],
  ['es-MX', '2,500', '2.500'],
  ['es-ES', '2.500', '2,500'],
  ['pt-PT', '2.500', '2,500'],
  ['de-DE', '2.500', '2,500'],
  ['de-AT', '2 500', '2,500'],
  ['de-CH', "2'500", '2.500'],
  ['de-CH', '2’500', '2,500'],
])('in %s, %s is read, as is what the game writes, and %s is refused', (locale, thousands, fraction) => {
  i18n.activate('en', [locale]);
  expect([thousands, numeral(15_000), numeral(1_000_000)].map(itemFor)).toEqual(['2500', '15000', '1000000']);
  expect(withoutSeparators(numeral(1_234_567))).toBe('1234567');
  expect(read(fraction).error).toMatchObject([{ field: 'jugs', item: 1 }]);
});

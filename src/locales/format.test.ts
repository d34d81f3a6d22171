import { expect, test, vi } from 'vitest';
import { textOf } from '../kinds/text';
import { puzzleOf } from '../notation/notation';
import { loadCatalogue } from './catalogue';
import { formatDay, formatDayRange, listed, numeral, separated } from './format';

async function speak(language, ...languages) {
  vi.stubGlobal('navigator', { languages });
  (await loadCatalogue(language))();
}

test.each([
  ['es', ['es-MX'], /^15,000$/, /^25 dic 2026$/],
  ['es', ['es', 'en-US', 'es-419'], /^15,000$/, /^25 dic 2026$/],
  ['es', ['en-US'], /^15\.000$/, /^25 dic 2026$/],
  ['en', ['en-US'], /^15,000$/, /^Dec 25, 2026$/],
  ['en', ['en-US@posix'], /^15,000$/, /^Dec 25, 2026$/],
  ['en', ['de-CH', 'en'], /^15,000$/, /^25 Dec 2026$/],
  ['pt', ['pt-PT'], /^15\s000$/, /^25\/12\/2026$/],
  ['pt', [], /^15\.000$/, /^25 de dez\. de 2026$/],
  ['de', ['de-CH'], /^15['’]000$/, /^25\. Dez\. 2026$/],
  ['zh', ['zh-Hant-TW'], /^15,000$/, /^2026年12月25日$/],
])(
  '%s in a browser set to %j writes numbers and dates by the region',
  async (language, tags, number, date) => {
    await speak(language, ...tags);
    expect(numeral(15_000)).toMatch(number);
    expect(formatDay('2026-12-25')).toMatch(date);
    expect(textOf(puzzleOf('jugs=7,20000 goal=15000')).goal('litres')).toContain(numeral(15_000));
  },
);

test('both ends of a range of days are written alike', async () => {
  await speak('de', 'de-DE');
  expect(formatDayRange('2026-12-07', '2027-01-03')).toMatch(/^7\. Dez\. 2026\s–\s3\. Jan\. 2027$/);
});

test.each([
  ['en', '3, 2, 1', '3, 2 and 1'],
  ['zh', '3、2、1', '3、2 和 1'],
  ['es', '3, 2, 1', '3, 2 y 1'],
  ['pt', '3, 2, 1', '3, 2 e 1'],
  ['de', '3, 2, 1', '3, 2 und 1'],
])('lists in %s keep their items apart, whatever the region', async (language, plain, joined) => {
  await speak(language, `${language}-US`);
  expect([separated(['3', '2', '1']), listed(['3', '2', '1'])]).toEqual([plain, joined]);
});

test('a position in Chinese has Chinese punctuation', async () => {
  await speak('zh');
  expect(textOf(puzzleOf('jugs=3,5 goal=4')).position([3, 2])).toBe('A 有 3（容量 3），B 有 2（容量 5）');
  expect(textOf(puzzleOf('hanoi=3')).position([0, 0, 1])).toMatch(/^A [^;]+；B [^;]+；C [^;]+$/);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { choices, hanoiPuzzles, jugPuzzles, seeded, wander } from '../kinds/testing';
import { readFields, readNotation, writeHash, writeNotation } from './notation';
import { describeProblem } from './problems';

const tidied = (text) => writeNotation(unwrap(readNotation(text)));

test.each([
  '3 5 4',
  ' 3\t5\t4 ',
  '3, 5, 4',
  '3;5;4;;',
  '"3","5",,"4"',
  '３，５，４',
  '\ufeff3 5 4',
  'GOAL=4 Jugs=3, 5',
  'jugs=3 5 goal=4',
  'jugs=3,5goal=4',
  'jugs = 3,5 & goal = 4',
  '"jugs=3,5","goal=4",,',
  'jugs=3,5 goal=4 start=0,0 tap=YES moves=',
  'https://example.org/play/?from=chat#jugs=3,5&goal=4',
  '<https://example.org/#jugs%3D3%2C5%26goal%3D4>.',
  'https%3A%2F%2Fexample.org%2F%23jugs%3D3%2C5%26goal%3D4',
  '#jugs=3,5&amp;goal=4',
  'https://example.org/?utm_source=chat&title=x#jugs=3,5&goal=4&fbclid=IwAR0-a_b',
  '#jugs=3,5&goal=4?utm_source=chat&utm_medium=link',
  '#jugs=3,5&goal=4&utm_campaign=spring%20sale',
  '#jugs=3,5&goal=4?utm_source=Q%26A%20%231',
  '#jugs=3,5&utm_source=chat%20goal=4',
  '#utm_campaign=x&jugs=3,5&goal=4',
  '#?fbclid=abc&amp;utm_term=7&amp;jugs=3,5&amp;goal=4',
  'https://example.org/?utm_source=chat#jugs=3,5&goal=4',
  'https%3A%2F%2Fexample.org%2F%23jugs%3D3%2C5%26goal%3D4%26utm_term%3Da%2520b',
  'title=Week 1 jugs=3,5 goal=4 unit=litres lang=de help=no view=map embed=yes',
])('%j is the film’s puzzle', (text) => {
  expect(tidied(text)).toBe('jugs=3,5 goal=4');
});

test.each([
  ['tap=no goal=b4,a4 start=8,0,0 jugs=8,5,3', 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no'],
  ['jugs=3,5 goal=Total8 moves=ta,tb time=60', 'jugs=3,5 goal=total8 time=60 moves=TA,TB'],
  ['jugs=8 5 3 start=8 0 0 goal=A4 B4 tap=no', 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no'],
  ['jugs=100 250 goal=100 150 moves=TB BA time=9', 'jugs=100,250 goal=150,100 time=9 moves=TB,BA'],
  ['jugs=3,5 goal=A 3 B 4', 'jugs=3,5 goal=A3,B4'],
  ['jugs=3 5 goal=total 8', 'jugs=3,5 goal=total8'],
  ['hanoi=4 start=AB CA moves=AC BA', 'hanoi=4 start=ABCA moves=AC,BA'],
  ['hanoi=3 start=aaa goal=CCC pegs=3', 'hanoi=3'],
  ['hanoi=3 pegs=4 goal=c', 'hanoi=3 pegs=4 goal=C'],
  ['drain=no goal=0,4,4 jugs=8,5,3', 'jugs=8,5,3 goal=4,4,0 drain=no'],
  ['jugs=3,5 goal=4 drain=yes tap=no', 'jugs=3,5 goal=4 tap=no drain=yes'],
  ['jugs=3,5 goal=4 drain=no tap=no', 'jugs=3,5 goal=4 tap=no'],
  ['goal=B rule=Cyclic hanoi=3', 'hanoi=3 rule=cyclic goal=B'],
  ['hanoi=3 rule=free', 'hanoi=3'],
  ['#daily=2026-12-25', 'daily=2026-12-25'],
  ['jugs=1000000,1000000,9006 goal=1', 'jugs=1000000,1000000,9006 goal=1'],
  ['jugs=131071,262143,262143 goal=1', 'jugs=131071,262143,262143 goal=1'],
])('%s is %s', (text, notation) => {
  expect(tidied(text)).toBe(notation);
});

test.each([
  ['', 'no puzzle'],
  ['3 5', 'three'],
  ['3 5 4.5', 'whole number'],
  ['-3 5 4', 'Jug A'],
  ['hello', 'key=value'],
  ['jug=3,5 goal=4', 'the key “jug” is unknown'],
  ['jugs=1 000 goal=4', 'without spaces'],
  ['jugs=3 1 050 goal=4', 'without spaces'],
  ['jugs=1 500,700 goal=4', 'without spaces'],
  ['jugs=3000 5000 goal=1 000', 'not “1 000”'],
  ['jugs=3000,5000 goal=2\u202f500', 'not “2 500”'],
  ['jugs=3000 5000 start=1 000 goal=4', 'needs 2 amounts'],
  ['jugs=3 5 goal=4 time=1 200', 'whole number'],
  ['jugs=8,5 goal=4,4,0', 'only 2 jugs'],
  ['jugs=800,5000 goal=1,000', 'as in goal=1000'],
  ['jugs=3,5 goal=4 drain=n', 'The drain must be'],
  ['hanoi=13 rule=cyclic', '1 to 12'],
  ['hanoi=3 pegs=4 rule=adjacent', 'three pegs'],
  ['hanoi=3 rule=round', '“cyclic”'],
  ['https://example.org/', '“#”'],
  ['goal=4', 'jugs=, hanoi= or tubes='],
  ['jugs=3,5', 'goal is missing'],
  ['#jugs=3,5&goal=', 'goal is missing'],
  ['#jugs=3,5&goa', 'missing its “=”'],
  ['jugs=3,5 goal=A', 'amount is missing'],
  ['jugs=3,5 goal=4 time=', 'time in seconds is missing'],
  ['jugs=3,5 goal=4 tap=n', '“yes” or “no”'],
  ['jugs=3,5 goal=4 moves=TB,B', 'Move 2 needs two letters'],
  ['jugs=3,5 goal=4 moves=TB,TB', 'Move 2, TB, cannot be played. B is already full.'],
  ['jugs=3,5 goal=C1', 'last jug is B'],
  ['jugs=3,5 goal=A1,A2', 'twice'],
  ['jugs=3,5 goal=4 goal=2', 'twice'],
  ['jugs=3,5 goal=4 start=4,0', 'from 0 to 3'],
  ['jugs=3,5 goal=4 start=1', '2 amounts'],
  ['jugs=3,5 goal=4 pegs=3', 'unknown'],
  ['jugs=3,5 goal=4 constructor=1', 'unknown'],
  ['jugs=3 hanoi=3 goal=1', 'not both'],
  ['jugs=0,5 goal=4', '1 to 1,000,000'],
  ['jugs=1000001 goal=4', '1 to 1,000,000'],
  ['jugs=1,1,1,1,1,1,1,1,1 goal=1', 'at most 8 jugs'],
  ['jugs=131072,262143,262143 goal=1', '2^53'],
  ['hanoi=3 view=tree', '“map”, “search”, “recursion” or “steps”'],
  [`hanoi=3 title=${'x'.repeat(81)}`, 'at most 80'],
  ['hanoi=65', '1 to 64'],
  ['hanoi=13 pegs=4', '1 to 12'],
  ['hanoi=3 pegs=5', '3 to 4'],
  ['hanoi=3 start=AB', '2 letters'],
  ['hanoi=3 goal=D', 'A to C'],
  ['daily=2026-02-30', 'a date like'],
  ['daily=2026-12-25 time=60', 'date alone'],
])('%j is refused for its cause: %s', (text, cause) => {
  expect(describeProblem(readNotation(text).error)).toContain(cause);
});

test('notation and links round-trip, and a link ends in a letter or digit', () => {
  const puzzles = fc.oneof(
    jugPuzzles({ jugs: [1, 8], largest: 90 }),
    hanoiPuzzles(3, 64),
    hanoiPuzzles(4, 12),
  );
  fc.assert(
    fc.property(
      puzzles,
      fc.option(fc.integer({ min: 1, max: 999 }), { nil: undefined }),
      choices,
      (puzzle, seconds, picks) => {
        const history = wander(puzzle, picks);
        const setup = { puzzle, seconds, history: history.length > 1 ? history : undefined };
        const link = `https://example.org/${writeHash(setup)}`;
        for (const text of [writeNotation(setup), link, encodeURIComponent(link), link.toUpperCase()])
          expect(unwrap(readNotation(text))).toEqual(setup);
        expect(link).toMatch(/[a-z\d]$/i);
      },
    ),
    seeded(300),
  );
});

test('any text gives a puzzle or a message, and no message has a control character', () => {
  const pieces = [
    'jugs=',
    'hanoi=',
    'goal=',
    'start=',
    'moves=',
    'pegs=',
    'tap=',
    'time=',
    'daily=',
    'total',
    '3',
    '5',
    '0',
    '1e3',
    '9'.repeat(30),
    'A',
    'T',
    'X',
    'ß',
    ',',
    ' ',
    '&',
    '#',
    '%',
    '%E0',
    '=',
    '\u001b',
    '\\x1b',
    '__proto__',
  ];
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((each) => each.join('')),
  );
  fc.assert(
    fc.property(fc.constantFrom('', 'jugs=3,5 ', 'jugs=3,5 goal=4 ', 'hanoi=3 '), texts, (start, text) => {
      const reading = readNotation(start + text);
      expect(
        reading.ok ? `${tidied(writeNotation(reading.value))}.` : describeProblem(reading.error),
      ).toMatch(/^\P{C}+\.$/u);
    }),
    seeded(5000),
  );
});

test('every wrong field is found at once', () => {
  const { error } = readFields({ jugs: '3,0', start: '4,x', goal: 'A,B1', time: '0' });
  expect(error.map(({ field, item }) => `${field} ${item}`).join()).toBe(
    'jugs 1,start 0,start 1,goal 0,time undefined',
  );
});

test('a title comes through a link as it was written', () => {
  const titles = fc.oneof(
    fc.constantFrom('Q&A #3: 100% goal=9', '倒水问题', 'C++ (%41)', '<b>x</b>.'),
    fc.string({ unit: 'grapheme-composite', minLength: 1, maxLength: 20 }),
  );
  fc.assert(
    fc.property(titles, (title) => {
      fc.pre(title === title.trim());
      const setup = { ...unwrap(readNotation('hanoi=3')), options: { help: 'no', title } };
      const link = `https://example.org/${writeHash(setup)}`;
      for (const text of [link, encodeURIComponent(link)]) expect(unwrap(readNotation(text))).toEqual(setup);
      expect(link).toMatch(/[a-z\d]$/i);
    }),
    seeded(300),
  );
});

test.each([
  ['#hanoi=3%20title=Home%20work%20help=no', 'Home work'],
  ['#hanoi=3&title=Homework%20help=no', 'Homework'],
  ['hanoi=3 title=Task #2 help=no', 'Task #2'],
])('%s, as typed, has its title and its other keys', (text, title) => {
  expect(unwrap(readNotation(text)).options).toEqual({ title, help: 'no' });
});

test('a tracking tag is no part of a title, and alone is no link', () => {
  expect(readNotation('#hanoi=3&title=Week%201?utm_source=chat').value.options.title).toBe('Week 1');
  expect(readNotation('#utm_source=chat').error).toEqual({ is: 'nothing' });
});

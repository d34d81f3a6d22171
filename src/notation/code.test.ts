import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { solve } from '../kinds/engines';
import { LEVELS, setupOf } from '../levels/path';
import { MOST_PUZZLES, setupAt } from './assignment';
import { readCode, writeCode } from './code';
import { LONGEST_TEXT, readNotation, writeHash } from './notation';

const { assignment, options } = unwrap(
  readNotation('#set=jugs=3,5+goal=4+time=60;hanoi=2&title=Week%201&help=no&lang=de'),
);
const HAND_IN = {
  name: 'Zoë 李',
  pupil: 'k3x9a0b7c2d1',
  madeAt: 1_800_000_000_123,
  answers: [
    { moves: ['TB', 'BA'], saysImpossible: false, isHelped: true, ranOutOfTime: true },
    { moves: [], saysImpossible: true, isHelped: false, ranOutOfTime: false },
  ],
};
const hashOf = (handIn, index = 0) => writeHash(setupAt({ ...assignment, handIn }, index, options));
const HASH = hashOf(HAND_IN);

test('a hand-in is letters and digits, and opens with all that went into it', () => {
  expect(HASH).toMatch(/^#in=[a-zA-Z\d]+$/);
  expect(hashOf(HAND_IN, 1)).toBe(`${HASH}&at=2`);
  const setup = unwrap(readNotation(`https://school.example/?a=1${HASH}&at=2&utm_source=mail`));
  expect(setup.assignment).toMatchObject({ index: 1, handIn: HAND_IN, puzzles: [{ seconds: 60 }, {}] });
  expect(setup.options).toEqual(options);
});

test('a code that has been sent stays readable', () => {
  const sent =
    '#in=Jug4Zq1005l0ytq3fjWmZ2DqyDmnY4AMTUxAC2MOQ7CMBBFrZ1KGKim8sCqagpwBidrBI8dkvCjjAMcngvzqSZ1Z2pMVZ04Lp7BtIfGZ00uwb2qICEfZ0jTblAFrUUAnhjjjttFSCbPLgUIxIBVIWNvEbZ04Z0b3Z2bXLsSSmcNAfwEdKCnyCZ1dfdf1lKYFgMpZ1LlcPpoZ00S0boVneU2pc0XZx4JugQ';
  expect(unwrap(readNotation(sent)).assignment.handIn).toEqual(HAND_IN);
});

test.each(['<b>Ann</b>', '=1+1', 'O"Neil, Ann; & co', 'a&answers=TB #set=x #in=y at=2', '100%41', 'Jug4Zq1'])(
  'the name %s stays whole',
  (name) => expect(unwrap(readNotation(hashOf({ ...HAND_IN, name }))).assignment.handIn.name).toBe(name),
);

test('any name and text come back from their code', () => {
  const text = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(text, text, (name, keys) => {
      expect(readCode(writeCode(`A${name}`, `set=${keys}`), LONGEST_TEXT)).toEqual({
        name: `A${name}`,
        text: `set=${keys}`,
      });
    }),
    { seed: 1 },
  );
});

test('a code with any character lost, changed or swapped with the next is refused', () => {
  for (let at = '#in='.length; at < HASH.length - 1; at++) {
    const before = HASH.slice(0, at);
    const copies = [
      before,
      before + HASH.slice(at + 1),
      before + (HASH[at] === 'a' ? 'b' : 'a') + HASH.slice(at + 1),
      before + HASH[at + 1] + HASH[at] + HASH.slice(at + 2),
    ];
    for (const copy of copies.filter((each) => each !== HASH))
      expect(readNotation(copy), `in ${copy}`).toMatchObject({ error: { is: 'cut-short' } });
  }
});

test('a code that unpacks past the limit on a text is refused', () => {
  const code = writeCode('Ann', `set=hanoi=2 answers=${'AB,BA,'.repeat(LONGEST_TEXT)}AB`);
  expect(readNotation(`#in=${code}`)).toMatchObject({ error: { is: 'text-too-long' } });
});

test('the thirty longest levels, won at par, fit in a link of 2,000 characters', () => {
  const won = LEVELS.map(setupOf).map((setup) => {
    const { solution } = solve(setup.puzzle);
    const moves = solution?.movesAfter(0n, Number(solution.length)) ?? [];
    const answer = { moves, saysImpossible: !solution, isHelped: false, ranOutOfTime: false };
    return { setup, answer, length: setup.puzzle.notation.length + moves.join().length };
  });
  const longest = won.toSorted((a, b) => b.length - a.length).slice(0, MOST_PUZZLES);
  const handIn = {
    ...HAND_IN,
    name: 'María José Fernández de la Cruz',
    answers: longest.map(({ answer }) => answer),
  };
  const setup = setupAt({ puzzles: longest.map((each) => each.setup), handIn }, 0, {
    ...options,
    title: 'Year 8, set 2: homework for the week of 4 May',
  });
  expect(`https://maths.a-school.example/games/four-gallons/${writeHash(setup)}`.length).toBeLessThan(2000);
});

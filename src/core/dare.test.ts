import { expect, test } from 'vitest';
import { readNotation, writeHash } from '../notation/notation';
import { describeProblem } from '../notation/problems';
import { compareDares } from './dare';

test.each([
  [{ moves: 6n, seconds: 50 }, { moves: 8n, seconds: 10 }, 'won'],
  [{ moves: 8n }, { moves: 6n, seconds: 48 }, 'lost'],
  [{ moves: 6n, seconds: 47 }, { moves: 6n, seconds: 48 }, 'won'],
  [{ moves: 6n, seconds: 49 }, { moves: 6n, seconds: 48 }, 'lost'],
  [{ moves: 6n, seconds: 48 }, { moves: 6n, seconds: 48 }, 'drawn'],
  [{ moves: 6n }, { moves: 6n, seconds: 48 }, 'drawn'],
  [{ moves: 6n, isHelped: true }, { moves: 8n, seconds: 25 }, 'lost'],
  [{ moves: 8n }, { moves: 6n, isHelped: true }, 'won'],
  [{ moves: 6n, isHelped: true }, { moves: 8n, isHelped: true }, 'won'],
])('%o against %o is %s', (own, friend, verdict) => {
  expect(compareDares(own, friend)).toBe(verdict);
});

test.each([
  ['jugs=3,5&goal=4&beat=6', '#jugs=3,5&goal=4&beat=6'],
  ['BEAT=6%2C48&jugs=3,5&goal=4&time=60&fbclid=x', '#jugs=3,5&goal=4&time=60&beat=6,48'],
  ['hanoi=3 beat=7,Helped', '#hanoi=3&beat=7,helped'],
  ['hanoi=64 beat=18446744073709551615 48', '#hanoi=64&beat=18446744073709551615,48'],
])('the dare in %s changes no puzzle, and is written back', (link, hash) => {
  expect(writeHash(readNotation(link).value)).toBe(hash);
});

test.each(['0', '6,48,1', 'six', '-6', '6.5'])('beat=%s is refused, with its cause', (dare) => {
  expect(describeProblem(readNotation(`hanoi=3 beat=${dare}`).error)).toContain(`beat=6,48, not “${dare}”`);
});

import { expect, test } from 'vitest';
import { betterOf, starsFor, winOf } from './score';

test.each([
  [6n, 6n, 3],
  [8n, 6n, 2],
  [9n, 6n, 1],
  [12n, 9n, 2],
  [13n, 9n, 1],
  [39n, 31n, 2],
  [40n, 31n, 1],
])('%s moves at par %s earn %i stars', (moves, par, stars) => {
  expect(starsFor(moves, par)).toBe(stars);
});

test('a shorter helped win does not cost the unaided mark, in either order', () => {
  const unaided = { moves: 8n, unaidedMoves: 8n };
  const helped = { moves: 6n };
  for (const best of [betterOf(unaided, helped), betterOf(helped, unaided)])
    expect(best).toEqual({ moves: 6n, unaidedMoves: 8n });
});

test.each([
  [
    { moves: 8n, unaidedMoves: 12n },
    { moves: 8n, isUnaided: false },
  ],
  [
    { moves: 9n, unaidedMoves: 10n },
    { moves: 10n, isUnaided: true },
  ],
  [{ moves: 1n, unaidedMoves: 1n }, undefined],
])('stars and the unaided mark come from one win, never below par: %o', (best, win) => {
  expect(winOf(best, 8n)).toEqual(win);
});

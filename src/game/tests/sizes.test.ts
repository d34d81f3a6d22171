import { expect, test } from 'vitest';
import { kindOf } from '../../kinds';
import { puzzleOf } from '../../notation/notation';
import { board, opened } from '../testing/player';

const offers = async (link) => Boolean((await opened(link)).session.activity.offersSizes);
const towerOf = (notation) => kindOf(puzzleOf(notation)).plainTower?.(puzzleOf(notation));

test.each([
  ['hanoi=1', undefined, 'hanoi=2'],
  ['hanoi=3', 'hanoi=2', 'hanoi=4'],
  ['hanoi=64', 'hanoi=63', undefined],
])('%s lies between %s and %s', (notation, lower, taller) => {
  const tower = towerOf(notation);
  expect([tower.lower?.notation, tower.taller?.notation]).toEqual([lower, taller]);
});

test.each(['hanoi=4 pegs=4', 'hanoi=2 rule=adjacent', 'hanoi=4 start=CBAB', 'hanoi=3 goal=B', '3 5 4'])(
  '%s is no plain tower',
  (notation) => expect(towerOf(notation)).toBeUndefined(),
);

test('only the player’s own board may change its size', async () => {
  expect(await offers('hanoi=3')).toBe(true);
  for (const link of [
    'hanoi=3 beat=9',
    'hanoi=3 help=no',
    'hanoi=3 embed=yes',
    'hanoi=3 moves=AB',
    'daily=2026-12-25',
  ])
    expect([link, await offers(link)]).toEqual([link, false]);
});

test('a won size starts afresh, a half-played one is kept, and Back skips them all', async () => {
  const game = await opened('hanoi=2');
  await game.play('AB AC BC');
  await game.open('hanoi=4');
  await game.play('AB');
  await game.open('jugs=3,5 goal=4');
  await game.open('hanoi=3');
  game.game.resize(puzzleOf('hanoi=2'));
  expect([board(game), game.results.has('hanoi=2')]).toEqual(['0,0 after 0', true]);
  game.game.resize(puzzleOf('hanoi=4'));
  expect(board(game)).toBe('1,0,0,0 after 1');
  await game.back();
  expect(game.session.setup.puzzle.notation).toBe('jugs=3,5 goal=4');
});

import { expect, test } from 'vitest';
import { setupOf, LEVELS } from '../../levels/path';
import { timeOfWin } from '../session/clock';
import { BEST, board, CHRISTMAS, FILM, firstAttempt, HINT, opened, reloaded } from '../testing/player';

const DAILY = 'daily=2026-12-25';

test('a dare has a fresh board of its own, which lasts, and leaves the player’s game alone', async () => {
  const first = await opened();
  await first.play('TA AB');
  const own = first.stored(`game/${FILM}`);
  await first.open(`${FILM} beat=17`);
  expect(board(first)).toBe('0,0 after 0');
  await first.play('TB BA');
  const game = await reloaded(first);
  expect(board(game)).toBe('3,2 after 2');
  await game.act('restart');
  await game.play(BEST);
  expect([game.stored(`game/${FILM}`), game.results.get(FILM).moves]).toEqual([own, 6n]);
  await game.open(`${FILM} beat=8`);
  expect(board(game)).toBe('0,0 after 0');
});

test('choosing its level leads from a dare to the player’s own game, and Back to the dare', async () => {
  const game = await opened(`${FILM} time=60`);
  await game.play('TA');
  await game.open(`${FILM} time=60 beat=17`);
  await game.play('TB');
  await game.finish(game.game.visit(setupOf(LEVELS[0])));
  expect(board(game)).toBe('3,0 after 1');
  await game.back();
  expect([board(game), game.session.setup.options]).toEqual(['0,5 after 1', { beat: { moves: 17n } }]);
});

test('a dare that was answered starts again when its link is followed, but not at a reload', async () => {
  const first = await opened(`${FILM} beat=8`);
  await first.play(BEST);
  const game = await reloaded(first);
  expect(board(game)).toBe('3,4 after 6');
  await game.open('hanoi=3');
  await game.open(`${FILM} beat=8`);
  expect(board(game)).toBe('0,0 after 0');
});

test('help on the player’s own board counts in a dare, and the other way round', async () => {
  const game = await opened();
  await game.play('TB');
  await game.act(HINT);
  await game.open(`${FILM} time=60 beat=8,25`);
  await game.play(BEST);
  expect([game.wonUnaided, timeOfWin(game.session)]).toEqual([false, { used: 1, left: 60 }]);
  await game.open('hanoi=2 beat=3');
  await game.act(HINT);
  await game.open('hanoi=2');
  expect(game.isHelped).toBe(true);
});

test('a dare does not spoil a daily’s first attempt', async () => {
  const game = await opened(DAILY);
  await game.play('TA AB');
  await game.open(`${DAILY} beat=17`);
  await game.play(`TA AB BX ${CHRISTMAS.moves}`);
  expect([firstAttempt(game).moves, [...game.results.keys()]]).toEqual([['TA', 'AB'], [CHRISTMAS.notation]]);
  await game.open(DAILY);
  await game.play(CHRISTMAS.moves.slice(6));
  expect([firstAttempt(game).moves.join(' '), game.results.get(DAILY).moves]).toEqual([CHRISTMAS.moves, 10n]);
});

test('a dare is a daily’s first attempt where the player had made none', async () => {
  const game = await opened(`${DAILY} beat=17`);
  await game.play('TA AB');
  await game.open(DAILY);
  await game.play('TA AB TA AX');
  await game.open(`${DAILY} beat=17`);
  await game.play(CHRISTMAS.moves.slice(6));
  expect([firstAttempt(game).moves.join(' '), game.results.get(DAILY).moves]).toEqual([CHRISTMAS.moves, 10n]);
});

test('help in a dare counts for the daily, although the dare’s win has settled it', async () => {
  const game = await opened(DAILY);
  await game.play('TA AB');
  await game.act('restart');
  await game.open(`${DAILY} beat=17`);
  await game.act(HINT);
  await game.play(CHRISTMAS.moves);
  await game.open(DAILY);
  await game.play(CHRISTMAS.moves);
  expect(firstAttempt(game)).toEqual({ moves: ['TA', 'AB'], helped: true });
});

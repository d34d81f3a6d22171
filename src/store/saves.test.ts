import { describe, expect, test } from 'vitest';
import { playMoves } from '../core/history';
import { isWon } from '../session/board';
import { secondsLeft } from '../session/clock';
import {
  BEST,
  board,
  FILM,
  fixture,
  gameKeys,
  hundredGames,
  MemoryStorage,
  opened,
  savedGame,
  storageOf,
  storageWith,
} from './testing';

const CHRISTMAS = { notation: 'jugs=12,15,16 goal=B4,C5', moves: 'TA AB TA AC BC CA AB BX CB AC' };

test('nothing done in a guest game touches the saved one', async () => {
  const notation = 'jugs=4,7 goal=5';
  const game = await opened(notation);
  await game.play('TB BA');
  const before = game.saved(notation);
  await game.open(`${notation} moves=TA,AB`);
  await game.act(
    'restart',
    { is: 'paste', history: playMoves(game.session.setup.puzzle, ['TA']).value },
    'undo',
  );
  expect([game.saved(notation), game.session.board.position]).toEqual([before, [4, 3]]);
  await game.act('redo', { is: 'hint', extent: 'next' }, 'play-hint');
  expect(game.saved(notation)).toEqual(before);
});

test('Restart in a guest game goes to the player’s own, and Undo comes back', async () => {
  const game = await opened();
  await game.play('TA');
  await game.open(`${FILM} moves=TB,BA`);
  await game.act('restart');
  expect([game.session.isGuest, board(game)]).toEqual([false, '3,0 after 1']);
  await game.act('undo');
  expect([game.session.isGuest, board(game)]).toEqual([true, '3,2 after 2']);
});

test('help in a guest game marks the player’s own game under way, past a reload', async () => {
  const first = await opened();
  await first.play('TB');
  await first.open(`${FILM} moves=TB`);
  await first.act('solve');
  const game = await opened(FILM, first.storage);
  await game.play('BA AX BA TB BA');
  expect(game.results.get(FILM)).toEqual({ moves: 6n });
});

test('a won game comes back as won', async () => {
  const first = await opened();
  await first.play(BEST);
  const { session } = await opened(FILM, first.storage);
  expect([isWon(session), session.game.attempt.wonUnaided]).toEqual([true, true]);
});

test('in a full storage the result takes the game’s room, and failed writes are tried again', async () => {
  const game = await opened();
  await game.play('TB BA AX BA TB');
  MemoryStorage.fill(game.storage);
  await game.play('BA');
  expect(Object.keys(game.storage)).toEqual([`four-gallons/result/${FILM}`]);
  MemoryStorage.free(game.storage);
  await game.open('hanoi=3');
  await game.play('AC');
  expect(game.saved(FILM).attempt.moves).toHaveLength(6);
});

test('games with no moves take no place, and their help is remembered', async () => {
  const game = await opened(FILM, storageWith(hundredGames(1000)));
  await game.act('solve');
  expect(gameKeys(game)).toHaveLength(100);
  expect(game.saved(FILM)).toBeNull();
  expect((await opened(FILM, game.storage)).session.game.attempt.isHelped).toBe(true);
});

test('games stamped in the future go before the player’s', async () => {
  const game = await opened(FILM, storageWith(hundredGames(9e12)));
  await game.play('TB');
  await game.open('hanoi=3');
  await game.play('AC');
  expect([gameKeys(game).length, game.saved(FILM).attempt.moves]).toEqual([100, ['TB']]);
});

test('a stored result below par, or a leap that no solution makes, is set aside', async () => {
  const leap = savedGame('hanoi=3', 1, [{ leap: '3', to: [0, 2, 2] }]);
  const storage = storageWith([leap]);
  storage.setItem('four-gallons/result/hanoi=3', '{"version":1,"puzzle":"hanoi=3","moves":"1"}');
  const game = await opened('hanoi=3', storage);
  expect([game.results.size, game.session.board.count]).toEqual([0, 0n]);
  expect(Object.keys(storage).filter((key) => key.includes('/damaged/'))).toHaveLength(2);
});

test('a released save opens whole, leap and all, and stays as it was', async () => {
  const storage = storageOf(fixture('storage-v1'));
  const before = Object.entries(storage);
  const game = await opened('hanoi=13', storage);
  expect([game.session.board.count, game.results.get('hanoi=3')]).toEqual([
    8190n,
    { moves: 7n, unaidedMoves: 9n },
  ]);
  await game.open(`${FILM} time=60`);
  expect([game.session.board.position, secondsLeft(game.session)]).toEqual([[3, 2], 42]);
  expect(Object.entries(storage)).toEqual(before);
});

test('a save with every optional field opens whole', async () => {
  const game = await opened(CHRISTMAS.notation, storageOf(fixture('storage-v1-full')));
  expect(game.session.game.attempt).toMatchObject({ cursor: 10, wonUnaided: true, isRetry: true });
  expect((await import('./saves/dailies')).readDaily('2026-12-25')).toEqual({
    day: '2026-12-25',
    moves: ['TB'],
    helped: true,
  });
  expect((await import('./settings')).useSettings.getState().nudge).toBe(true);
  await game.open('hanoi=3');
  expect(game.session.game.attempt.isHelped).toBe(true);
});

test.each([
  ['cut short', (text) => text.slice(0, 60)],
  ['of the wrong shape', () => '{"version":1,"attempt":[]}'],
  ['with an illegal move', (text) => text.replace('"BA"', '"TB"')],
])('a save %s is set aside, the rest loads, and the player is told', async (_, damage) => {
  const [storage, key] = [storageOf(fixture('storage-v1')), `four-gallons/game/${FILM}`];
  const text = damage(storage.getItem(key));
  storage.setItem(key, text);
  const game = await opened(FILM, storage);
  await game.play('TA');
  expect((await import('./notices')).useNotices.getState().notices).toEqual([{ is: 'damaged' }]);
  expect(Object.values(storage)).toContain(text);
  expect([game.session.board.position, game.results.get('hanoi=3').moves]).toEqual([[3, 0], 7n]);
});

test('a save from a newer version is left untouched, and the player is told', async () => {
  const keys = [...Object.keys(fixture('storage-v1')), `four-gallons/result/${FILM}`];
  const storage = storageOf(Object.fromEntries(keys.map((key) => [key, { version: 2 }])));
  const before = Object.entries(storage);
  const game = await opened(FILM, storage);
  (await import('./settings')).changeSettings({ clock: false });
  await game.play(BEST);
  expect((await import('./notices')).useNotices.getState().notices).toEqual([{ is: 'newer' }]);
  expect([isWon(game.session), Object.entries(storage)]).toEqual([true, before]);
});

test('a restart in an older, unplayed tab leaves the other tab’s game', async () => {
  const older = await opened();
  await (await opened(FILM, older.storage)).play('TB BA');
  await older.act('restart');
  expect(board(await opened(FILM, older.storage))).toBe('3,2 after 2');
});

test('the 100 most recently played games are kept, and every result', async () => {
  const games = hundredGames(1000);
  const storage = storageWith(games);
  for (const { puzzle } of games)
    storage.setItem(`four-gallons/result/${puzzle}`, JSON.stringify({ version: 1, puzzle, moves: '90' }));
  const before = Object.keys(storage);
  const game = await opened(FILM, storage);
  await game.play('TB');
  expect(before.filter((key) => !(key in storage))).toEqual([`four-gallons/game/${games[0].puzzle}`]);
  expect(game.saved(FILM).attempt.moves).toEqual(['TB']);
});

test('wins from two tabs both remain, and the better one of the same puzzle', async () => {
  const older = await opened();
  const newer = await opened(FILM, older.storage);
  await newer.play(BEST);
  await newer.open('hanoi=3');
  await newer.play('AC AB CB AC BA BC AC');
  await older.play(`TA AX ${BEST}`);
  const { results } = await opened(FILM, older.storage);
  expect([isWon(older.session), results.get(FILM).moves, results.get('hanoi=3').moves]).toEqual([
    true,
    6n,
    7n,
  ]);
});

const firstAttempt = ({ storage }) => JSON.parse(storage.getItem('four-gallons/daily/2026-12-25'));

describe('a daily', () => {
  test('counts however it was reached', async () => {
    const game = await opened(`${CHRISTMAS.notation} moves=TA`);
    await game.act('go-to-own-game');
    await game.play(CHRISTMAS.moves);
    expect(game.results.get('daily=2026-12-25')).toEqual({ moves: 10n, unaidedMoves: 10n });
  });

  test('begins afresh, and is not yet won, where its puzzle was won on another occasion', async () => {
    const old = savedGame(CHRISTMAS.notation, 1, CHRISTMAS.moves.split(' '));
    const game = await opened(
      CHRISTMAS.notation,
      storageWith([{ ...old, attempt: { ...old.attempt, wonUnaided: true } }]),
    );
    expect(game.results.size).toBe(0);
    (await import('./visit')).openSetup(game.session.setup);
    await game.play(CHRISTMAS.moves);
    expect([game.results.has('daily=2026-12-25'), firstAttempt(game).moves.length]).toEqual([true, 10]);
  });

  test('keeps the help taken before its first win, past a restart', async () => {
    const game = await opened(CHRISTMAS.notation);
    await game.act('solve', 'restart');
    await game.play(CHRISTMAS.moves);
    expect(firstAttempt(game)).toMatchObject({ moves: CHRISTMAS.moves.split(' '), helped: true });
  });

  test('keeps its first attempt, while a later one earns stars', async () => {
    const game = await opened(CHRISTMAS.notation);
    await game.play(`TB BX ${CHRISTMAS.moves}`);
    await game.act('review', 'restart');
    await game.play(CHRISTMAS.moves);
    expect([firstAttempt(game).moves.length, firstAttempt(game).helped]).toEqual([12, false]);
    expect(game.results.get('daily=2026-12-25').moves).toBe(10n);
  });
});

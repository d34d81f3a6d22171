import { describe, expect, test, vi } from 'vitest';
import { playMoves } from '../../core/history';
import { isWon } from '../session/board';
import { secondsLeft } from '../session/clock';
import {
  BEST,
  board,
  CHRISTMAS,
  FILM,
  firstAttempt,
  HINT,
  fixture,
  gameKeys,
  hundredGames,
  MemoryStorage,
  opened,
  savedGame,
  startGame,
  storageOf,
  storageWith,
} from './testing';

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
  expect(Object.keys(game.storage)).toEqual(['four-gallons/last', `four-gallons/result/${FILM}`]);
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

test('in a full storage won games give way, the oldest first, and only then is the player told', async () => {
  const won = [2000, 9e12, 1000].map((playedAt, index) => {
    const saved = savedGame(`jugs=${index + 1},9 goal=${index + 1}`, playedAt);
    return { ...saved, attempt: { ...saved.attempt, wonUnaided: true } };
  });
  const game = await opened('hanoi=9', storageWith([...won, ...hundredGames(1)]));
  MemoryStorage.fill(game.storage);
  const left = [];
  for (const discs of [3, 4, 5, 6]) {
    await game.open(`hanoi=${discs}`);
    await game.play('AB');
    left.push([won.filter(({ puzzle }) => game.saved(puzzle)).map(({ playedAt }) => playedAt), game.notices]);
  }
  expect(left).toEqual([
    [[2000, 1000], []],
    [[2000], []],
    [[], []],
    [[], ['storage-full']],
  ]);
  expect([gameKeys(game).length, JSON.parse(game.transfer.exportProgress()).games.length]).toEqual([
    103, 104,
  ]);
});

test('a stored result below par is set aside', async () => {
  const storage = storageOf({ 'four-gallons/result/hanoi=3': { version: 1, puzzle: 'hanoi=3', moves: '1' } });
  const game = await opened('hanoi=3', storage);
  expect(game.results.size).toBe(0);
  expect(Object.keys(storage).filter((key) => key.includes('/damaged/'))).toHaveLength(1);
});

test('a win below par, from a leap that no solution makes, leaves no result', async () => {
  const game = await opened(
    'hanoi=3',
    storageWith([savedGame('hanoi=3', 1, [{ leap: '3', to: [0, 2, 2] }])]),
  );
  await game.play('AC');
  expect([isWon(game.session), game.results.size]).toEqual([true, 0]);
});

test('a released save opens whole, leap and all, and stays as it was', async () => {
  const storage = storageOf(fixture('storage-v1'));
  const before = { ...fixture('storage-v1') };
  const game = await opened('hanoi=13', storage);
  expect([game.session.board.count, game.results.get('hanoi=3')]).toEqual([
    8190n,
    { moves: 7n, unaidedMoves: 9n },
  ]);
  await game.open(`${FILM} time=60`);
  expect([game.session.board.position, secondsLeft(game.session)]).toEqual([[3, 2], 42]);
  expect(Object.entries(storage)).toEqual(Object.entries(storageOf(before)));
});

const movesIn = (attempt) =>
  attempt && { moves: attempt.history.length - 1, cursor: attempt.cursor, helped: attempt.isHelped };
const movesSaved = (attempt) =>
  attempt && { moves: attempt.moves.length, cursor: attempt.cursor, helped: attempt.helped };

async function expectWhole(game, { games, results }) {
  for (const { puzzle, attempt, replaced } of games) {
    await game.open(puzzle);
    const shown = game.session.game;
    expect([movesIn(shown.attempt), movesIn(shown.replaced)]).toEqual([
      movesSaved(attempt),
      movesSaved(replaced),
    ]);
  }
  expect(
    [...game.results].map(([name, best]) => `${name} ${best.moves} ${best.unaidedMoves}`).toSorted(),
  ).toEqual(
    results.map(({ puzzle, moves, unaidedMoves }) => `${puzzle} ${moves} ${unaidedMoves}`).toSorted(),
  );
  expect(game.settings.useSettings.getState()).toMatchObject({ theme: 'dark', unit: 'litres' });
  expect([games.length > 3, results.length, game.notices]).toEqual([true, 3, []]);
}

describe.each(['35643cf', 'f67429b'])('what release %s wrote', (release) => {
  test('opens whole from storage', async () => {
    const records = fixture(`storage-${release}`);
    const under = (folder) =>
      Object.entries(records).flatMap(([key, record]) => (key.includes(folder) ? record : []));
    const game = await startGame(storageOf(records));
    await game.comeBack();
    expect([board(game), game.session.setup.seconds]).toEqual(['0,4 after 2', 90]);
    await expectWhole(game, { games: under('/game/'), results: under('/result/') });
    await game.open('hanoi=3');
    await game.act('restart');
    expect(game.session.game.attempt.isHelped).toBe(true);
  });

  test('arrives whole from an export', async () => {
    const [game, file] = [await opened(), fixture(`export-${release}`)];
    expect(await game.importFile(file)).toMatchObject({ damaged: 0, rivals: [] });
    expect(JSON.parse(game.transfer.exportProgress()).dailies).toEqual(file.dailies ?? []);
    await expectWhole(game, file);
  });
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

test('no game gives way while there is room', async () => {
  const games = Array.from({ length: 5000 }, (_, index) => savedGame(`jugs=3,${index + 50} goal=4`, index));
  const game = await opened(FILM, storageWith(games));
  await game.play('TB');
  expect([gameKeys(game).length, game.saved(FILM).attempt.moves]).toEqual([5001, ['TB']]);
});

describe('help', () => {
  test.each([
    ['Solve and Restart', ['solve', 'restart']],
    ['a move, a hint and two restarts', [{ is: 'move', move: 'TA' }, HINT, 'restart', 'restart']],
  ])('counts until the next win, past %s and a reload', async (_, intents) => {
    const first = await opened();
    await first.act(...intents);
    const game = await opened(FILM, first.storage);
    await game.act('restart');
    await game.play(BEST);
    expect(game.results.get(FILM)).toEqual({ moves: 6n });
    const later = await opened(FILM, first.storage);
    await later.act('restart');
    await later.play(BEST);
    expect(later.results.get(FILM)).toEqual({ moves: 6n, unaidedMoves: 6n });
  });

  test('that is taken after a win counts for the next', async () => {
    const game = await opened();
    await game.play(`TA AX ${BEST}`);
    await game.act('solve', 'restart');
    await game.play(BEST);
    expect(game.results.get(FILM)).toEqual({ moves: 6n, unaidedMoves: 8n });
  });

  test('in a guest game counts for a game that has not begun', async () => {
    const game = await opened(`${FILM} moves=TB`);
    await game.act('solve', 'go-to-own-game');
    await game.play(BEST);
    expect(game.results.get(FILM)).toEqual({ moves: 6n });
  });

  test('ends with a win, though the meter is still on show or the win is then undone', async () => {
    const first = await opened();
    await first.act('toggle-meter');
    await first.play(BEST);
    await first.act('toggle-meter', 'undo', { is: 'move', move: 'AX' });
    const game = await opened(FILM, first.storage);
    expect(game.session.game.attempt.isHelped).toBe(true);
    await game.act('restart');
    expect(game.session.game.attempt.isHelped).toBe(false);
  });

  test('on paper counts for every puzzle in the answer key', async () => {
    const game = await opened();
    (await import('./autosave')).noteHelp([FILM, 'hanoi=3']);
    const { isHelped } = game.session.game.attempt;
    await game.open('hanoi=3');
    expect([isHelped, game.session.game.attempt.isHelped]).toEqual([true, true]);
  });
});

async function comingBack({ storage }, date = new Date(2026, 11, 26, 8)) {
  const game = await startGame(storage);
  vi.setSystemTime(date);
  await game.comeBack();
  return game;
}

describe('a return visit', () => {
  test.each([
    ['daily=2026-12-25', CHRISTMAS.moves, '2026-12-26'],
    [CHRISTMAS.notation, CHRISTMAS.moves, '2026-12-26'],
    ['daily=2026-12-25', 'TA', '2026-12-25'],
  ])('on the morning after %s with %s opens %s', async (link, moves, day) => {
    const game = await opened(link);
    await game.play(moves);
    expect((await comingBack(game)).session.setup.day).toBe(day);
  });

  test('opens a won daily on its own day, and a second attempt at one on any', async () => {
    const game = await opened('daily=2026-12-25');
    await game.play(CHRISTMAS.moves);
    const evening = await comingBack(game, new Date(2026, 11, 25, 23));
    expect(isWon(evening.session)).toBe(true);
    await evening.act('restart', { is: 'move', move: 'TA' });
    expect(board(await comingBack(game))).toBe('12,0,0 after 1');
  });

  test('brings back the link’s options', async () => {
    const game = await opened(`${FILM} help=no title=Q%26A%203 unit=litres`);
    await game.play('TA');
    const { session, settings } = await comingBack(game);
    expect(session.setup.options).toEqual({ help: 'no', title: 'Q&A 3', unit: 'litres' });
    expect([settings.useSettings.getState().unit, settings.storedSettings().unit]).toEqual([
      'litres',
      'gallons',
    ]);
  });

  test('keeps a choice that was made after the link, until a new link comes', async () => {
    const game = await opened(`${FILM} lang=de unit=litres`);
    game.settings.changeSettings({ language: 'es' });
    const { settings } = await comingBack(game);
    expect(settings.useSettings.getState()).toMatchObject({ language: 'es', unit: 'litres' });
    settings.borrowSettings({ lang: 'de' }, true);
    expect([settings.useSettings.getState().language, settings.storedSettings().language]).toEqual([
      'de',
      'es',
    ]);
  });
});

describe('a daily', () => {
  test('of a future date counts from its day', async () => {
    const game = await opened('daily=2026-12-25');
    await game.play(CHRISTMAS.moves);
    const { solvedDays } = await import('./results');
    expect(['2026-12-24', '2026-12-25'].map((today) => solvedDays(game.results, today))).toEqual([
      [],
      ['2026-12-25'],
    ]);
  });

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

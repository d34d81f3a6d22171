import { describe, expect, test } from 'vitest';
import { playMoves } from '../../core/history';
import { solvedDays } from '../progress';
import { isWon } from '../session/board';
import { isGuest } from '../session/session';
import {
  BEST,
  board,
  CHRISTMAS,
  FILM,
  firstAttempt,
  HINT,
  gameKeys,
  hundredGames,
  opened,
  savedGame,
  Player,
  reloaded,
  storageOf,
  storageWith,
} from '../testing/player';
import { ManualClock, MemoryStorage } from '../testing/standIns';

test('nothing done in a guest game touches the saved one', async () => {
  const notation = 'jugs=4,7 goal=5';
  const game = await opened(notation);
  await game.play('TB BA');
  const before = game.stored(`game/${notation}`);
  await game.open(`${notation} moves=TA,AB`);
  await game.act(
    'restart',
    { is: 'paste', history: playMoves(game.session.setup.puzzle, ['TA']).value },
    'undo',
  );
  expect([game.stored(`game/${notation}`), game.session.board.position]).toEqual([before, [4, 3]]);
  await game.act('redo', { is: 'hint', extent: 'next' }, 'play-hint');
  expect(game.stored(`game/${notation}`)).toEqual(before);
});

test('Restart in a guest game goes to the player’s own, and Undo comes back', async () => {
  const game = await opened();
  await game.play('TA');
  await game.open(`${FILM} moves=TB,BA`);
  await game.act('restart');
  expect([isGuest(game.session), board(game)]).toEqual([false, '3,0 after 1']);
  await game.act('undo');
  expect([isGuest(game.session), board(game)]).toEqual([true, '3,2 after 2']);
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

test('Undo goes back to the moves before a restart, however many have followed it, and after a reload', async () => {
  const first = await opened('hanoi=4');
  await first.play('AB AC BC AB CA CB AB AC');
  const before = board(first);
  await first.act('restart');
  await first.play('AC AB');
  const game = await reloaded(first);
  await game.act('undo', 'undo', 'undo');
  expect(board(game)).toBe(before);
  await game.act('redo', 'redo');
  expect(board(game)).toBe('2,0,0,0 after 1');
});

test('a won game stays won when its last move is undone, and is under way again with another', async () => {
  const game = await opened();
  await game.play(BEST);
  await game.act('undo');
  expect(game.game.gamesUnderWay()).toEqual([]);
  await game.play('AX');
  expect(game.game.gamesUnderWay()).toMatchObject([[FILM, { cursor: 6 }]]);
});

test('a won game comes back as won', async () => {
  const first = await opened();
  await first.play(BEST);
  const game = await opened(FILM, first.storage);
  expect([isWon(game.session), game.wonUnaided]).toEqual([true, true]);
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
  expect(game.saved(FILM).moves).toHaveLength(6);
});

test('games with no moves take no place, and their help is remembered', async () => {
  const game = await opened(FILM, storageWith(hundredGames(1000)));
  await game.act('solve');
  expect(gameKeys(game)).toHaveLength(100);
  expect(game.saved(FILM)).toBeNull();
  expect((await opened(FILM, game.storage)).isHelped).toBe(true);
});

test('in a full storage won games give way, the oldest first, and only then is the player told', async () => {
  const won = [2000, 9e12, 1000].map((playedAt, index) =>
    savedGame(`jugs=${index + 1},9 goal=${index + 1}`, playedAt, ['TA'], { isUnaided: true }),
  );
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
  expect([gameKeys(game).length, Object.keys(game.export().records).length]).toEqual([103, 104]);
});

test('a stored result below par is set aside', async () => {
  const storage = storageOf({ 'four-gallons/result/hanoi=3': { version: 2, moves: '1' } });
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

test('no game gives way while there is room', async () => {
  const games = Array.from({ length: 5000 }, (_, index) => savedGame(`jugs=3,${index + 50} goal=4`, index));
  const game = await opened(FILM, storageWith(games));
  await game.play('TB');
  expect([gameKeys(game).length, game.saved(FILM).moves]).toEqual([5001, ['TB']]);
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
    expect(game.isHelped).toBe(true);
    await game.act('restart');
    expect(game.isHelped).toBe(false);
  });

  test('on paper counts for every puzzle in the answer key', async () => {
    const game = await opened();
    game.game.noteAnswerKey([FILM, 'hanoi=3']);
    const { isHelped } = game;
    await game.open('hanoi=3');
    expect([isHelped, game.isHelped]).toEqual([true, true]);
  });
});

const comingBack = ({ storage }, date = new Date(2026, 11, 26, 8)) =>
  new Player({ storage, clock: new ManualClock(date) }).open();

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
    const { session, settings, progress } = (await comingBack(game)).game.getState();
    expect(session.setup.options).toEqual({ help: 'no', title: 'Q&A 3', unit: 'litres' });
    expect([settings.unit, progress.settings.unit]).toEqual(['litres', 'gallons']);
  });

  test('keeps a choice that was made after the link, until a new link comes', async () => {
    const game = await opened(`${FILM} lang=de unit=litres`);
    game.game.changeSettings({ language: 'es' });
    expect((await reloaded(game)).game.getState().settings).toMatchObject({ language: 'es', unit: 'litres' });
    const later = await comingBack(game);
    expect(later.game.getState().settings).toMatchObject({ language: 'es', unit: 'litres' });
    await later.open('hanoi=3 lang=de');
    expect([later.game.getState().settings.language, later.progress.settings.language]).toEqual(['de', 'es']);
  });
});

describe('a daily', () => {
  test('of a future date counts from its day', async () => {
    const game = await opened('daily=2026-12-25');
    await game.play(CHRISTMAS.moves);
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
    const old = savedGame(CHRISTMAS.notation, 1, CHRISTMAS.moves.split(' '), { isUnaided: true });
    const game = await opened(CHRISTMAS.notation, storageWith([old]));
    expect(game.results.size).toBe(0);
    await game.open('daily=2026-12-25');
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

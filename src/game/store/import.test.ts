import { describe, expect, test } from 'vitest';
import {
  BEST,
  board,
  CHRISTMAS,
  FILM,
  firstAttempt,
  HINT,
  gameKeys,
  hundredGames,
  MemoryStorage,
  opened,
  savedGame,
  storageWith,
} from './testing';

describe('an import', () => {
  test('of a released export arrives whole', async () => {
    const game = await opened();
    expect(await game.importFile({})).toEqual({
      results: 2,
      games: 1,
      damaged: 0,
      unsaved: 0,
      rivals: [],
    });
    expect([game.results.size, game.saved('jugs=4,7 goal=5').attempt.cursor]).toEqual([3, 2]);
  });

  test('without settings has no damage', async () => {
    expect(await (await opened()).importFile({ settings: undefined })).toMatchObject({ damaged: 0 });
  });

  test('takes the good records, and leaves the damaged and the false', async () => {
    const game = await opened();
    const report = await game.importFile({
      games: [
        savedGame(FILM, 1),
        savedGame('hanoi=2', 1, ['BA']),
        { puzzle: 7 },
        savedGame('hanoi=3', 1, [{ leap: '3', to: [0, 2, 7] }]),
      ],
      results: [
        { puzzle: FILM, moves: '6' },
        { puzzle: 'hanoi=3', moves: '1' },
        { puzzle: 'daily=2026-12-25', moves: '2' },
        { puzzle: 'hanoi=4', moves: -7 },
      ],
    });
    expect(report).toMatchObject({ results: 1, games: 1, damaged: 6 });
    expect([[...game.results.keys()], gameKeys(game).length]).toEqual([[FILM], 1]);
  });

  test('never puts out the player’s own games, but takes one that goes on from theirs', async () => {
    const own = hundredGames(1000);
    const game = await opened(FILM, storageWith(own));
    const [rival, longer] = [
      savedGame(own[0].puzzle, 5000, ['TB']),
      savedGame(own[1].puzzle, 5000, ['TA', 'AB']),
    ];
    const report = await game.importFile({ games: [rival, longer, savedGame('hanoi=3', 5000, ['AC'])] });
    expect(report).toMatchObject({ games: 2, rivals: [{ puzzle: rival.puzzle }] });
    expect(own.map(({ puzzle }) => game.saved(puzzle).attempt.moves.join())).toEqual(
      own.map((_, index) => (index === 1 ? 'TA,AB' : 'TA')),
    );
  });

  test('brings its game where the player has restarted, onto the board', async () => {
    const game = await opened();
    await game.play('TA');
    await game.act('restart');
    expect(await game.importFile({ games: [savedGame(FILM, 1, ['TB', 'BA'])] })).toMatchObject({
      games: 1,
      rivals: [],
    });
    expect(board(game)).toBe('3,2 after 2');
  });

  test('leaves a won game, and one that goes on from the file’s, as they are', async () => {
    const game = await opened('hanoi=3');
    await game.play('AC AB');
    await game.open(FILM);
    await game.play(BEST);
    const { rivals } = await game.importFile({
      games: [savedGame(FILM, 1), savedGame('hanoi=3', 9e9, ['AC'])],
    });
    expect([rivals.map(({ puzzle }) => puzzle), board(game)]).toEqual([[FILM], '3,4 after 6']);
    expect(game.saved('hanoi=3').attempt.moves).toEqual(['AC', 'AB']);
  });

  test.each([[[]], [['TB']], [['TA']]])(
    'does not clear a hint that was taken after the moves %j',
    async (moves) => {
      const game = await opened();
      await game.act(...moves.map((move) => ({ is: 'move', move })), HINT);
      const { rivals } = await game.importFile({ games: [savedGame(FILM, 1, ['TB', 'BA'])], results: [] });
      rivals.forEach(game.transfer.takeRival);
      await game.play('AX BA TB BA');
      expect(game.results.get(FILM)).toEqual({ moves: 6n });
    },
  );

  test('carries help that no game holds', async () => {
    const first = await opened();
    await first.act(HINT);
    const file = JSON.parse(first.transfer.exportProgress());
    const game = await opened();
    await game.importFile(file);
    expect(game.session.game.attempt.isHelped).toBe(true);
  });

  test.each([
    ['given up', 'TB', ['restart']],
    ['given up where the file’s goes on', 'TA', ['restart']],
    ['still open', 'TB', []],
  ])(
    'never replaces a first attempt that is %s, nor does playing on from its game',
    async (_, move, intents) => {
      const game = await opened('daily=2026-12-25');
      await game.act({ is: 'move', move }, ...intents);
      const { rivals } = await game.importFile({
        games: [savedGame(CHRISTMAS.notation, 1, ['TA', 'AB'])],
        dailies: [{ day: '2026-12-25', moves: ['TA', 'AB'], helped: true }],
      });
      rivals.forEach(game.transfer.takeRival);
      await game.play('TA');
      expect([board(game), firstAttempt(game)]).toEqual([
        '12,12,0 after 3',
        { version: 1, day: '2026-12-25', moves: [move], helped: false },
      ]);
    },
  );

  test('says what a full storage could not keep, and that the player’s settings stay', async () => {
    const game = await opened();
    (await import('./settings')).changeSettings({ sound: true });
    MemoryStorage.fill(game.storage);
    expect(await game.importFile({})).toMatchObject({ unsaved: 4, settings: { theme: 'dark' } });
  });

  test('of 20,000 results changes the store once', async () => {
    const game = await opened();
    let changes = 0;
    (await import('./results')).useResults.subscribe(() => changes++);
    const results = Array.from({ length: 20_000 }, (_, index) => ({
      puzzle: `jugs=1,${index + 100} goal=1`,
      moves: '1',
    }));
    await game.importFile({ results });
    expect([game.results.size, changes]).toEqual([20_000, 1]);
  });
});

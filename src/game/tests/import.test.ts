import { describe, expect, test } from 'vitest';
import {
  BEST,
  board,
  CHRISTMAS,
  FILM,
  fileWith,
  firstAttempt,
  fixture,
  gameKeys,
  HINT,
  hundredGames,
  opened,
  savedGame,
  storageWith,
} from '../testing/player';
import { MemoryStorage } from '../testing/standIns';

const NOTHING_NEW = {
  results: 0,
  games: 0,
  assignments: 0,
  drafts: 0,
  others: 0,
  damaged: 0,
  unsaved: 0,
  conflicts: [],
  copies: new Map(),
};

const DAILY = 'daily=2026-12-25';
const DRAFT = { puzzles: ['hanoi=3'], title: 'Week 2', hasHelp: true, isHandedIn: true };

describe('an import', () => {
  test('of a released export arrives whole', async () => {
    const game = await opened();
    expect(await game.import(fixture('export-v1'))).toMatchObject({
      results: 2,
      games: 1,
      damaged: 0,
      conflicts: [],
    });
    expect([game.results.size, game.saved('jugs=4,7 goal=5').cursor]).toEqual([3, 2]);
  });

  test('without settings has no damage', async () => {
    const file = { ...fixture('export-v1'), settings: undefined };
    expect(await (await opened()).import(file)).toMatchObject({ damaged: 0 });
  });

  test('of the player’s own export has nothing new, and changes nothing', async () => {
    const game = await opened();
    await game.import(fixture('export-b79bf0d'));
    await game.act(HINT);
    await game.play(BEST);
    await game.open(`${DAILY} beat=12`);
    await game.play('TB');
    game.game.saveDraft(DRAFT);
    const before = { ...game.storage };
    expect(await game.import(game.export())).toEqual(NOTHING_NEW);
    expect({ ...game.storage }).toEqual(before);
    expect(await game.import(fixture('export-b79bf0d'))).toMatchObject({ results: 0, games: 0, others: 0 });
  });

  test('brings a teacher’s draft and a copied level, and offers them where the player has others', async () => {
    const first = await opened();
    first.game.saveDraft(DRAFT);
    first.game.saveCopy('tubes', { tubes: 'RB,0' });
    const game = await opened();
    expect(await game.import(first.export())).toEqual({ ...NOTHING_NEW, drafts: 2 });
    expect([game.progress.draft, game.progress.copies]).toEqual([DRAFT, first.progress.copies]);
    game.game.saveDraft({ ...DRAFT, title: 'Week 3' });
    game.game.saveCopy('tubes', { tubes: 'GG,0' });
    expect(await game.import(first.export())).toEqual({
      ...NOTHING_NEW,
      draft: DRAFT,
      copies: first.progress.copies,
    });
    expect(game.progress.draft.title).toBe('Week 3');
  });

  test('takes the good records, and leaves the damaged and the false', async () => {
    const game = await opened();
    const games = [
      savedGame(FILM, 1),
      savedGame('hanoi=2', 1, ['BA']),
      { puzzle: 7 },
      savedGame('hanoi=3', 1, [{ leap: '3', to: [0, 2, 7] }]),
    ];
    const report = await game.import(
      fileWith(games, {
        [`result/${FILM}`]: { moves: '6' },
        'result/hanoi=3': { moves: '1' },
        [`result/${DAILY}`]: { moves: '2' },
        'result/hanoi=4': { moves: -7 },
      }),
    );
    expect(report).toMatchObject({ results: 1, games: 1, damaged: 6 });
    expect([[...game.results.keys()], gameKeys(game).length]).toEqual([[FILM], 1]);
  });

  test('never puts out the player’s own games, but takes one that goes on from theirs', async () => {
    const own = hundredGames(1000);
    const game = await opened(FILM, storageWith(own));
    const conflict = savedGame(own[0].puzzle, 5000, ['TB']);
    const longer = savedGame(own[1].puzzle, 5000, ['TA', 'AB']);
    const report = await game.import(fileWith([conflict, longer, savedGame('hanoi=3', 5000, ['AC'])]));
    expect(report).toMatchObject({ games: 2, conflicts: [{ name: conflict.puzzle }] });
    expect(own.map(({ puzzle }) => game.saved(puzzle).moves.join())).toEqual(
      own.map((_, index) => (index === 1 ? 'TA,AB' : 'TA')),
    );
  });

  test('asks before it replaces a restarted game, and Undo still reaches that afterwards', async () => {
    const game = await opened();
    await game.play('TA');
    await game.act('restart');
    const { games, conflicts } = await game.import(fileWith([savedGame(FILM, 1, ['TB', 'BA'])]));
    expect([games, conflicts.length, board(game)]).toEqual([0, 1, '0,0 after 0']);
    game.takeAllTheirs(conflicts);
    expect(board(game)).toBe('3,2 after 2');
    await game.act('undo', 'undo', 'undo');
    expect(board(game)).toBe('3,0 after 1');
  });

  test('leaves a won game, and one that goes on from the file’s, as they are', async () => {
    const game = await opened('hanoi=3');
    await game.play('AC AB');
    await game.open(FILM);
    await game.play(BEST);
    const { conflicts } = await game.import(
      fileWith([savedGame(FILM, 1), savedGame('hanoi=3', 9e9, ['AC'])]),
    );
    expect([conflicts.map(({ name }) => name), board(game)]).toEqual([[FILM], '3,4 after 6']);
    expect(game.saved('hanoi=3').moves).toEqual(['AC', 'AB']);
  });

  test('offers no conflict for a game that the file has won, even with its last move undone', async () => {
    const first = await opened();
    await first.play(BEST);
    await first.act('undo');
    const game = await opened();
    await game.play('TA');
    expect([await game.import(first.export()), board(game)]).toEqual([
      { ...NOTHING_NEW, results: 1 },
      '3,0 after 1',
    ]);
  });

  test.each([[[]], [['TB']], [['TA']]])(
    'does not clear a hint that was taken after the moves %j',
    async (moves) => {
      const game = await opened();
      await game.act(...moves.map((move) => ({ is: 'move', move })), HINT);
      game.takeAllTheirs((await game.import(fileWith([savedGame(FILM, 1, ['TB', 'BA'])]))).conflicts);
      await game.play('AX BA TB BA');
      expect(game.results.get(FILM)).toEqual({ moves: 6n });
    },
  );

  test('carries help that no game holds', async () => {
    const first = await opened();
    await first.act(HINT);
    const game = await opened();
    await game.import(first.export());
    expect(game.isHelped).toBe(true);
  });

  test.each([
    ['given up', ['restart']],
    ['still open', []],
  ])(
    'never replaces another first attempt that is %s, nor does playing on from its game',
    async (_, intents) => {
      const game = await opened(DAILY);
      await game.act({ is: 'move', move: 'TB' }, ...intents);
      const file = fileWith([savedGame(CHRISTMAS.notation, 1, ['TA', 'AB'])], {
        'daily/2026-12-25': { moves: ['TA', 'AB'], helped: true },
      });
      game.takeAllTheirs((await game.import(file)).conflicts);
      await game.play('TA');
      expect([board(game), firstAttempt(game)]).toEqual([
        '12,12,0 after 3',
        { moves: ['TB'], helped: false },
      ]);
    },
  );

  test('takes a first attempt that goes on from the player’s own', async () => {
    const first = await opened(DAILY);
    await first.play(CHRISTMAS.moves);
    const game = await opened(DAILY);
    await game.play('TA AB');
    await game.import(first.export());
    expect([firstAttempt(game), board(game), game.game.gamesUnderWay()]).toEqual([
      firstAttempt(first),
      board(first),
      [],
    ]);
  });

  test('counts the help of the file’s win for a daily that the player has begun in another way', async () => {
    const first = await opened(DAILY);
    await first.act(HINT);
    await first.play(CHRISTMAS.moves);
    const game = await opened(DAILY);
    await game.play('TB');
    await game.import(first.export());
    expect(firstAttempt(game)).toEqual({ moves: ['TB'], helped: true });
  });

  test('puts the file’s earlier attempts within Undo’s reach, where the player has gone further in its last', async () => {
    const first = await opened();
    await first.play('TA AB');
    await first.act('restart', { is: 'move', move: 'TB' });
    const game = await opened();
    await game.play('TB BA');
    expect([await game.import(first.export()), board(game)]).toEqual([
      { ...NOTHING_NEW, games: 1 },
      '3,2 after 2',
    ]);
    await game.act('undo', 'undo', 'undo');
    expect(board(game)).toBe('0,3 after 2');
  });

  test('does not give an attempt back the clock that has run out', async () => {
    const game = await opened(`${FILM} time=60`);
    await game.play('TB BA');
    game.wait(60_000);
    await game.import(fileWith([savedGame(FILM, 1, ['TB', 'BA', 'AX'])]));
    await game.play('BA TB');
    game.wait(1000);
    await game.play('BA');
    expect(game.results.get(FILM)).toEqual({ moves: 6n, unaidedMoves: 6n });
  });

  test('says what a full storage could not keep, and that the player’s settings stay', async () => {
    const game = await opened();
    game.game.changeSettings({ sound: true });
    MemoryStorage.fill(game.storage);
    expect(await game.import(fixture('export-v1'))).toMatchObject({
      unsaved: 4,
      settings: { theme: 'dark' },
    });
  });

  test('of 20,000 results changes the progress once', async () => {
    const game = await opened();
    let changes = 0;
    game.game.subscribe((state, before) => (changes += Number(state.progress !== before.progress)));
    const results = Array.from({ length: 20_000 }, (_, index) => [
      `result/jugs=1,${index + 100} goal=1`,
      { moves: '1' },
    ]);
    await game.import(fileWith([], Object.fromEntries(results)));
    expect([game.results.size, changes]).toEqual([20_000, 1]);
  });
});

import { describe, expect, test } from 'vitest';
import { isWon } from '../session/board';
import { secondsLeft } from '../session/clock';
import {
  BEST,
  board,
  CHRISTMAS,
  contentsOf,
  FILM,
  firstAttempt,
  fixture,
  HINT,
  opened,
  Player,
  storageOf,
} from '../testing/player';
import { MemoryStorage } from '../testing/standIns';
import { attemptOf, branchOf } from '../timeline';
import { FORMAT_VERSION } from './format';

const WEEK_1 = 'set=jugs=3,5+goal=4;hanoi=2;jugs=2,6+goal=5;jugs=2,7+goal=3 title=Week%201';

const under = (records, folder) =>
  Object.entries(records).flatMap(([key, record]) => (key.includes(folder) ? record : []));

/** Every game is there with its moves, its help and what Undo and Redo brought back, and so is every result. */
async function expectWhole(game, { games, results }) {
  for (const { puzzle, attempt, replaced, undone } of games) {
    await game.open(puzzle);
    const { branches, index, cursor } = game.session.timeline;
    const old = [replaced, attempt, undone].filter(Boolean);
    expect(branches.map(({ history }) => history.length - 1)).toEqual(old.map(({ moves }) => moves.length));
    expect([old[index], cursor, game.isHelped]).toEqual([attempt, attempt.cursor, attempt.helped]);
    expect(replaced && branches[0].leftAt).toBe(replaced?.cursor);
  }
  expect(
    [...game.results].map(([name, best]) => `${name} ${best.moves} ${best.unaidedMoves}`).toSorted(),
  ).toEqual(
    results.map(({ puzzle, moves, unaidedMoves }) => `${puzzle} ${moves} ${unaidedMoves}`).toSorted(),
  );
  expect(game.progress.settings).toMatchObject({ theme: 'dark', unit: 'litres' });
  expect([games.length > 3, results.length > 1, game.notices]).toEqual([true, true, []]);
}

describe.each(['35643cf', 'f67429b', 'b79bf0d'])('what release %s wrote', (release) => {
  test('opens whole from storage', async () => {
    const records = fixture(`storage-${release}`);
    const game = await new Player({ storage: storageOf(records) }).open();
    expect([board(game), game.session.setup.seconds]).toEqual(['0,4 after 2', 90]);
    expect(new Set(Object.values(game.storage).map((text) => JSON.parse(text).version))).toEqual(
      new Set([FORMAT_VERSION]),
    );
    await expectWhole(game, { games: under(records, '/game/'), results: under(records, '/result/') });
    await game.open('hanoi=3');
    await game.act('restart');
    expect(game.isHelped).toBe(true);
  });

  test('arrives whole from an export', async () => {
    const game = await opened();
    const file = fixture(`export-${release}`);
    expect(await game.import(file)).toMatchObject({ damaged: 0, conflicts: [] });
    expect([...game.progress.firstAttempts].map(([day, first]) => ({ day, ...first }))).toEqual(
      file.dailies ?? [],
    );
    await expectWhole(game, file);
  });
});

/** As b79bf0d handed them in. */
async function expectWeekOne(game) {
  await game.open(WEEK_1);
  expect(game.game.classroom.answers(game.session.setup.assignment)).toEqual([
    { moves: `TA AX ${BEST}`.split(' '), saysImpossible: false, isHelped: false },
    { moves: ['AB'], saysImpossible: false, isHelped: true },
    { moves: [], saysImpossible: true, isHelped: false },
    { moves: ['TB'], saysImpossible: false, isHelped: false },
  ]);
}

test('an assignment, a draft and a copied level open whole', async () => {
  const game = await opened(FILM, storageOf(fixture('storage-b79bf0d')));
  const { draft, copies, learned } = game.progress;
  const old = fixture('storage-b79bf0d');
  expect({ version: 1, ...draft }).toEqual(old['four-gallons/draft']);
  expect([copies.get('tubes').fields, learned]).toEqual([
    old['four-gallons/copied/tubes'].fields,
    old['four-gallons/learned'].kinds,
  ]);
  await expectWeekOne(game);
});

test('an exported assignment arrives whole', async () => {
  const game = await opened();
  await game.import(fixture('export-b79bf0d'));
  await expectWeekOne(game);
});

test('a game that was played from a dare is still listed as the player’s own, and a won one is not listed', async () => {
  const listed = new Map((await opened(FILM, storageOf(fixture('storage-b79bf0d')))).game.gamesUnderWay());
  expect([listed.get('jugs=2,3 goal=1').link, listed.has(FILM)]).toEqual(['jugs=2,3&goal=1', false]);
});

test('old help counts only in the assignment that it was taken in', async () => {
  const other = { version: 1, name: 'other/jugs=2,7 goal=3', helped: true, saysImpossible: false };
  await expectWeekOne(
    await opened(
      FILM,
      storageOf({ ...fixture('storage-b79bf0d'), [`four-gallons/answer/${other.name}`]: other }),
    ),
  );
  const game = await opened('jugs=2,7 goal=3');
  await game.act(HINT);
  game.wait(1000);
  await game.open(WEEK_1);
  await game.import(fixture('export-b79bf0d'));
  await expectWeekOne(game);
});

test('an old attempt stays helped and untimed, even where its record of help is not stored', async () => {
  const attempt = { moves: ['AB'], cursor: 1, elapsedMs: 0, clockStopped: false, helped: true };
  const storage = storageOf({
    'four-gallons/game/hanoi=2': { version: 1, puzzle: 'hanoi=2', playedAt: 1, attempt },
  });
  await opened(FILM, storage);
  storage.removeItem('four-gallons/help/hanoi=2');
  const game = await opened('hanoi=2 time=60', storage);
  await game.play('AC');
  game.wait(1000);
  await game.play('BC');
  expect(branchOf(game.session.timeline).finish).toEqual({ isUnaided: false });
});

test('a migration that finds no room leaves the old records as they were, and they open all the same', async () => {
  const records = fixture('storage-b79bf0d');
  const storage = storageOf(records);
  // The last record to be written does not fit.
  const lastKey = Object.keys(records).at(-1);
  const setItem = storage.setItem.bind(storage);
  Object.defineProperty(storage, 'setItem', {
    configurable: true,
    value(key, text) {
      if (key === lastKey && text.includes('"version":2'))
        throw new DOMException('Full', 'QuotaExceededError');
      setItem(key, text);
    },
  });
  const game = await new Player({ storage }).open();
  expect(contentsOf(storage)).toEqual(contentsOf(storageOf(records)));
  await expectWhole(game, { games: under(records, '/game/'), results: under(records, '/result/') });
  await expectWeekOne(game);
  await game.open('hanoi=4');
  await game.play('AC');

  delete storage.setItem;
  const later = await new Player({ storage }).open();
  expect([board(later), later.stored('settings').version]).toEqual(['2,0,0,0 after 1', FORMAT_VERSION]);
  await expectWeekOne(later);
});

test('what a tab of an older release writes meanwhile is migrated when it is met', async () => {
  const game = await opened();
  const key = 'four-gallons/game/hanoi=4';
  game.storage.setItem(key, JSON.stringify(fixture('storage-b79bf0d')[key]));
  await game.open('hanoi=4');
  await game.act('undo');
  expect([board(game), game.notices]).toEqual(['1,2,0,0 after 2', []]);
});

test('a released save opens whole, leap and all', async () => {
  const game = await opened('hanoi=13', storageOf(fixture('storage-v1')));
  expect([game.session.board.count, game.results.get('hanoi=3')]).toEqual([
    8190n,
    { moves: 7n, unaidedMoves: 9n },
  ]);
  await game.open(`${FILM} time=60`);
  expect([game.session.board.position, secondsLeft(game.session)]).toEqual([[3, 2], 42]);
});

test('a save with every optional field opens whole', async () => {
  const game = await opened(CHRISTMAS.notation, storageOf(fixture('storage-v1-full')));
  const { timeline } = game.session;
  expect([timeline.cursor, game.wonUnaided, attemptOf(timeline).isRetry]).toEqual([10, true, true]);
  expect([firstAttempt(game), game.progress.settings.nudge]).toEqual([{ moves: ['TB'], helped: true }, true]);
  await game.open('hanoi=3');
  expect(game.isHelped).toBe(true);
});

test('the current format opens whole, and stays as it was', async () => {
  const records = fixture('storage-v2');
  const game = await new Player({ storage: storageOf(records) }).open();
  expect([board(game), contentsOf(game.storage)]).toEqual(['0,4 after 2', contentsOf(storageOf(records))]);
  expect(game.export()).toEqual(fixture('export-v2'));
  const other = await opened(FILM, new MemoryStorage());
  await other.import(fixture('export-v2'));
  expect(other.export()).toEqual(fixture('export-v2'));
  await expectWeekOne(game);
});

describe.each(['storage-v1', 'storage-v2'])('in %s', (name) => {
  test.each([
    ['cut short', (text) => text.slice(0, 60)],
    ['of the wrong shape', (text) => text.replace(/"moves":/, '"moves":7,"rest":')],
    ['with an illegal move', (text) => text.replace('"BA"', '"TB"')],
  ])('a save %s is set aside, the rest loads, and the player is told', async (_, damage) => {
    const storage = storageOf(fixture(name));
    const key = `four-gallons/game/${FILM}`;
    const text = damage(storage.getItem(key));
    storage.setItem(key, text);
    const game = await opened(FILM, storage);
    await game.play('TA');
    expect(game.notices).toEqual(['damaged']);
    expect(Object.values(storage)).toContain(text);
    expect([game.session.board.position, game.results.size > 0]).toEqual([[3, 0], true]);
  });
});

test('a save from a newer version is left untouched, and the player is told', async () => {
  const keys = [...Object.keys(fixture('storage-v1')), `four-gallons/result/${FILM}`];
  const storage = storageOf(Object.fromEntries(keys.map((key) => [key, { version: FORMAT_VERSION + 1 }])));
  const before = Object.entries(storage);
  const game = await opened(FILM, storage);
  game.game.changeSettings({ clock: false });
  await game.play(BEST);
  expect(game.notices).toEqual(['newer']);
  expect([isWon(game.session), Object.entries(storage)]).toEqual([true, before]);
});

import { expect, test } from 'vitest';
import { secondsLeft } from '../session/clock';
import { BEST, board, FILM, HINT, opened, openedBeside } from '../testing/player';
import { MemoryStorage } from '../testing/standIns';

async function twoTabs(notation = FILM) {
  const first = await opened(notation);
  return [first, await openedBeside(first)];
}

test.each(['hearOfWrites', 'comeToFront'])(
  'a tab follows the other’s moves (%s), and plays on from them',
  async (cue) => {
    const [first, second] = await twoTabs();
    await first.play('TB BA AX');
    second[cue]();
    expect(board(second)).toBe('0,2 after 3');
    await second.act('undo');
    first[cue]();
    expect([board(first), first.saved(FILM).moves]).toEqual(['3,2 after 2', ['TB', 'BA', 'AX']]);
  },
);

test.each([{ is: 'move', move: 'TA' }, 'undo', 'restart'])(
  '%o in a tab that has not heard replaces nothing, and says why',
  async (intent) => {
    const first = await opened();
    await first.play('TB');
    const second = await openedBeside(first);
    await first.play('BA AX');
    await second.act(intent);
    expect([board(second), second.session.refusal]).toEqual(['0,2 after 3', { is: 'played-elsewhere' }]);
    expect(second.saved(FILM)).toMatchObject({ moves: ['TB', 'BA', 'AX'], cursor: 3 });
  },
);

test('a restart in an older, unplayed tab leaves the other tab’s game', async () => {
  const [older, newer] = await twoTabs();
  await newer.play('TB BA');
  await older.act('restart');
  expect(board(await opened(FILM, older.storage))).toBe('3,2 after 2');
});

test('wins from two tabs both remain, and the better one of the same puzzle', async () => {
  const [older, newer] = await twoTabs();
  await newer.play(BEST);
  await newer.open('hanoi=3');
  await newer.play('AC AB CB AC BA BC AC');
  older.comeToFront();
  await older.act('restart');
  await older.play(`TA AX ${BEST}`);
  const { results } = await opened(FILM, older.storage);
  expect([board(older), results.get(FILM).moves, results.get('hanoi=3').moves]).toEqual([
    '3,4 after 8',
    6n,
    7n,
  ]);
});

test('a tab that follows keeps its hint while the moves stay the same, and is refunded no time', async () => {
  const [first, second] = await twoTabs(`${FILM} time=60`);
  await first.play('TB');
  second.hearOfWrites();
  await second.act(HINT);
  first.wait(20_000);
  second.hearOfWrites();
  first.hearOfWrites();
  expect([second.session.mode.is, secondsLeft(second.session)]).toEqual(['hint', 40]);
  expect([first.isHelped, first.session.runningSince]).toEqual([true, expect.any(Number)]);
});

test('help in the other tab counts for a win here, even before the news of it', async () => {
  const first = await opened();
  await first.play('TB BA AX BA TB');
  await (await openedBeside(first)).act(HINT);
  await first.play('BA');
  expect(first.results.get(FILM)).toEqual({ moves: 6n });
});

test('a guest game stays on the board, while the player’s own follows behind it', async () => {
  const [first, second] = await twoTabs();
  await second.open(`${FILM} moves=TA`);
  await first.play('TB BA');
  second.hearOfWrites();
  expect(board(second)).toBe('3,0 after 1');
  await second.act('go-to-own-game');
  expect(board(second)).toBe('3,2 after 2');
});

test('a tick that lands on top of the other tab’s move gives that move back', async () => {
  const game = await opened(`${FILM} time=60`);
  await game.play('TB');
  game.wait(1000);
  const own = game.stored(`game/${FILM}`);
  const theirs = {
    ...own,
    playedAt: game.clock.now(),
    branches: [{ ...own.branches[0], moves: ['TB', 'BA'] }],
    cursor: 2,
  };
  game.hearOfWrite(`four-gallons/game/${FILM}`, JSON.stringify(theirs));
  expect([game.stored(`game/${FILM}`), board(game)]).toEqual([theirs, '3,2 after 2']);
});

test('moves that a full storage could not take neither vanish nor replace the other tab’s', async () => {
  const first = await opened();
  await first.play('TA AB');
  const second = await openedBeside(first);
  MemoryStorage.fill(first.storage);
  await first.play('TA AB');
  await second.act('undo');
  MemoryStorage.free(first.storage);
  first.hearOfWrites();
  await first.play('BX');
  expect([board(first), first.notices]).toEqual(['1,0 after 5', ['storage-full']]);
  expect(first.export().records[`game/${FILM}`].branches[0].moves).toHaveLength(5);
  expect(first.saved(FILM)).toMatchObject({ moves: ['TA', 'AB'], cursor: 1 });
});

import { expect, test } from 'vitest';
import { isClockStopped, isTimeUp, secondsLeft, timeOfWin } from '../session/clock';
import { BEST, board, FILM, HINT, opened, reloaded, seek } from '../testing/player';

const TIMED = `${FILM} time=60`;

test('the clock starts with the first move, and undo refunds no time', async () => {
  const game = await opened(TIMED);
  game.wait(20_000);
  await game.play('TB');
  expect(secondsLeft(game.session)).toBe(60);
  game.wait(5000);
  await game.act('undo');
  game.wait(5000);
  expect(secondsLeft(game.session)).toBe(50);
});

test('a win fixes the time for good', async () => {
  const game = await opened(TIMED);
  await game.play(BEST.slice(0, -3));
  game.wait(12_000);
  expect(isClockStopped(game.session)).toBe(false);
  await game.play('BA');
  for (const intent of [
    { is: 'tick', isHidden: true },
    { is: 'tick', isHidden: false },
    'undo',
    { is: 'move', move: 'AX' },
  ]) {
    await game.act(intent);
    game.wait(100_000);
    expect(isClockStopped(game.session)).toBe(true);
  }
  expect(secondsLeft(game.session)).toBe(48);
});

test('a restart has a fresh clock, and undoing it brings the old one back', async () => {
  const game = await opened(TIMED);
  await game.play('TB');
  game.wait(20_000);
  await game.act('restart');
  game.wait(20_000);
  expect(secondsLeft(game.session)).toBe(60);
  await game.act('undo');
  expect(secondsLeft(game.session)).toBe(40);
});

test('the clock is saved as it runs, and after a reload waits for the next move', async () => {
  const first = await opened(TIMED);
  await first.play('TB');
  first.wait(14_000);
  const game = await opened(TIMED, first.storage);
  game.wait(15_000);
  expect(secondsLeft(game.session)).toBe(46);
  await game.play('BA');
  game.wait(5000);
  expect(secondsLeft(game.session)).toBe(41);
});

test.each([
  [[HINT, 'play-hint'], '3,2 after 2'],
  [['solve', seek(1), 'take-over', { is: 'move', move: 'AX' }], '0,2 after 3'],
])('once time is up, help can still be played: %o', async (intents, expected) => {
  const game = await opened(TIMED);
  await game.play('TB');
  game.wait(60_000);
  await game.act(...intents);
  expect(board(game)).toBe(expected);
});

test.each([[['solve', seek(5), 'close-mode']], [['carry-on']]])(
  'once time is up, %o leaves a playable game and no clock',
  async (intents) => {
    const game = await opened(TIMED);
    await game.play('TB');
    game.wait(60_000);
    expect(isTimeUp(game.session)).toBe(true);
    await game.act(...intents);
    await game.play('BA');
    expect([board(game), secondsLeft(game.session)]).toEqual(['3,2 after 2', undefined]);
  },
);

test('time spent under another limit does not count', async () => {
  const game = await opened(TIMED);
  await game.play('TB');
  game.wait(37_000);
  await game.open(`${FILM} time=30`);
  expect([board(game), secondsLeft(game.session)]).toEqual(['0,5 after 1', 30]);
  await game.open(TIMED);
  expect(secondsLeft(game.session)).toBe(23);
});

test('a clock that was given up runs again under another limit', async () => {
  const game = await opened(TIMED);
  await game.play('TB');
  game.wait(60_000);
  await game.act('carry-on');
  await game.open(`${FILM} time=30`);
  await game.play('BA');
  game.wait(5000);
  expect(secondsLeft(game.session)).toBe(25);
});

test('undoing a takeover refunds no time', async () => {
  const game = await opened(TIMED);
  await game.act('solve', seek(1), 'take-over');
  game.wait(30_000);
  await game.act('undo');
  expect([board(game), secondsLeft(game.session)]).toEqual(['0,0 after 0', 30]);
});

test('an earlier refusal gives way to the news that time is up', async () => {
  const game = await opened(TIMED);
  await game.play('TB TB');
  game.wait(59_000);
  expect(game.session.refusal.is).toBe('rule');
  game.wait(1000);
  expect([isTimeUp(game.session), game.session.refusal]).toEqual([true, undefined]);
});

test('a tick that crosses another tab’s save gives that save back, with its moves and its help', async () => {
  const game = await opened(TIMED);
  await game.play('TB');
  const key = `four-gallons/game/${FILM}`;
  const own = game.stored(`game/${FILM}`);
  const theirs = { ...own, branches: [{ ...own.branches[0], moves: ['TB', 'BA'] }], cursor: 2 };
  game.storage.setItem(key, JSON.stringify(theirs));
  game.storage.setItem(`four-gallons/help/${FILM}`, JSON.stringify({ version: 2, takenAt: 1, settledAt: 0 }));
  game.wait(1000);
  game.hearOfWrite(key, JSON.stringify(theirs));
  game.wait(5000);
  expect([game.stored(`game/${FILM}`), game.isHelped]).toEqual([theirs, true]);
});

const switchClock = (game, ...settings) => settings.forEach((clock) => game.game.changeSettings({ clock }));

test.each([
  ['was switched off and on between two moves', async (game) => switchClock(game, false, true)],
  [
    'was off for some moves',
    async (game) => {
      switchClock(game, false);
      await game.play('TA AX');
      switchClock(game, true);
    },
  ],
  [
    'was left out of the link for some moves',
    async (game) => {
      await game.open(FILM);
      await game.play('TA AX');
      await game.open(TIMED);
    },
  ],
  [
    'had another limit for some moves',
    async (game) => {
      await game.open(`${FILM} time=600`);
      await game.play('TA AX');
      await game.open(TIMED);
    },
  ],
  [
    'ran out',
    async (game) => {
      game.wait(60_000);
      await game.act('carry-on');
    },
  ],
])('an attempt whose clock %s is untimed, past a reload', async (_, lapse) => {
  const first = await opened(TIMED);
  await first.play('TB');
  first.wait(1000);
  await lapse(first);
  const game = await reloaded(first);
  await game.play('BA AX BA TB');
  game.wait(1000);
  await game.play('BA');
  expect([game.wonUnaided, timeOfWin(game.session), secondsLeft(game.session)]).toEqual([
    true,
    undefined,
    undefined,
  ]);
  expect(game.results.get(FILM).fastestMs).toBeUndefined();

  await game.act('restart', { is: 'move', move: 'TB' });
  game.wait(7000);
  await game.play(BEST.slice(3));
  expect([timeOfWin(game.session), game.results.get(FILM).fastestMs]).toEqual([{ used: 7, left: 53 }, 7000]);
});

test('a win that is made again on a clock which the first has stopped is untimed', async () => {
  const game = await opened(TIMED);
  await game.play('TA');
  game.wait(9000);
  await game.play(`AX ${BEST}`);
  await game.act({ is: 'jump', cursor: 0 });
  await game.play(BEST);
  expect([game.wonUnaided, timeOfWin(game.session)]).toEqual([true, undefined]);
});

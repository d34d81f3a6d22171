import { expect, test } from 'vitest';
import { isClockStopped, isTimeUp, secondsLeft } from '../session/clock';
import { BEST, board, FILM, HINT, opened, seek } from './testing';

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
  expect(game.session.objection.is).toBe('rule');
  game.wait(1000);
  expect([isTimeUp(game.session), game.session.objection]).toEqual([true, undefined]);
});

test('a tick that crosses another tab’s save gives that save back, with its moves and its help', async () => {
  const game = await opened(TIMED);
  await game.play('TB');
  const [key, own] = [`four-gallons/game/${FILM}`, game.saved(FILM)];
  const theirs = { ...own, attempt: { ...own.attempt, moves: ['TB', 'BA'], cursor: 2, helped: true } };
  game.storage.setItem(key, JSON.stringify(theirs));
  game.wait(1000);
  game.hearOfWrite(key, JSON.stringify(theirs));
  game.wait(5000);
  expect([game.saved(FILM), game.session.game.attempt.isHelped]).toEqual([theirs, true]);
});

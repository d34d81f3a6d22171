import { expect, test } from 'vitest';
import { BEST, opened } from '../testing/player';

const WHY = { is: 'open-panel', panel: 'why' };

test('"Why?" after a win is no help, and closes before the next attempt', async () => {
  const game = await opened();
  await game.play(BEST);
  await game.act(WHY, 'tick');
  expect(game.session.panel.is).toBe('why');
  await game.act('restart');
  expect([game.session.panel, game.isHelped]).toEqual([undefined, false]);
});

test('"Why?" after a right claim is no help, and Back returns to the claim', async () => {
  const game = await opened('jugs=9,15 goal=10');
  await game.claim();
  await game.act(WHY);
  await game.back();
  expect([game.session.panel, game.session.mode.is, game.isHelped]).toEqual([
    undefined,
    'right-claim',
    false,
  ]);
});

test.each(['jugs=6,9 goal=4', `jugs=3,5 goal=4 moves=${BEST.replaceAll(' ', ',')}`])(
  '"Why?" without a win of one’s own is help, and stays with its puzzle: %s',
  async (notation) => {
    const game = await opened(notation);
    await game.act(WHY);
    expect(game.isHelped).toBe(true);
    await game.open('hanoi=3');
    expect([game.session.panel, game.isHelped]).toEqual([undefined, false]);
  },
);

test('a test withholds "Why?" until it is won', async () => {
  const game = await opened('jugs=3,5 goal=4 help=no');
  await game.act(WHY);
  expect(game.session.refusal).toEqual({ is: 'help-withheld' });
  await game.play(BEST);
  await game.act(WHY);
  expect([game.session.panel.is, game.isHelped]).toEqual(['why', false]);
});

test('"Why?" stops the clock', async () => {
  const game = await opened('jugs=6,9 goal=4 time=60');
  await game.play('TA');
  await game.act(WHY);
  expect(game.session.runningSince).toBeUndefined();
});

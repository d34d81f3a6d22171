import { expect, test } from 'vitest';
import { opened } from '../testing/player';
import { hasNoMoveLeft } from './board';

const BUCKET = 'jugs=3,5,8 goal=4 drain=no';

test('a dead end is told only once no move is left, and that is not help', async () => {
  const game = await opened(BUCKET);
  await game.play('TC TB');
  expect(hasNoMoveLeft(game.session)).toBe(false);
  await game.play('TA');
  expect([hasNoMoveLeft(game.session), game.isHelped]).toEqual([true, false]);
  await game.act('undo');
  expect(hasNoMoveLeft(game.session)).toBe(false);
});

test.each([
  ['with every jug full, under help=no', `${BUCKET} help=no`, 'TA TB TC', true],
  ['with all the water poured away', 'jugs=3,5 start=3,5 goal=2 tap=no drain=yes', 'AX BX', true],
  ['when the last move there is wins', 'jugs=3,5 goal=total8 drain=no', 'TA TB', false],
  ['while a full jug can be emptied', 'jugs=3,5 goal=4', 'TA TB', false],
  ['in a tower', 'hanoi=3', 'AB AC', false],
])('whether no move is left %s', async (_, notation, moves, expected) => {
  const game = await opened(notation);
  await game.play(moves);
  expect([game.session.board.count, hasNoMoveLeft(game.session)]).toEqual([
    BigInt(moves.split(' ').length),
    expected,
  ]);
});

test('the way back from a dead end is help', async () => {
  const game = await opened(BUCKET);
  await game.play('TC TB TA');
  await game.act({ is: 'go-back', cursor: 1 });
  await game.play('CB BA AC BA CB BA');
  expect([game.session.board.count, game.wonUnaided]).toEqual([7n, false]);
});

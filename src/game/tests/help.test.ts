import { expect, test } from 'vitest';
import { playMoves } from '../../core/history';
import { answerOnBoard, hintedMove, previewOf } from '../session/board';
import { canUndo } from '../session/play';
import { isGuest } from '../session/session';
import { BEST, board, FILM, HINT, opened, seek } from '../testing/player';
import { historyOf } from '../timeline';

const distance = ({ session }) => Number(answerOnBoard(session).solution.length);
const isUnaided = (game) => game.wonUnaided;

test('a hint in a replay starts from the step on the board, as a takeover that can be undone', async () => {
  const game = await opened();
  await game.act('solve', seek(4), HINT);
  expect([board(game), distance(game), hintedMove(game.session)]).toEqual(['2,0 after 4', 2, 'TB']);
  await game.act('undo');
  expect(board(game)).toBe('0,0 after 0');
});

test('Solve starts from a reviewed step, and Undo brings the won game back', async () => {
  const game = await opened();
  await game.play(`TA AX ${BEST}`);
  await game.act('review', { is: 'review-step', step: 4 }, 'solve');
  expect([board(game), game.session.mode.solution.length]).toEqual(['3,2 after 4', 4n]);
  await game.act('undo');
  expect([board(game), isUnaided(game)]).toEqual(['3,4 after 8', true]);
});

test('the meter speaks of the replayed step', async () => {
  const game = await opened();
  await game.act('toggle-meter');
  await game.play('TA');
  expect(distance(game)).toBe(7);
  await game.act('solve', seek(7));
  expect([distance(game), game.session.board.count]).toEqual([0, 8n]);
});

test('a move on a previewed position only ends the preview', async () => {
  const game = await opened();
  await game.act({ is: 'open-panel', panel: 'map' }, { is: 'preview', position: [3, 2] });
  await game.play('TB');
  expect([board(game), previewOf(game.session)]).toEqual(['0,0 after 0', undefined]);
});

test('the board is told each move, forwards and back', async () => {
  const game = await opened('hanoi=3');
  const told = [];
  for (const intent of [{ is: 'move', move: 'AC' }, 'undo', 'solve', seek(1), seek(5), seek(4)]) {
    await game.act(intent);
    told.push(game.session.board.arrivedBy);
  }
  expect(told).toEqual(['AC', 'CA', 'CA', 'AC', undefined, 'AB']);
});

test('a nudge marks nothing and counts as help, and a second press gives the move', async () => {
  const game = await opened();
  await game.act({ is: 'hint', extent: 'nudge' });
  expect([hintedMove(game.session), game.isHelped]).toEqual([undefined, true]);
  await game.act({ is: 'hint', extent: 'nudge' });
  expect(hintedMove(game.session)).toBe('TB');
});

test('"From the beginning" keeps the speed, and a replay moves on by itself', async () => {
  const game = await opened();
  await game.play('TB');
  await game.act('solve', { is: 'set-speed', speed: 4 }, 'replay-from-start');
  game.wait(1200);
  expect(game.session.mode).toMatchObject({ origin: 0, speed: 4, step: 2n });
});

test('with the speed Off, each step of a replay stays as long as at Normal', async () => {
  const game = await opened();
  game.game.changeSettings({ speed: 'off' });
  await game.act('solve');
  game.wait(4500);
  expect(game.session.mode).toMatchObject({ step: 1n });
  game.wait(200);
  expect(game.session.mode).toMatchObject({ step: 2n });
});

test('taking over makes the steps the player’s own, as helped ones, and undo restores their game', async () => {
  const game = await opened();
  await game.play('TB');
  await game.act('solve', seek(3), 'take-over');
  expect(board(game)).toBe('2,0 after 4');
  await game.act('undo');
  expect(board(game)).toBe('0,5 after 1');
  await game.act('redo');
  await game.play('TB BA');
  expect(game.results.get(FILM)).toEqual({ moves: 6n });
});

const MAP = { is: 'open-panel', panel: 'map' };

test.each([
  ['the meter', false, ['toggle-meter']],
  ['the bare map', true, [MAP]],
  ['the map’s distances', false, [MAP, { is: 'toggle-aid', aid: 'distances' }]],
  ['the map’s route', false, [MAP, { is: 'toggle-aid', aid: 'route' }]],
  ['the map’s search', false, [MAP, { is: 'toggle-aid', aid: 'search' }]],
])('after %s, a win is unaided: %s', async (_, expected, intents) => {
  const game = await opened();
  await game.act(...intents);
  await game.play(BEST);
  expect(isUnaided(game)).toBe(expected);
});

test('Redo after undoing a takeover redoes the takeover, not an older move', async () => {
  const game = await opened();
  await game.play('TA');
  await game.act('undo', 'solve', seek(2), 'take-over', 'undo', 'redo');
  expect(board(game)).toBe('3,2 after 2');
});

test('help after a win does not change that win', async () => {
  const game = await opened();
  await game.play(BEST);
  await game.act('solve', 'close-mode', 'undo', 'redo');
  expect(isUnaided(game)).toBe(true);
});

test('a hint that failed to arrive costs nothing', async () => {
  const game = await opened();
  await game.play('TA');
  game.worker.isBroken = true;
  await game.act(HINT, 'close-mode');
  await game.play(`AX ${BEST}`);
  expect(isUnaided(game)).toBe(true);
});

test('a review that has been read is help for the next win', async () => {
  const game = await opened();
  await game.play(`TA AX ${BEST}`);
  await game.act('review', { is: 'jump', cursor: 0 });
  await game.play(BEST);
  expect([isUnaided(game), game.results.get(FILM)]).toEqual([false, { moves: 6n, unaidedMoves: 8n }]);
});

test('pasted moves stay when tried again, and Undo always leads back to the player’s own game', async () => {
  const game = await opened();
  await game.play('TA');
  const history = playMoves(game.session.setup.puzzle, ['TA', 'AX', 'TB']).value;
  await game.act({ is: 'paste', history }, { is: 'retry', step: 0 });
  expect([isGuest(game.session), historyOf(game.session.timeline), canUndo(game.session)]).toEqual([
    true,
    history,
    true,
  ]);
  await game.act('undo', 'undo', 'undo', 'undo', 'undo');
  expect([isGuest(game.session), board(game)]).toEqual([false, '3,0 after 1']);
});

test('a tap on a listed step that has just gone changes nothing', async () => {
  const game = await opened();
  await game.play('TB BA AX');
  await game.act({ is: 'jump', cursor: 0 }, { is: 'move', move: 'TA' }, { is: 'jump', cursor: 3 });
  expect(board(game)).toBe('3,0 after 1');
});

test('stars come from moves alone, and neither undo nor a reload restores the unaided mark', async () => {
  const first = await opened();
  await first.act(HINT, 'play-hint', 'undo');
  const game = await opened(FILM, first.storage);
  await game.play(`TA AX ${BEST}`);
  expect(game.results.get(FILM)).toEqual({ moves: 8n });
  await game.act('restart');
  await game.play(BEST);
  expect(game.results.get(FILM)).toEqual({ moves: 6n, unaidedMoves: 6n });
});

test('a hint taken on pasted moves marks the player’s own game, past a reload', async () => {
  const first = await opened();
  await first.play('TB');
  await first.act({ is: 'paste', history: playMoves(first.session.setup.puzzle, ['TB']).value }, HINT);
  const game = await opened(FILM, first.storage);
  await game.play('BA AX BA TB BA');
  expect(isUnaided(game)).toBe(false);
});

test.each([
  ['restart', 'play', '0,0 after 0'],
  ['undo', 'play', '0,5 after 1'],
  [HINT, 'hint', '0,2 after 3'],
  [{ is: 'move', move: 'TA' }, 'play', '3,2 after 4'],
])('%o in the middle of a replay leaves a consistent game', async (intent, mode, expected) => {
  const game = await opened();
  await game.play('TB BA');
  await game.act('solve', seek(1), intent);
  expect([game.session.mode.is, board(game)]).toEqual([mode, expected]);
});

test('a move made in the replay takes over, and undo still restores the player’s game', async () => {
  const game = await opened();
  await game.play('TA AB TA AB BX');
  await game.act('solve', 'replay-from-start', seek(6));
  await game.play('AX');
  expect(game.session.refusal).toEqual({ is: 'replay-ended' });
  await game.act(seek(1));
  await game.play('TA');
  expect(board(game)).toBe('3,5 after 2');
  await game.act('undo');
  expect(board(game)).toBe('1,0 after 5');
});

test('where the goal names a jug, its amount in another does not win', async () => {
  const game = await opened('jugs=4,3 goal=A2');
  await game.play('TB BA TB BA');
  expect([board(game), game.results.size]).toEqual(['4,2 after 4', 0]);
  await game.play('AX BA');
  expect(game.results.get('jugs=4,3 goal=A2').moves).toBe(6n);
});

test('help taken after a restart cannot be carried back into an unaided attempt', async () => {
  const game = await opened();
  await game.play('TB');
  await game.act('restart', HINT);
  await game.play(BEST);
  while (game.session.timeline.index > 0) await game.act('undo');
  await game.play(BEST.slice(3));
  expect(isUnaided(game)).toBe(false);
});

test('help counts although the device’s clock has been set back', async () => {
  const game = await opened();
  await game.act(HINT);
  await game.play(BEST);
  game.clock.setDate(new Date(2020, 0, 1));
  await game.act('restart', HINT);
  await game.play(BEST);
  expect(isUnaided(game)).toBe(false);
});

test('a replay that has reached its end cannot be taken over as a win', async () => {
  const game = await opened();
  await game.play('TB');
  await game.act('solve', seek(5), 'take-over');
  expect([game.session.refusal, game.results.size]).toEqual([{ is: 'replay-ended' }, 0]);
  await game.act('try-it');
  expect([game.session.mode.is, board(game)]).toEqual(['play', '0,5 after 1']);
});

test('"Now you try" after a win gives a fresh board, and Undo the win', async () => {
  const game = await opened();
  await game.play(BEST);
  await game.act('solve', seek(6), 'try-it');
  expect(board(game)).toBe('0,0 after 0');
  await game.act('undo');
  expect(board(game)).toBe('3,4 after 6');
});

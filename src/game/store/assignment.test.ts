import { expect, test } from 'vitest';
import { BEST, board, FILM, HINT, opened, startGame } from './testing';

const SET = 'set=jugs=3,5+goal=4;hanoi=2';

const ownSaves = ({ storage }) =>
  Object.entries(storage).filter(([key]) => /^four-gallons\/(game|result|daily)\//.test(key));

async function answersOf({ session: { setup } }) {
  const { answersSoFar } = await import('./assignment');
  return answersSoFar(setup, setup.assignment).map(({ moves, isHelped }) => [moves.join(' '), isHelped]);
}

test.each([SET, `${FILM} help=no`])(
  '%s starts fresh, and neither shows nor changes other games',
  async (link) => {
    const game = await opened();
    await game.play(`TA AX ${BEST}`);
    const before = ownSaves(game);
    await game.open(link);
    expect(board(game)).toBe('0,0 after 0');
    await game.play(BEST);
    await game.open(`${link} title=Another`);
    expect(board(game)).toBe('0,0 after 0');
    await game.open(`${link} lang=de`);
    expect(board(game)).toBe('3,4 after 6');
    expect(ownSaves(game)).toEqual(before);
  },
);

test('the shortest win is handed in, with any help that came before it', async () => {
  const game = await opened(SET);
  await game.play(`TA AX ${BEST}`);
  await game.act('review', 'restart');
  await game.play('TB');
  expect(await answersOf(game)).toEqual([
    [`TA AX ${BEST}`, false],
    ['', false],
  ]);
  await game.play(BEST.slice(3));
  expect((await answersOf(game))[0]).toEqual([BEST, true]);
  await game.open(FILM);
  expect(game.session.game.attempt.isHelped).toBe(false);
});

test('a bare address returns to the puzzle that was left, and another tab follows it', async () => {
  const first = await opened(`${SET} at=2`);
  await first.play('AB');
  const second = await startGame(first.storage, true);
  await second.comeBack();
  await second.play('AC');
  first.hearOfWrites();
  expect([second.session.setup.assignment.index, board(first)]).toEqual([1, '1,2 after 2']);
});

test('an export carries the work to another browser, and an import only adds', async () => {
  const school = await opened(SET);
  await school.act(HINT);
  await school.play(BEST);
  await school.open(`${SET} at=2`);
  await school.play('AB');
  const file = new Blob([school.transfer.exportProgress()]);
  const home = await opened(`${SET} at=2`);
  await home.play('AC');
  const { value: report } = await home.finish(home.transfer.importProgress(file));
  expect(report).toMatchObject({ games: 1, damaged: 0, rivals: [{ puzzle: 'hanoi=2' }] });
  expect(await answersOf(home)).toEqual([
    [BEST, true],
    ['AC', false],
  ]);
  expect(ownSaves(home)).toEqual([]);
});

test('an import does not bring back a claim over the moves made since', async () => {
  const game = await opened(SET);
  const { sayImpossible } = await import('./assignment');
  sayImpossible(game.session.setup, true);
  const file = new Blob([game.transfer.exportProgress()]);
  sayImpossible(game.session.setup, false);
  await game.play('TB BA');
  await game.finish(game.transfer.importProgress(file));
  expect((await answersOf(game))[0]).toEqual(['TB BA', false]);
});

test('a hand-in opens in Review, and saves nothing whatever is done to it', async () => {
  const game = await opened(`${SET} name=Ann answers=TA,AB;`);
  expect(game.session.mode.is).toBe('review');
  await game.act('close-mode', 'restart', 'undo', 'undo', 'undo', HINT);
  await game.play(BEST);
  expect(Object.keys(game.storage)).toEqual([]);
});

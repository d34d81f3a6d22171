import { describe, expect, test } from 'vitest';
import { setupAt } from '../../notation/assignment';
import { writeLink } from '../../notation/notation';
import { isParShown } from '../par';
import { isHelpOffered } from '../session/board';
import { BEST, board, FILM, HINT, opened, Player, reloaded } from '../testing/player';

const SET = 'set=jugs=3,5+goal=4;hanoi=2';
const TEST = `${SET} title=Test help=no`;

const ownSaves = ({ storage }) =>
  Object.entries(storage).filter(([key]) => /^four-gallons\/(game|result|daily)\/[^/]+$/.test(key));

const answers = ({ game, session }) => game.classroom.answers(session.setup.assignment);

const answersOf = (game) => answers(game).map(({ moves, isHelped }) => [moves.join(' '), isHelped]);

function handInAs(game, name) {
  game.game.classroom.setName(name);
  const { setup, activity } = game.session;
  const handIn = { name, answers: answers(game), pupil: game.progress.pupils.get(activity.pupil).id };
  return writeLink(setupAt({ ...setup.assignment, handIn }, 0, setup.options));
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
  expect(answersOf(game)).toEqual([
    [`TA AX ${BEST}`, false],
    ['', false],
  ]);
  await game.play(BEST.slice(3));
  expect(answersOf(game)[0]).toEqual([BEST, true]);
  await game.open(FILM);
  expect(game.isHelped).toBe(false);
});

test('par and "No solution" wait for a win or help, whatever `help` says', async () => {
  const game = await opened('set=jugs=2,6+goal=5;hanoi=2');
  const shown = () =>
    ['jugs=2,6 goal=5', 'hanoi=2'].map((each) => isParShown(game.session, game.progress, each));
  await game.claim();
  expect(shown()).toEqual([false, false]);
  await game.act(HINT);
  expect(shown()).toEqual([true, false]);
  await game.open('set=jugs=2,6+goal=5;hanoi=2 at=2');
  await game.play('AB AC BC');
  await game.act('restart');
  expect(shown()).toEqual([true, true]);
});

test('help on the same puzzle counts wherever it is taken, from the first opening until the answer', async () => {
  const game = await opened('hanoi=2');
  await game.act(HINT);
  await game.open(TEST);
  await game.open(FILM);
  await game.act(HINT);
  await game.play(BEST);
  await game.open(TEST);
  await game.play(BEST);
  await game.open(`${TEST} at=2`);
  await game.claim();
  await game.open('hanoi=2');
  await game.act('solve');
  await game.open(TEST);
  expect(answersOf(game)).toEqual([
    [BEST, true],
    ['', false],
  ]);
});

test('pars that are shown away from the board are help with a test, and with nothing else', async () => {
  const game = await opened(TEST);
  await game.open('hanoi=3');
  game.game.classroom.noteParsShown(['hanoi=2', 'hanoi=3']);
  expect(game.isHelped).toBe(false);
  await game.open(TEST);
  expect(answersOf(game).map(([, isHelped]) => isHelped)).toEqual([false, true]);
});

test('a review that says that there is no solution is help', async () => {
  const game = await opened('set=jugs=2,6+goal=5');
  await game.play('TA');
  await game.act('review');
  expect(game.isHelped).toBe(true);
});

test('a hint that is left open in another tab is help with a test that is opened later', async () => {
  const first = await opened('hanoi=2');
  await first.act({ is: 'hint', extent: 'all' });
  const second = await opened(`${TEST} at=2`, first.storage);
  first.comeToFront();
  await second.play('AB AC BC');
  expect(answersOf(second)[1]).toEqual(['AB AC BC', true]);
});

test('a hand-in says where a clock ran out', async () => {
  const timed = 'set=jugs=3,5+goal=4+time=10;hanoi=2+time=10;hanoi=1+time=10';
  const game = await opened(timed);
  await game.play('TB');
  game.wait(10_000);
  await game.act('carry-on');
  await game.play(BEST.slice(3));
  await game.open(`${timed} at=2`);
  await game.play('AB');
  game.wait(10_000);
  await game.open(`${timed} at=3`);
  await game.play('AC');
  expect(answers(game).map(({ ranOutOfTime }) => ranOutOfTime)).toEqual([true, true, undefined]);
});

describe('on a shared computer', () => {
  test('the next pupil has fresh boards and no help, and the earlier one’s work stays under their name', async () => {
    const first = await opened(SET);
    await first.act(HINT);
    await first.play(BEST);
    const ann = first.session.activity.pupil;
    handInAs(first, 'Ann');
    await first.finish(first.game.classroom.changePupil());
    const game = await reloaded(first);
    expect([board(game), game.isParShown, answersOf(game)[0]]).toEqual(['0,0 after 0', false, ['', false]]);
    await game.play('TA');
    handInAs(game, 'Ben');
    await game.finish(game.game.classroom.changePupil(ann));
    expect(answersOf(game)[0]).toEqual([BEST, true]);
    const pupils = [...game.progress.pupils.values()];
    expect([pupils.map(({ name }) => name), new Set(pupils.map(({ id }) => id)).size]).toEqual([
      ['Ann', 'Ben'],
      2,
    ]);
  });

  test('work that a pupil brings from home goes to them, and not to the first pupil', async () => {
    const home = await opened(SET);
    await home.play(BEST);
    const school = await opened(SET);
    handInAs(school, 'Ann');
    const ann = school.session.activity.pupil;
    await school.finish(school.game.classroom.changePupil());
    await school.import(home.export());
    expect([answersOf(school)[0][0], school.progress.pupils.get(ann).answers]).toEqual([BEST, {}]);
  });

  test('an import keeps another pupil’s work apart', async () => {
    const ann = await opened(SET);
    const ben = await opened(SET);
    await ann.play(BEST);
    handInAs(ann, 'Ann');
    await ben.play('TA');
    handInAs(ben, 'Ben');
    expect(await ben.import(ann.export())).toMatchObject({ assignments: 1, conflicts: [] });
    expect(await ben.import(ann.export())).toMatchObject({ assignments: 0, games: 0, others: 0 });
    await ben.open(SET);
    expect([answersOf(ben)[0], ben.progress.pupils.size]).toEqual([['TA', false], 2]);
  });
});

describe('a hand-in', () => {
  test('of the pupil’s own test unlocks only the pars that they have had help with', async () => {
    const game = await opened(TEST);
    await game.play(BEST);
    await game.act('review');
    await game.open(handInAs(game, 'Ann'));
    expect([game.isParShown, isParShown(game.session, game.progress, 'hanoi=2')]).toEqual([true, false]);
  });

  test('of a classmate shows a par, which is help with the same test', async () => {
    const game = await opened(TEST);
    await game.open(`${TEST} at=2 name=Ben answers=;`);
    await game.open(TEST);
    expect(answersOf(game).map(([, isHelped]) => isHelped)).toEqual([false, true]);
  });

  test('of an earlier pupil leads back to the pupil who is at the computer', async () => {
    const game = await opened(TEST);
    const link = handInAs(game, 'Ann');
    await game.finish(game.game.classroom.changePupil());
    await game.play('TA');
    await game.open(link);
    await game.finish(game.game.leaveGuest());
    expect(board(game)).toBe('3,0 after 1');
  });

  test('of the pupil’s own test shows only their moves, and leads back to their work', async () => {
    const game = await opened(TEST);
    await game.play(BEST);
    await game.open(`${TEST} at=2`);
    await game.play('AB');
    await game.open(handInAs(game, 'Ann'));
    await game.act('solve', 'review');
    const { activity, mode } = game.session;
    expect([board(game), mode.is, game.isParShown]).toEqual(['3,4 after 6', 'play', false]);
    expect([isHelpOffered(game.session), activity.offersMarks]).toEqual([false, undefined]);
    await game.finish(game.game.leaveGuest());
    expect([game.session.setup.options, answersOf(game)]).toEqual([
      { title: 'Test', help: 'no' },
      [
        [BEST, false],
        ['AB', false],
      ],
    ]);
  });

  test('of someone else’s test opens in Review, saves nothing but that help, and leads back', async () => {
    const pupil = await opened(TEST);
    await pupil.play('TA AB');
    const game = await opened('hanoi=3 unit=litres');
    const before = Object.keys(game.storage);
    await game.open(handInAs(pupil, 'Ann'));
    expect([game.session.mode.is, game.isParShown]).toEqual(['review', true]);
    await game.act('close-mode', 'restart', 'undo', 'undo', 'undo', HINT);
    await game.play(BEST);
    expect(Object.keys(game.storage)).toEqual([...before, `four-gallons/help/${FILM}`]);
    await game.finish(game.game.leaveGuest());
    expect(writeLink(game.session.setup)).toBe('hanoi=3&unit=litres');
  });
});

test('a bare address returns to the puzzle that was left, and another tab follows it', async () => {
  const first = await opened(`${SET} at=2`);
  await first.play('AB');
  const second = await new Player({ storage: first.storage }).open();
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
  const home = await opened(`${SET} at=2`);
  await home.play('AC');
  const report = await home.import(school.export());
  expect(report).toMatchObject({
    assignments: 1,
    damaged: 0,
    conflicts: [{ theirs: { puzzle: 'hanoi=2' } }],
  });
  expect(answersOf(home)).toEqual([
    [BEST, true],
    ['AC', false],
  ]);
  expect(ownSaves(home)).toEqual([]);
});

test('an import does not bring back a claim over the moves made since', async () => {
  const game = await opened(SET);
  await game.claim();
  const file = game.export();
  await game.act('withdraw-claim');
  await game.play('TB BA');
  await game.import(file);
  expect(answersOf(game)[0]).toEqual(['TB BA', false]);
});

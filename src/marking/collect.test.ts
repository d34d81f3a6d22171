import { expect, test } from 'vitest';
import { collected, linkOf, spelledOut } from './testing/handIns';
import { SET } from './testing/mails';

const FIRST_TRY = { answers: 'TA;;;', madeAt: 1.7e12 };

const moves = ({ assignment }) => assignment.handIn.answers[0].moves.length;

async function rowsOf(...links) {
  const { classes } = await collected(links.join('\n'));
  return classes.map((pupils) =>
    pupils.map(({ setup, earlier, sharesName }) =>
      [setup.assignment.handIn.name, ...[setup, ...earlier].map(moves), sharesName ? 'flagged' : []]
        .flat()
        .join(' '),
    ),
  );
}

test('a pupil who hands in twice is one pupil, and the later counts in whichever order they come', async () => {
  const links = [linkOf('ann ', FIRST_TRY), linkOf('Ann')];
  expect(await rowsOf(...links)).toEqual([['Ann 6 1']]);
  expect(await rowsOf(...links.toReversed())).toEqual([['Ann 6 1']]);
});

test('the same work sent again is no earlier hand-in', async () => {
  expect(await rowsOf(linkOf('Ann'), linkOf('Ann'), linkOf('Ann', { madeAt: 1.9e12 }))).toEqual([['Ann 6']]);
});

test('a second pupil at the same computer has a row, even with the same work', async () => {
  expect(await rowsOf(linkOf('Ann'), linkOf('Ben'))).toEqual([['Ann 6', 'Ben 6']]);
});

test('one name from two devices is two rows, flagged, even with the same work', async () => {
  expect(await rowsOf(linkOf('Ann'), linkOf('Ann', { pupil: 'other' }))).toEqual([
    ['Ann 6 flagged', 'Ann 6 flagged'],
  ]);
});

test('spelled-out links have no time, so different work under one name is two rows, flagged', async () => {
  const links = [spelledOut('Ann'), `${SET}&name=ann&answers=TA;;;`, spelledOut('Ben'), spelledOut('Ben')];
  expect(await rowsOf(...links)).toEqual([['Ann 6 flagged', 'ann 1 flagged', 'Ben 6']]);
});

test('each assignment stands apart', async () => {
  const nextWeek = linkOf('Ann', { set: SET.replace('Week%201', 'Week%202') });
  expect(await rowsOf(linkOf('Ann'), nextWeek, spelledOut('Ben'))).toEqual([['Ann 6', 'Ben 6'], ['Ann 6']]);
});

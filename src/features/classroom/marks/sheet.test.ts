import { expect, test } from 'vitest';
import { solve } from '../../../kinds/engines';
import { markPupil } from '../../../marking/marks';
import { collected, linkOf } from '../../../marking/testing/handIns';
import { CLASS_LINK, SET } from '../../../marking/testing/mails';
import { csvOf, fileNameOf } from './sheet';

async function linesOf(links, separator) {
  const { classes, unread } = await collected(links.join('\n'), 'inbox.txt');
  const best = classes[0][0].setup.assignment.puzzles.map(({ puzzle }) => solve(puzzle));
  return csvOf(
    classes[0].map((pupil) => markPupil(pupil, best)),
    unread,
    separator,
  ).split('\r\n');
}

test('the CSV has the separator that was chosen, and quotes a cell with either', async () => {
  const links = [linkOf('Lee, Ann')];
  expect((await linesOf(links, ','))[1]).toMatch(/^"Lee, Ann",4,At par,6,6,0,/);
  expect((await linesOf(links, ';'))[1]).toMatch(/^"Lee, Ann";4;At par;6;6;0;/);
});

test('a puzzle with a clock has a last column that says who ran out of time', async () => {
  const set = SET.replace('hanoi=3', 'hanoi=3+time=60');
  const [header, ann, ben] = await linesOf(
    [linkOf('Ann', { set, overtime: '0100' }), linkOf('Ben', { set })],
    ',',
  );
  expect(header).toMatch(/,4: Says help was taken,Remark,2: Out of time$/);
  expect([ann.slice(-3), ben.slice(-3)]).toEqual([',,1', ',,0']);
});

test('the remarks name a second hand-in, and the place of a link that was not marked', async () => {
  const lines = await linesOf([linkOf('Ann'), linkOf('Ann', { answers: ';;;', madeAt: 1 }), CLASS_LINK], ',');
  expect(lines.slice(1)).toEqual([
    expect.stringMatching(/^Ann,4,.*,Handed in more than once\. The latest counts\.$/),
    expect.stringMatching(/^,{18}"This link has no answers.*\(inbox\.txt · Line 3\)"$/),
    '',
  ]);
});

test.each([
  ['Week 1 (7b)', 'Week-1-7b.csv'],
  ['¿Qué tal?', 'Qué-tal.csv'],
  ['../第一周', '第一周.csv'],
  ['🎉', 'Marks.csv'],
])('the marks of %s are saved as %s', (title, name) => expect(fileNameOf(title)).toBe(name));

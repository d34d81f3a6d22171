import { describe, expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { setupAt } from '../notation/assignment';
import { readNotation, writeHash } from '../notation/notation';
import { Collector } from './collect';
import { findLinks } from './links';

const SITE = 'https://school.example/gallons/';
const SET = '#set=jugs=3,5+goal=4;hanoi=3;jugs=2,6+goal=5;hanoi=2&title=Week%201&help=no';
const BY_HAND = `${SITE}${SET}&name=Pupil%207&answers=TB,BA,AX,BA,TB,BA;AC;impossible;AB,AC,BC`;

function linkOf(name, lists = ['TB,BA,AX,BA,TB,BA', 'AC', 'impossible', '']) {
  const { assignment, options } = unwrap(readNotation(SET));
  const answers = lists.map((list, index) => ({
    moves: list.match(/[A-Z]{2}/g) ?? [],
    saysImpossible: list === 'impossible',
    isHelped: index === 1,
  }));
  return SITE + writeHash(setupAt({ ...assignment, handIn: { name, answers } }, 0, options));
}

function collect(text) {
  const collector = new Collector();
  for (const found of findLinks({ text })) collector.add(found);
  return collector.finish();
}

function workIn(text) {
  const { classes, unread } = collect(text);
  return { work: classes.flat().map(({ setup }) => writeHash(setup)), unread };
}

const wrapped = (text, width, lineBreak) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(lineBreak);

describe.each([
  ['the game’s own link', linkOf('Zoë O’Neil (7b)')],
  ['a link written by hand', BY_HAND],
])('%s', (_, link) => {
  const clean = workIn(link);

  test('is written again as it was read', () => expect(clean.work).toEqual([link.slice(SITE.length)]));

  test.each([
    ['&amp;', link.replaceAll('&', '&amp;')],
    ['angle brackets', `See <${link}>, please`],
    ['a full stop', `Here: ${link}.\nThanks`],
    ['a comma', `Here: ${link}, and more`],
    ['Chinese punctuation', `作业：${link}。谢谢`],
    ['brackets', `(${link})\n10:32 Ann`],
    ['Markdown', `[${link}](${link})`],
    ['HTML', `<a href="${link.replaceAll('&', '&amp;')}">${link.slice(0, 130)}…</a>`],
    ['tracking tags', `${link.replace('#', '?fbclid=x#')}&utm_source=mail&utm_medium=a%20b`],
    ['a CSV row', `Time,Link\r\n"1 May","${link}",7b\r\n`],
    ['a mail filter', `https://filter.example/?url=${encodeURIComponent(link)}&data=05`],
    ['an encoded #', link.replace('#', '%23')],
    ['a redirect', `https://r.example/url?q=${SITE}${encodeURIComponent(link.slice(SITE.length))}&sa=D`],
    ['a short label', `<a href="${link}">${link.slice(0, 60)}…</a>`],
    ['a space among the moves', link.replace(',AX', ' ,AX')],
    ['a quoted-printable copy', `${link}\n\n${wrapped(link.replaceAll('=', '=3D'), 75, '=\r\n')}`],
    ['quoted-printable', wrapped(link.replaceAll('=', '=3D'), 75, '=\r\n')],
    ['the teacher’s link below', `${link}\n\n> Do this: ${SITE}${SET}\n> Thanks`],
    ['another link hard behind it', `${link},${link}`],
    ['itself again', `${link}\n${link}`],
  ])('reads the same with %s', (_name, text) => expect(workIn(text)).toEqual(clean));

  test('reads the same inside a mail filter’s link, wrapped at any width', () => {
    const filtered = `https://filter.example/?url=${encodeURIComponent(link)}&data=05`;
    for (let width = 20; width < filtered.length; width++)
      expect(workIn(wrapped(filtered, width, '\n')), `at ${width}`).toEqual(clean);
  });

  test.each(['\n', '\r\n', ' \n', '\n> ', '\n    ', '\n\n'])(
    'reads the same wrapped at any width by %j',
    (lineBreak) => {
      for (let width = 20; width < link.length; width++)
        expect(workIn(`${wrapped(link, width, lineBreak)}\nThanks, Ann`), `at ${width}`).toEqual(clean);
    },
  );
});

test('the game’s own link, cut anywhere, is never marked', () => {
  const link = linkOf('Ann');
  for (let length = link.indexOf('&name=') + 6; length < link.length; length++) {
    const { classes, unread } = collect(`${link.slice(0, length)}\nThanks`);
    expect([classes, unread.map(({ reason }) => reason)], `at ${length}`).toEqual([
      [],
      [expect.stringContaining('cut short')],
    ]);
  }
  expect(collect(link.replace('AX,BA,', '')).unread).toMatchObject([{ name: 'Ann' }]);
});

test('a link that is cut anywhere gets a row beside a whole one, unless it is then the teacher’s own', () => {
  const link = linkOf('Ben');
  for (let length = link.indexOf('3,5'); length < link.length; length++) {
    const cut = link.slice(0, length);
    const { classes, unread } = collect(`${linkOf('Ann')}\nFrom Ben: ${cut} `);
    expect([classes.flat().length, unread.length], `at ${length}`).toEqual([1, cut === SITE + SET ? 0 : 1]);
  }
});

test('the game’s own link reads the same where its line breaks have become spaces', () => {
  const link = linkOf('Ann');
  for (let width = 45; width < link.length; width++)
    expect(workIn(`Here: ${wrapped(link, width, ' ')} thanks`), `at ${width}`).toEqual(workIn(link));
});

test('a shortened link on another line gets a row', () => {
  expect(collect(`${linkOf('Ann')}\nBen: ${linkOf('Ben').slice(0, 60)}…`).unread).toMatchObject([
    { line: 2 },
  ]);
});

test('a link that has lost its beginning gets a row', () => {
  expect(collect(`Hello\n${linkOf('Ben').slice(50)}`).unread).toMatchObject([
    { line: 2, reason: expect.stringContaining('beginning is missing') },
  ]);
});

test('a time on the next line does not complete a link', () => {
  for (const lost of [1, 2])
    expect(collect(`${linkOf('Ann').slice(0, -lost)}\n10:32 Ben`).classes).toEqual([]);
});

test.each([
  ['JB', []],
  ['OK.', []],
  ['I could not do the last', []],
  ['AB', ['AB']],
])('after an empty last answer, the line %j gives it %j', (line, moves) => {
  const { classes } = collect(`${SET}&name=Ann&answers=TB;AC;;\n${line}`);
  expect(classes[0][0].setup.assignment.handIn.answers[3].moves).toEqual(moves);
});

test.each(['TB,BA', 'TB;AC;;AB,', 'TB;AC;;AB,A', 'TB;AC;;imposs', 'TB;AC;;AB…'])(
  'answers=%s is cut short',
  (answers) => {
    expect(collect(`${SET}&name=Ann&answers=${answers}`)).toMatchObject({
      classes: [],
      unread: [{ name: 'Ann', reason: expect.stringContaining('cut short') }],
    });
  },
);

test('a link whose commas are encoded reads the same wrapped at any width', () => {
  const link = BY_HAND.replaceAll(',', '%2C').replaceAll(';', '%3B');
  for (let width = 20; width < link.length; width++)
    expect(workIn(wrapped(link, width, '\n')), `at ${width}`).toEqual(workIn(BY_HAND));
});

test('a link that lost its name is reported beside whole ones, and is no hand-in alone', () => {
  const cut = linkOf('Ben').slice(0, 60);
  expect(collect(`${linkOf('Ann')}\n${cut}`).unread).toMatchObject([{ line: 2 }]);
  expect(collect(`#hashtag offset=3 ${SITE}${SET}`)).toEqual({ classes: [], unread: [] });
});

test('different work under one name is flagged, and other assignments stand apart', () => {
  const links = [
    linkOf('Ann'),
    linkOf('ann', ['TA', '', '', '']),
    linkOf('Ben'),
    linkOf('Ann').replace('Week%201', 'Week%202'),
  ];
  const { classes } = collect(links.join(' '));
  expect(classes.map((pupils) => pupils.map(({ sharesName }) => sharesName))).toEqual([
    [true, true, false],
    [false],
  ]);
});

test.each(['<b>Ann</b>', '=1+1', '李雷', 'O"Neil, Ann; & co', 'a&answers=TB #set=x', '100%'])(
  'the name %s stays whole',
  (name) => {
    expect(collect(linkOf(name)).classes[0][0].setup.assignment.handIn.name).toBe(name);
  },
);

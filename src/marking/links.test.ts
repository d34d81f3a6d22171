import { describe, expect, test } from 'vitest';
import { ALL_RIGHT, collected, linkOf, outcomeOf, spelledOut } from './testing/handIns';
import { CLASS_LINK, FILTERS, quotedPrintable, SET, SITE, wrapped } from './testing/mails';

const NAME = 'Zoë O’Neil (7b)';
const CODE = linkOf(NAME);
const BY_HAND = `${CLASS_LINK}&name=${encodeURIComponent(NAME)}&answers=${ALL_RIGHT}`;
const AGAIN = expect.stringContaining('hand in again');

async function workIn(text) {
  const { classes, unread } = await collected(text);
  return { work: classes.flat().map(({ setup }) => setup.assignment.handIn), unread };
}

async function expectOneRow(text) {
  expect(await workIn(text), `in ${text}`).toMatchObject({ work: [], unread: [{ reason: AGAIN }] });
}

describe.each([
  ['a code', CODE],
  ['a link of version 2.0', spelledOut(NAME)],
  ['a link written by hand', BY_HAND],
])('%s', (_, link) => {
  test.each([
    ['&amp;', link.replaceAll('&', '&amp;')],
    ['angle brackets', `See <${link}>, please`],
    ['a full stop', `Here: ${link}.\nThanks`],
    ['a comma', `Here: ${link}, and more`],
    ['Chinese punctuation', `作业：${link}。谢谢`],
    ['brackets', `(${link})\n10:32 Ann`],
    ['Markdown', `[${link}](${link})`],
    ['HTML', `<a href="${link.replaceAll('&', '&amp;')}">${link.slice(0, 130)}…</a>`],
    ['<wbr>', wrapped(link, 40, '<wbr>')],
    ['zero-width spaces', wrapped(link, 40, '\u200b')],
    ['tracking tags', `${link.replace('#', '?fbclid=x#')}&utm_source=mail&utm_medium=a%20b`],
    ['a CSV row', `Time,Link\r\n"1 May","${link}",7b\r\n`],
    ['Safe Links', FILTERS['Safe Links'](link)],
    ['Safe Links twice', FILTERS['Safe Links'](FILTERS['Safe Links'](link))],
    ['an encoded #', link.replace('#', '%23')],
    ['a redirect', FILTERS['Google’s redirect'](link)],
    ['a short label', `<a href="${link}">${link.slice(0, 60)}…</a>`],
    ['a very short label', `<a href="${link}">${link.slice(0, 44)}...</a>`],
    ['the teacher’s link below', `${link}\n\n> Do this: ${CLASS_LINK}\n> Thanks`],
    ['another link hard behind it', `${link},${link}`],
    ['itself again', `${link}\n${link}`],
  ])('reads the same with %s', async (_name, text) => {
    const { work } = await workIn(link);
    expect(work).toMatchObject([{ name: NAME }]);
    expect(await workIn(text)).toEqual({ work, unread: [] });
  });
});

describe('a code', () => {
  test.each([
    '\n',
    '\r\n',
    ' \n',
    '\n> ',
    '\n>> > ',
    '\n| ',
    '\n    ',
    '\n\n',
    ' ',
    '=\r\n',
    '<br>\n&gt; ',
    '</span><span lang="de">',
    '%0D%0A',
    '\\n',
  ])('is gathered across %j at any width', async (lineBreak) => {
    for (let width = 5; width < CODE.length; width++)
      expect(await outcomeOf(`${wrapped(CODE, width, lineBreak)}\nThanks, Ann`), `at ${width}`).toEqual([
        NAME,
      ]);
  });

  test.each(Object.entries(FILTERS))('is found in the link of %s, wrapped or not', async (_, filter) => {
    const link = filter(CODE);
    expect(await outcomeOf(quotedPrintable(link))).toEqual([NAME]);
    for (let width = 20; width <= link.length; width++)
      expect(await outcomeOf(wrapped(link, width, '\n> ')), `at ${width}`).toEqual([NAME]);
  });

  test('that is cut anywhere gets a row, and leaves the next pupil whole', async () => {
    for (let length = `${SITE}#in=`.length; length < CODE.length; length++) {
      const { work, unread } = await workIn(`${CODE.slice(0, length)}\nThanks\n${linkOf('Ben')}`);
      expect([work.map(({ name }) => name), unread], `at ${length}`).toMatchObject([
        ['Ben'],
        [
          {
            line: 1,
            name: expect.toBeOneOf(length < 90 ? ['', NAME] : [NAME]),
            reason: expect.stringContaining('cut short'),
          },
        ],
      ]);
    }
  });

  test('that has lost its beginning or its middle, or its capitals, gets a row', async () => {
    for (const text of [CODE.slice(80), CODE.slice(0, 100) + CODE.slice(130), CODE.toLowerCase()])
      await expectOneRow(text);
  });

  test('that was cut gets one row however often it is quoted, and none once it has come whole', async () => {
    const cut = CODE.slice(0, -20);
    expect(await outcomeOf(`${cut}\nSee above\n> ${cut}`)).toEqual([`damaged: ${NAME} in file`]);
    expect(await outcomeOf(`${cut}\nSorry, again: ${CODE}`)).toEqual([NAME]);
  });

  test('that was cut keeps its row beside an earlier hand-in of that pupil', async () => {
    const later = linkOf(NAME, { madeAt: 1.9e12 }).slice(0, -20);
    expect(await outcomeOf(`${later} ${CODE}`)).toEqual([NAME, `damaged: ${NAME} in file`]);
  });

  test('that is cut before its name is not taken for another that was cut alike', async () => {
    const cut = `${SITE}#in=Jug4\nSent from my phone\n`;
    expect((await workIn(cut + cut)).unread).toMatchObject([{ line: 1 }, { line: 3 }]);
  });
});

describe('a spelled-out link', () => {
  const link = spelledOut('Ann');

  test('that is cut anywhere gets a row, and no marks', async () => {
    for (let length = link.indexOf('3,5'); length < link.length; length++)
      await expectOneRow(`${link.slice(0, length)}\nThanks`);
    expect((await workIn(link.replace('AX,BA,', ''))).unread).toMatchObject([{ name: 'Ann' }]);
  });

  test.each(['\n', '\n> ', ' '])(
    'that is broken by %j gets one row, beside a whole one',
    async (lineBreak) => {
      for (const whole of [link, BY_HAND])
        for (let width = 20; width < whole.length; width++)
          expect(
            await workIn(`${CODE}\n> ${wrapped(whole, width, lineBreak)}\nThanks`),
            `at ${width}`,
          ).toMatchObject({
            work: [{ pupil: expect.any(String) }],
            unread: [{ is: 'damaged', reason: AGAIN }],
          });
    },
  );

  test.each(['Proofpoint v2', 'Proofpoint v3'])('that %s has rewritten gets a row', (filter) =>
    expectOneRow(FILTERS[filter](link)),
  );

  test('that has lost its beginning gets a row', async () => {
    expect((await workIn(`Hello\n${link.slice(50)}`)).unread).toMatchObject([{ line: 2, reason: AGAIN }]);
  });

  test('that an app has shortened gets a row, unless the whole of it is in the same line', async () => {
    expect((await workIn(`${link}\nBen: ${spelledOut('Ben').slice(0, 60)}…`)).unread).toMatchObject([
      { line: 2 },
    ]);
  });

  test('may have its keys in any order', async () => {
    expect(await outcomeOf('#name=Ann&answers=AB&set=hanoi=2')).toEqual(['Ann']);
  });

  test.each(['JB', 'OK.', 'I could not do the last'])(
    'may end in an empty answer before the line %j',
    async (line) => {
      const { work } = await workIn(`${SET}&name=Ann&answers=TB;AC;;\n${line}`);
      expect(work[0].answers[3].moves).toEqual([]);
    },
  );

  test.each(['TB,BA', 'TB;AC;;AB,', 'TB;AC;;AB,A', 'TB;AC;;imposs', 'TB;AC;;AB…', 'TB;AC;;\nAB'])(
    'with answers=%j is cut short',
    async (answers) => {
      expect(await workIn(`${SET}&name=Ann&answers=${answers}`)).toMatchObject({
        work: [],
        unread: [{ name: 'Ann', reason: expect.stringContaining('cut short') }],
      });
    },
  );
});

describe('the class’s own link', () => {
  test.each([['no filter', (link) => link], ...Object.entries(FILTERS)])(
    'gets a row for each pupil who sent it back through %s',
    async (_, filter) => {
      const { unread } = await workIn(
        `Ann,${CODE}\nBen,"${filter(CLASS_LINK)}"\nCai,"${filter(`${CLASS_LINK}&at=2`)}"`,
      );
      expect(unread).toMatchObject([2, 3].map((line) => ({ is: 'no-answers', line, reason: AGAIN })));
    },
  );

  test('is not seen in other text', async () => {
    expect(await outcomeOf('#hashtag #in-progress offset=3 charset=utf-8 set=1 Jug 4')).toEqual([
      'empty: file',
    ]);
  });
});

test.each([
  '#',
  '#a=',
  'set=',
  '&answers=',
  '#in=',
  'Jug4Zq1',
  'J',
  '<a',
  ' ',
  '.',
  '\n',
  'a: b\n',
  'Content-Type: x\n',
])('a long run of %j takes no long time', async (piece) => {
  const started = performance.now();
  await collected(`#set=hanoi=2&name=${piece.repeat(50_000)}`);
  expect(performance.now() - started).toBeLessThan(5000);
});

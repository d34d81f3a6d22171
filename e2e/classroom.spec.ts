import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import {
  attachment,
  body,
  CLASS_LINK,
  docx,
  FILTERS,
  mail,
  mailbox,
  multipart,
  PDF,
  reply,
  SITE,
  xlsx,
  zip,
} from '../src/marking/testing/mails';
import { writeCode } from '../src/notation/code';
import { BEST, DETOUR, expect, Player, STILL, test } from './player';

test.use(STILL);

const marksIn = (page) => page.getByRole('table', { name: 'Marks', exact: true }).locator('tbody tr');

test('an assignment goes from a teacher to three pupils, and back as a table and its CSV @main @chromium', async ({
  player: teacher,
  page,
  browser,
}) => {
  test.slow();
  await teacher.open();
  await teacher.fromMenu('For a class');
  await page.getByRole('radio', { name: 'Paste' }).check();
  await page.getByRole('textbox', { name: /^Puzzles/ }).fill('hanoi=2\n3 5 4\n2 6 5');
  await teacher.press('Add', 'Move puzzle 2 up');
  await page.getByRole('textbox', { name: 'Title' }).fill('Week 1');
  await page.reload();
  await teacher.fromMenu('For a class');
  await expect(teacher.dialog.getByRole('listitem')).toContainText(['Par 6', 'Par 3', 'No solution']);
  const link = await page.getByRole('textbox', { name: 'The class’s link' }).inputValue();

  async function handIn(name, work) {
    const context = await browser.newContext(STILL.contextOptions);
    const pupil = new Player(await context.newPage());
    const ownSaves = async () =>
      Object.entries(await pupil.stored()).filter(([key]) => /\/(game|result|daily)\/[^/]+$/.test(key));
    await pupil.open('jugs=3,5 goal=4');
    await pupil.play(name === 'Ann' ? BEST : 'TA');
    const before = await ownSaves();
    await pupil.page.goto(link);
    await expect(pupil.button('1 of 3')).toBeVisible();
    await pupil.expectJugs(0, 0);
    await work(pupil);
    await pupil.press('Hand in');
    await pupil.page.getByRole('textbox', { name: 'Your name' }).fill(name);
    const handedIn = await pupil.page.getByRole('textbox', { name: 'Your link' }).inputValue();
    expect(await ownSaves()).toEqual(expect.arrayContaining(before));
    expect(await ownSaves()).toHaveLength(before.length);
    await context.close();
    return handedIn;
  }
  const ann = await handIn('Ann', async (pupil) => {
    await pupil.play(BEST);
    await pupil.open('hanoi=3');
    await pupil.press('Levels', /^Continue: Week 1/);
    await pupil.play('AB AC BC');
    await pupil.press('Next', 'I think it cannot be done');
    await pupil.page.reload();
  });
  const formula = await handIn('=1+1, "Ben"', async (pupil) => {
    await pupil.press('Hint');
    await pupil.play(DETOUR);
  });
  const li = await handIn('<b>李雷</b>', async (pupil) => {
    await pupil.press('Following puzzle', 'I think it cannot be done');
  });
  const dee = await handIn('Dee', async () => {});

  await page.keyboard.press('Escape');
  await teacher.fromMenu('Mark');
  await page
    .getByRole('textbox', { name: 'Hand-ins' })
    .fill(`Mine: <${ann}>.\n> ${formula.replace(/.{60}/g, '$&\n> ')}\n${dee.slice(0, -9)}`);
  await page.locator('[type=file]').setInputFiles({
    name: 'form.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`\ufeffLink\r\n"${li}"`, 'utf16le'),
  });
  const rows = marksIn(page);
  await teacher.press('Right answers');
  await expect(page.getByRole('table', { name: 'Not marked' }).getByRole('row')).toHaveText([
    /^Dee.*cut short/,
  ]);
  await expect(rows).toHaveText([
    /^Ann.*6 At par.*3 At par.*Right claim/,
    /^=1\+1, "Ben".*8 Par \+2 With help.*Not tried.*Not tried/,
    /^<b>李雷<\/b>.*Not tried.*Wrong claim.*Not tried/,
  ]);

  const saves = await teacher.stored();
  await teacher.press('8 Par +2 With help');
  await expect(teacher.region('Review')).toContainText('2 moves wasted');
  // A review is help with that puzzle, wherever it is read. Nothing else is saved.
  expect(await teacher.stored()).toEqual({
    ...saves,
    'four-gallons/help/jugs=3,5 goal=4': expect.any(String),
  });
  await page.goBack();
  await expect(teacher.button('8 Par +2 With help')).toBeFocused();
  const [download] = await Promise.all([page.waitForEvent('download'), teacher.press('Download CSV')]);
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual([
    expect.stringMatching(/^\ufeffName,Right answers,"1: jugs=3,5 goal=4",1: Moves,1: Par,/),
    'Ann,3,At par,6,6,0,At par,3,3,0,Right claim,,,0,',
    `"'=1+1, ""Ben""",1,Over par,8,6,1,Not tried,,3,0,Not tried,,,0,`,
    '<b>李雷</b>,0,Not tried,,6,0,Wrong claim,,3,0,Not tried,,,0,',
    expect.stringMatching(/^Dee,+This link was cut short/),
    '',
  ]);
  await page.reload();
  await expect(rows).toHaveCount(3);
});

const codeOf = (name, keys = 'answers=AB,AC,BC') =>
  `in=${writeCode(name, `set=hanoi=2+time=60 title=Week%201%20(7b) ${keys}`)}`;

test('mails, documents and zip files are marked whatever their names, and what was not read is named', async ({
  player,
  page,
}) => {
  const [ann, ben, cai, dee, eve] = ['Ann', 'Ben', 'Cai', 'Dee', 'Eve'].map(
    (name) => `${SITE}#${codeOf(name)}`,
  );
  const files = {
    mbox: mailbox(
      reply('Ann', ann, FILTERS['Safe Links'], 'base64'),
      mail(
        'Ben',
        multipart(
          'mixed',
          body('See these'),
          attachment('ours.docx', docx([ben], [cai])),
          attachment('scan.pdf', PDF),
        ),
      ),
      reply('Flo', CLASS_LINK, FILTERS['Proofpoint v2']),
    ),
    'form.zip': zip({ 'form.csv': `Link\r\n${dee}`, 'form.xlsx': xlsx([[eve]]) }),
  };
  await player.open();
  await player.fromMenu('Mark');
  await page
    .locator('[type=file]')
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
    );
  async function expectAll() {
    await expect(marksIn(page)).toHaveText([/^Ann/, /^Ben/, /^Cai/, /^Dee/, /^Eve/]);
    await expect(page.getByRole('table', { name: 'Not marked' }).getByRole('row')).toHaveText([
      /^Ben mbox › scan\.pdf.*not read/,
      /^Flo mbox.*class’s own link/,
    ]);
  }
  await expectAll();

  await page.evaluate(() => {
    window.written = [];
    const setItem = sessionStorage.setItem.bind(sessionStorage);
    Storage.prototype.setItem = function (key, text) {
      if (this !== sessionStorage) return;
      window.written.push(text);
      setItem(key, text);
    };
  });
  await page.getByRole('textbox', { name: 'Hand-ins' }).pressSequentially('Hello');
  await expect.poll(() => page.evaluate(() => window.written.at(-1))).toContain('Hello');
  expect(await page.evaluate(() => window.written.join())).not.toContain('scan.pdf');
  await page.reload();
  await player.fromMenu('Mark');
  await expectAll();
});

test('a pupil who hands in twice has one row, and an open hand-in joins the marks', async ({
  player,
  page,
}) => {
  const field = page.getByRole('textbox', { name: 'Hand-ins' });
  const earlier = codeOf('Ann', 'answers=AC pupil=a1 made=1777890000000');
  const later = codeOf('Ann', 'answers=AB,AC,BC overtime=1 pupil=a1 made=1777990000000');
  await player.open();
  await player.fromMenu('Mark');
  await field.fill(`#${later}\n#${earlier}`);
  await expect(marksIn(page)).toHaveText([/^Ann.*Earlier hand-in.*3 At par +Out of time/]);
  await player.press(/^Earlier hand-in/);
  await expect(player.scoreboard).toContainText('Moves 1');
  await page.goBack();
  await expect(player.button(/^Earlier hand-in/)).toBeFocused();
  await player.press('3 At par Out of time', 'All marks');
  await expect(marksIn(page)).toHaveCount(1);
  await expect(field).toHaveValue(`#${later}\n#${earlier}`);

  await page.keyboard.press('Escape');
  await player.open(codeOf('Ben'));
  await player.press('All marks');
  await expect(marksIn(page)).toHaveText([/^Ann/, /^Ben/]);

  await page.getByRole('radio', { name: 'Semicolons' }).check();
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Download CSV')]);
  expect(download.suggestedFilename()).toBe('Week-1-7b.csv');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /;Remark;1: Out of time\r\nAnn;1;At par;3;3;;.*;1\r\n/,
  );
});

test('hand-ins that the tab has no room to keep are marked, and the teacher is told', async ({
  player,
  page,
}) => {
  const field = page.getByRole('textbox', { name: 'Hand-ins' });
  const warning = page.getByText('cannot keep these hand-ins');
  const link = '#set=hanoi=2&name=Ann&answers=AB,AC,BC';
  await player.open();
  await player.fromMenu('Mark');
  await field.fill(link);
  await expect(player.button('3 At par')).toBeVisible();
  await expect(warning).toBeHidden();
  await page.locator('[type=file]').setInputFiles({
    name: 'mails.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`${link.replace('Ann', 'Ben')}\n\n\n${`${'a word '.repeat(1000)}\n`.repeat(800)}`),
  });
  await expect(player.button('3 At par')).toHaveCount(2);
  await expect(warning).toBeVisible();
  await player.press(/^Remove the files/);
  await expect(player.button('3 At par')).toHaveCount(1);
  await expect(warning).toBeHidden();
});

test('a hosted game gives a QR code that fills a projector, until the link is too long', async ({
  page,
  baseURL,
}) => {
  // The game's own server answers for this name, so no request leaves the machine.
  const site = 'http://school.test/';
  await page.route(`${site}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(site, baseURL) }) }),
  );
  const teacher = new Player(page);
  await teacher.open('', site);
  await teacher.fromMenu('For a class');
  await teacher.press('The puzzle on the board', 'Fill the screen with the QR code');
  const code = teacher.button('Make the QR code small again');
  expect((await code.locator('svg').boundingBox()).height).toBeGreaterThan(650);
  await code.click();
  await page.getByRole('textbox', { name: 'Title' }).fill('水'.repeat(80));
  await page.getByRole('radio', { name: 'Paste' }).check();
  await page
    .getByRole('textbox', { name: /^Puzzles/ })
    .fill([6, 7, 8, 9, 10, 11].map((jug) => `5 ${jug} 4`).join('\n'));
  await teacher.press('Add');
  await expect(page.getByRole('note')).toContainText('too long for a QR code');
});

test('a teacher’s link carries a title and a unit, and withholds help until a win', async ({
  player,
  page,
}) => {
  const title = 'Q&A #3: 100% <b>倒水</b>';
  await player.open('jugs=3,5 goal=4');
  await player.fromMenu('For a class');
  await player.press('The puzzle on the board');
  await page.getByRole('switch', { name: 'Pupils hand in their work' }).click();
  await page.getByRole('textbox', { name: 'Title' }).fill(title);
  await page.getByRole('radio', { name: 'Litres' }).check();
  await page.getByRole('switch', { name: /^Hints/ }).click();
  await expect(page.getByRole('note')).toContainText('serve --host');
  await expect(player.button('Fill the screen with the QR code')).toBeHidden();
  await expect(page.getByLabel('For a web page', { exact: true })).toHaveValue(
    /^<iframe src="\S+embed=yes" title="Q&#38;A #3/,
  );
  await page.goto(await page.getByLabel('The class’s link', { exact: true }).inputValue());

  await expect(page.getByText(title, { exact: true })).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('4 litres');
  await page.keyboard.press('s');
  await expect(player.status).toContainText('set without help');
  await expect(player.scoreboard).toHaveText('Moves 0');
  await expect(player.button('Hint')).toBeHidden();
  await page.reload();
  await player.play(BEST);
  await expect(player.scoreboard).toContainText('Par 6');
  await player.press('Review');
  await expect(player.button('Solve')).toBeVisible();
  expect(Object.keys(await player.stored()).join()).not.toContain('settings');
});

test('without help, "no solution" waits until the pupil has tried and says so', async ({ player, page }) => {
  await player.open('jugs=2,6 goal=5 help=no view=map');
  await expect(player.region('Map')).toBeVisible();
  await player.play('TA AB TA AB TA AB');
  await expect(page.getByText(/no solution|multiple of/i)).toHaveCount(0);
  await player.press('I think it cannot be done');
  await expect(player.region('Result')).toContainText(/Right: it cannot be done.*multiple of 2/);
});

test('two boards embedded from another origin play on their own, and leave the host’s history alone', async ({
  player,
  page,
  baseURL,
}) => {
  const frame = `<iframe width="560" height="400" src="${baseURL}#jugs=3,5&goal=4&embed=yes"></iframe>`;
  const host = createServer((_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(`${frame}${frame}<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  await player.open();
  await player.play('TA');
  const saves = await player.stored();
  await page.goto(`http://127.0.0.1:${host.address().port}/`);
  const entries = await page.evaluate(() => history.length);
  const [first, second] = [0, 1].map((index) => new Player(page.locator('iframe').nth(index).contentFrame()));

  await first.expectJugs(0, 0);
  await expect(first.button('Menu')).toBeHidden();
  for (const name of ['Fill A', 'Solve']) await expect(first.button(name)).toBeInViewport({ ratio: 1 });
  await second.press('Hint', 'Play hint');
  await first.play(BEST);
  await first.press('Review');
  await expect(first.region('Review')).toContainText('No moves wasted');
  await second.expectJugs(0, 5);
  expect(await page.evaluate(() => [window.heard, history.length])).toEqual([
    [{ type: 'four-gallons:solved', puzzle: 'jugs=3,5 goal=4', moves: 'TB,BA,AX,BA,TB,BA', unaided: true }],
    entries,
  ]);
  await page.goto(`${baseURL}icon.svg`);
  const after = await player.stored();
  expect(Object.keys(after).toSorted()).toEqual(Object.keys(saves).toSorted());
  expect(after['four-gallons/game/jugs=3,5 goal=4']).toContain('"moves":["TA"]');
  host.close().closeAllConnections();
});

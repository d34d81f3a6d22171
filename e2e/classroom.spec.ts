import { once } from 'node:events';
import { createServer } from 'node:http';
import { BEST, expect, Player, STILL, test } from './player';

test.use(STILL);

test('a teacher’s link carries a title and a unit, and withholds help until a win', async ({
  player,
  page,
}) => {
  const title = 'Q&A #3: 100% <b>倒水</b>';
  await player.open('jugs=3,5 goal=4');
  await player.fromMenu('Share');
  await page.getByText('For a class').click();
  await page.getByRole('textbox', { name: 'Title' }).fill(title);
  await page.getByRole('radio', { name: 'Litres' }).check();
  await page.getByRole('switch', { name: /^Hints/ }).click();
  await player.press('Fill the screen with the QR code');
  expect(
    (await player.button('Make the QR code small again').locator('svg').first().boundingBox()).height,
  ).toBeGreaterThan(650);
  await player.press('Make the QR code small again');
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
  await expect(page.getByText(/You are right.*multiple of 2/)).toBeVisible();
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

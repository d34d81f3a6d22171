import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { drawScreenshot, PLAIN } from '../src/kinds/tubes/screenshot/testing';
import { DETOUR, expect, Player, STILL, test } from './player';

test.use({ ...STILL, serviceWorkers: 'allow' });

/** A full Chromium takes a 404 without a body for a failed navigation. */
const onNoMatch = (_, response) => response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');

/** Serves a copy of the build from a sub-path, and waits until the page has its offline copy. */
async function install(player, door = '') {
  const root = test.info().outputPath('site');
  const folder = join(root, 'games', 'jugs');
  cpSync('dist/web', folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true, onNoMatch }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = `http://127.0.0.1:${server.address().port}/games/jugs/`;
  await player.open('', site + door);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return { folder, site, stop: () => server.close().closeAllConnections() };
}

const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-second.js');

/** Changes the page and renames every script, as a real build would, and waits until the update is in. */
async function publishSecondBuild(player, folder) {
  const assets = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const edit = (name, change) =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
  for (const name of assets) {
    edit(`assets/${name}`, renamed);
    renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
  }
  edit('offline.html', (text) => renamed(text).replace('<html ', '<html data-build="second" '));
  edit('sw.js', (text) => renamed(text).replace(/(url:["`]offline\.html["`],revision:["`])/, '$1second'));
  await player.setHidden(false);
  await expect
    .poll(() => player.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);
}

test('after one visit it plays, hints and reviews with the server stopped', async ({ player, page }) => {
  const { stop } = await install(player);
  stop();
  await page.reload();
  await player.press('Hint');
  await expect(player.region('Hint')).toContainText('will leave 2');
  await player.play(DETOUR);
  await player.press('Review');
  await expect(player.region('Review')).toContainText('2 moves wasted');
  expect(
    await page.evaluate(() => [...document.fonts].find(({ family }) => family === 'Nunito').status),
  ).toBe('loaded');
});

test('a visit to one door keeps all the others, in every language', async ({ player, page }) => {
  const { site, stop } = await install(player, 'tower-of-hanoi/');
  stop();
  await page.goto(`${site}de/water-jug-solver/`);
  await player.press('Starten');
  await expect(player.scoreboard).toContainText('Par 6');
});

test('a screenshot from the share sheet is read offline, and is not stored', async ({ player, page }) => {
  const { site, stop } = await install(player);
  const { share_target: target } = await (await page.request.get(`${site}manifest.webmanifest`)).json();
  stop();
  const { canvas } = await drawScreenshot('journey', PLAIN);
  // The system posts a form, which the game's own pages may not.
  await page.goto('about:blank');
  await page.setContent(
    `<form action="${new URL(target.action, site)}" method="${target.method}" enctype="${target.enctype}">
      <input type="file" name="${target.params.files[0].name}"><button>Share</button>
    </form>`,
  );
  await page
    .locator('input')
    .setInputFiles({ name: 'level.png', mimeType: 'image/png', buffer: canvas.toBuffer('image/png') });
  await player.press('Share');
  await expect(player.region('Preview')).toContainText('It can be done');
  await page.reload();
  await player.fromMenu('Solve a colour sort');
  await expect(player.region('Preview')).toContainText('It can be done');
  await expect(player.dialog.locator('canvas')).toHaveCount(0);
});

test('the manifest and its icons load from a sub-path', async ({ player, page }) => {
  const { site, stop } = await install(player);
  const manifest = await (
    await page.request.get(await page.locator('link[rel=manifest]').evaluate((link) => link.href))
  ).json();
  expect(manifest).toMatchObject({ name: 'Four Gallons', display: 'standalone', start_url: './' });
  for (const { src } of manifest.icons) await expect(await page.request.get(site + src)).toBeOK();
  stop();
});

test('a new build is offered, never in mid-game, and saves remain', async ({ player, page }) => {
  const { folder, stop } = await install(player);
  await player.play('TB BA');
  await publishSecondBuild(player, folder);
  await player.play('AX');
  await expect(player.button('Update')).toBeHidden();
  await expect(page.locator('html')).not.toHaveAttribute('data-build');

  await player.press('Restart', 'Update');
  await expect(page.locator('html')).toHaveAttribute('data-build', 'second');
  await player.press('Undo');
  await player.expectJugs(0, 2);
  stop();
});

test('the offline copy holds every part and every language, whatever the query', async ({ player, page }) => {
  const { site, stop } = await install(player);
  stop();
  const parts = readdirSync('dist/web/assets')
    .filter((name) => !name.endsWith('.br'))
    .map((name) => `assets/${name}`);
  const languages = readdirSync('src/locales/messages');
  expect(parts.filter((name) => /\/[a-z]{2}-/.test(name))).toHaveLength(languages.length);
  await player.open('', `${site}?from=chat`);
  const areThere = await page.evaluate(
    (names) => Promise.all(names.map(async (name) => (await fetch(name)).ok)),
    parts,
  );
  expect(areThere).not.toContain(false);
});

test('the service worker answers for the game alone', async ({ player, page }) => {
  const { folder, site, stop } = await install(player);
  writeFileSync(join(folder, 'neighbour.html'), '<h1>Next door</h1>');
  await page.goto(`${site}neighbour.html`);
  await expect(page.getByRole('heading')).toHaveText('Next door');
  expect((await page.goto(`${site}missing/`)).status()).toBe(404);
  await page.goto(`${site}licenses.txt`);
  await expect(page.locator('body')).toContainText('Workbox');
  stop();
});

test('after an update in another tab, a part or a solver that is gone offers a reload', async ({
  player,
  page,
  context,
}) => {
  const { folder, site, stop } = await install(player);
  await player.play('TB BA');
  const solving = new Player(await context.newPage());
  await solving.open('jugs=4,9 goal=6', site);
  await solving.play('TA');
  const updating = new Player(await context.newPage());
  await updating.open('hanoi=3', site);
  await publishSecondBuild(updating, folder);
  await updating.press('Update');
  await expect(updating.page.locator('html')).toHaveAttribute('data-build', 'second');

  await player.press('Menu', 'Reload');
  await expect(page.locator('html')).toHaveAttribute('data-build', 'second');
  await player.expectJugs(3, 2);

  const [worker] = solving.page.workers();
  const closed = worker.waitForEvent('close');
  await worker.evaluate(() => void setTimeout(() => reportError(new Error('on purpose'))));
  await closed;
  await solving.press('Hint', 'Reload');
  await expect(solving.page.locator('html')).toHaveAttribute('data-build', 'second');
  await solving.expectJugs(4, 0);
  await solving.press('Hint');
  await expect(solving.region('Hint').getByRole('note')).toBeVisible();
  stop();
});

test.describe('without an offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('on a slow line a daily link waits for the solver, and says so', async ({ player, page }) => {
    const held = new Promise((resolve) => void page.route('**/worker-*.js', resolve));
    await page.clock.install();
    await page.goto('./#daily=2026-12-25');
    await expect(player.alert).toHaveText('Still downloading the solver…');
    await page.clock.fastForward(60_000);
    await (await held).continue();
    await expect(player.scoreboard).toContainText('Par 10');
    await expect(player.alert).toHaveCount(0);
  });

  test('lasting storage is asked for only where that brings no prompt @main', async ({
    player,
    page,
    browserName,
  }) => {
    await page.addInitScript(() => {
      if (isSecureContext) navigator.storage.persist = async () => (window.wasAsked = true);
    });
    await player.open();
    await player.fromMenu('Settings');
    await expect(player.dialog).toContainText('seven days');
    expect(await page.evaluate(() => window.wasAsked ?? false)).toBe(browserName !== 'firefox');
  });
});

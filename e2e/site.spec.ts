// What the built site owes to old browsers, to apps that preview a link, and to the authors of its parts.
import { pathToFileURL } from 'node:url';
import { expect, test } from './player';

test('an older browser is told so, with no script, and no other is @main', async ({ player, page }) => {
  const message = page.getByText('This browser is too old');
  await player.open();
  await expect(message).toBeHidden();
  await expect(page.getByText('Four Gallons did not load')).toBeHidden();
  // No old browser is at hand, so this one is asked for a unit that it does not have.
  await page.evaluate(() => {
    for (const sheet of document.styleSheets) {
      const index = [...sheet.cssRules].findIndex(({ conditionText }) => conditionText?.includes('1rlh'));
      if (index < 0) continue;
      const rule = sheet.cssRules[index].cssText.replace('1rlh', '1unheard');
      sheet.deleteRule(index);
      sheet.insertRule(rule, index);
    }
  });
  await expect(message).toBeInViewport();
  await expect(page.getByText('iOS 16.4+ · Safari 16.4+')).toBeInViewport();
});

for (const [part, files] of [
  ['styles', '**/assets/*.css'],
  ['script', '**/assets/index-*.js'],
  ['styles and script', '**/assets/*'],
]) {
  test(`a page without its ${part} says that the game did not load`, async ({ page }) => {
    await page.route(files, (route) => route.fulfill({ status: 404 }));
    await page.goto('./');
    await expect(page.getByText('Four Gallons did not load')).toBeInViewport();
    await expect(page.getByText('This browser is too old')).toBeHidden();
  });
}

test('a page that is opened as a file says that the game did not load', async ({ page }) => {
  await page.goto(pathToFileURL('dist/web/index.html').href);
  await expect(page.getByText('Four Gallons did not load')).toBeInViewport();
  await expect(page.getByText('This browser is too old')).toBeHidden();
});

test('a link has a title, a description and a picture of the size that it states', async ({
  player,
  page,
}) => {
  await player.open();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect([await content('title'), await content('description')]).toEqual([
    'Four Gallons',
    expect.stringContaining('water-jug'),
  ]);
  const png = await (await page.request.get(await content('image'))).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)].map(String)).toEqual([
    await content('image:width'),
    await content('image:height'),
  ]);
});

test('the command compresses the site, which carries Workbox’s licence', async ({ request }) => {
  const response = await request.get('licenses.txt', {
    headers: { range: 'bytes=20-10', 'accept-encoding': 'gzip' },
  });
  expect(response.headers()['content-encoding']).toBe('gzip');
  expect(await response.text()).toMatch(/## react - [^]*## Workbox - .*\s+Copyright \d+ Google/);
});

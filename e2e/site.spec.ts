// What the built site owes to old browsers, to apps that preview a link, and to the authors of its parts.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './player';

/** The built files that have a match, without their hashes. */
const filesWith = (extension, pattern) =>
  readdirSync('dist/web/assets')
    .filter(
      (name) => name.endsWith(extension) && pattern.test(readFileSync(`dist/web/assets/${name}`, 'utf8')),
    )
    .map((name) => name.split('-')[0]);

test('the scripts use nothing that Safari 16.0 lacks, but for lookbehind in the reader', () => {
  expect(filesWith('.js', /\(\?<[=!]/)).toEqual(['Check', 'worker']);
  const tooNew =
    /\b(Map|Object)\.groupBy|\.withResolvers|\.fromAsync|AbortSignal\.any|URL\.(canParse|parse)\b|\.(is|to)WellFormed|\.(union|intersection|difference|isSubsetOf|toArray|checkVisibility|showPopover)\(|new OffscreenCanvas|requestIdleCallback|color-mix\(/;
  expect(filesWith('.js', tooNew)).toEqual([]);
});

test('the styles use nothing that Safari 16.0 lacks, unless they ask first', () => {
  expect(filesWith('.css', /light-dark\(|&|@media[^{]*[<>]|\dr?lh\b|@scope|@property|[ :]linear\(/)).toEqual(
    [],
  );
  const mixOutsideSupports = /^(?:@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}|(?!@supports)[^])*color-mix\(/;
  expect(filesWith('.css', mixOutsideSupports)).toEqual([]);
});

test('an older browser is told so, with no script, and no other is @main', async ({ player, page }) => {
  const message = page.getByText('This browser is too old');
  await player.open();
  await expect(message).toBeHidden();
  // No old browser is at hand, so this one is asked for a property that it does not have.
  await page.evaluate(() => {
    for (const sheet of document.styleSheets) {
      const index = [...sheet.cssRules].findIndex(({ conditionText }) =>
        conditionText?.includes('container-type'),
      );
      if (index < 0) continue;
      const rule = sheet.cssRules[index].cssText.replace('container-type', 'unheard-of');
      sheet.deleteRule(index);
      sheet.insertRule(rule, index);
    }
  });
  await expect(message).toBeInViewport();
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

import { namesIn } from './catalogues';
import { expect, STILL, test } from './player';
import { devicesFor } from './screens';
import { findMisfits, walk } from './tour';

test.use({ locale: 'de-AT', ...STILL });

/** Runs in the page. Gives the words and numbers that are split across lines, or spill out of their button. */
function findBrokenWords() {
  const layer = document.querySelector('dialog[open]') ?? document.body;
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest('.unseen, [inert], svg')) continue;
    const button = text.parentElement.closest('button')?.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+|\d+([.,]\d{3})*/gu)) {
      // A translator may allow a break, with a soft hyphen.
      if (text.data[index - 1] === '\u00ad') continue;
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...others] = range.getClientRects();
      const spills = first && button && (first.left < button.left - 0.5 || first.right > button.right + 0.5);
      if (spills || others.some(({ top }) => top > first.top + 2)) broken.push(`${word} in ${text.data}`);
    }
  }
  return broken;
}

test('the browser chooses the language, its numbers and its unit, and only that language loads', async ({
  player,
  page,
}) => {
  const catalogues = [];
  page.on('request', (request) => /assets\/[a-z]{2}-/.test(request.url()) && catalogues.push(request.url()));
  const goal = page.getByRole('heading', { level: 1 });
  await page.goto('./');
  await expect(goal).toContainText('4 Gallonen');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  expect(catalogues).toHaveLength(1);
  await page.goto('./#jugs=4,7000&goal=1500');
  await expect(goal).toContainText(/1\s500 Liter/);

  await page.goto('./#jugs=4,7&goal=5&lang=zh');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(goal).toContainText('升');
  expect(Object.keys(await player.stored()).join()).not.toContain('settings');

  await player.press(...['Menu', 'Settings'].map(namesIn('zh')));
  await page.getByRole('combobox').selectOption('en');
  await expect(player.dialog).toContainText('Animation speed');
  await page.goto('about:blank');
  await player.open();
  await expect(goal).toHaveText('Get exactly 5 gallons in either jug.');
});

test('litres can be chosen for the briefcase too', async ({ player }) => {
  const { page } = player;
  await page.goto('./');
  await player.press('Menü', 'Einstellungen');
  await expect(page.getByRole('radio', { name: 'Gallonen' })).toBeChecked();
  await page.getByRole('radio', { name: 'Liter' }).check();
  await expect(page.locator('h1')).toContainText('4 Liter');
});

for (const locale of ['de-DE', 'pt-PT', 'es-MX']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test('every screen fits 320 px, with its words whole', async ({ player, page }) => {
      test.slow();
      const showOn = await devicesFor(page);
      let widths = [320, 360];
      await walk(player, namesIn(locale.slice(0, 2)), async (where) => {
        for (const width of widths) {
          await showOn({ width, height: 568 });
          expect.soft(await page.evaluate(findBrokenWords), `${where} at ${width}`).toEqual([]);
          expect.soft(await page.evaluate(findMisfits), `${where} at ${width}`).toEqual([]);
        }
        // The next screen starts at the width that this one has left.
        widths = widths.toReversed();
      });
    });
  });
}

test('Fill and Empty stay whole in every language, under any number of jugs', async ({ player, page }) => {
  const showOn = await devicesFor(page);
  for (const language of ['en', 'es', 'pt', 'de']) {
    for (let jugs = 2; jugs <= 8; jugs++) {
      await page.goto(
        `./#jugs=${[3, 5, 7, 9, 11, 13, 17, 19].slice(0, jugs).join()}&goal=4&time=60&lang=${language}`,
      );
      await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
      await expect(player.button(new RegExp(`^\\S+ ${'ABCDEFGH'[jugs - 1]}, `))).toBeVisible();
      for (const width of [320, 360]) {
        await showOn({ width, height: 640 });
        expect
          .soft(await page.evaluate(findBrokenWords), `${language}, ${jugs} jugs, ${width} px`)
          .toEqual([]);
      }
    }
  }
});

test('with eight jugs on a phone, the replay and its table show every amount whole', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open('jugs=3,5,7,9,11,13,17,19 goal=4 lang=en');
  await player.press('Solve', 'Pause', 'Steps and speed');
  const amounts = player.region('Replay').getByText('H has 0 of 19');
  expect(await amounts.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await player.open('jugs=13,15,17,19,21,23,27,29 start=13,15,17,19,21,23,27,29 goal=4 lang=en');
  await player.press('Solve', 'Pause', 'Steps and speed', 'Show as a table');
  const lastHeading = page.getByRole('columnheader', { name: 'H', exact: true });
  await lastHeading.scrollIntoViewIfNeeded();
  await expect(lastHeading).toBeInViewport({ ratio: 0.9 });
  expect(await page.evaluate(findBrokenWords)).toEqual([]);
  expect(await page.evaluate(findMisfits)).toEqual([]);
});

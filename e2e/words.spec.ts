import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, STILL, test } from './player';
import { walk } from './tour';

test.use(STILL);

/** Runs in the page. A catalogue's letters are accented, so a run of plain ones is from somewhere else. */
function findPlainWords() {
  const NOTATION = /https?:\S+|\w+=\S+|\b[A-HTX]+\b|FILL\(\d\)/g;
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(
    ':not(noscript, noscript *, [lang], [lang] > font, .old-browser *)',
  )) {
    texts.push(
      ...['aria-label', 'aria-valuetext', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    );
    texts.push(
      ...['::before', '::after'].map(
        (part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? '',
      ),
    );
    texts.push(...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])));
  }
  const dates = Array.from({ length: 46 }, (_, index) => new Date(2026, 0, 1 + 8 * index));
  const fromIntl =
    dates
      .flatMap((date) =>
        ['long', 'short'].map((style) => date.toLocaleDateString('en-GB', { month: style, weekday: style })),
      )
      .join(' ') + ' and or';
  const known = new Set(fromIntl.match(/[a-z]+/gi));
  return [
    ...new Set(
      texts.filter((text) =>
        text
          .replace(NOTATION, '')
          .match(/(?<!\p{L})[a-z]{2,}(?!\p{L})/giu)
          ?.some((word) => !known.has(word)),
      ),
    ),
  ];
}

/** Does what a browser's translator does, now and to all text that comes later. */
function swapTextForFonts() {
  const observer = new MutationObserver(() => {
    const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest('head, font, svg, textarea, option'))
        texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
  addEventListener('DOMContentLoaded', () =>
    observer.observe(document.body, { childList: true, subtree: true }),
  );
}

test('in a pseudo-locale no text is outside the catalogue, and no screen crashes under the translator', async ({
  player,
  page,
}, info) => {
  test.slow();
  const folder = info.outputPath('site');
  execSync(`npx vite build --logLevel error --outDir "${folder}"`, {
    env: { ...process.env, PSEUDO_LOCALE: '1' },
  });
  const server = createServer(sirv(folder));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await page.addInitScript(swapTextForFonts);
  await walk(player.page, `http://127.0.0.1:${server.address().port}/`, async (where) => {
    await expect(page.locator('.buttons[role=alert]')).toHaveCount(0);
    expect.soft(await page.evaluate(findPlainWords), where).toEqual([]);
  });
  server.close().closeAllConnections();
});

test('under the browser’s translator numbers stay current, from puzzle to puzzle', async ({
  player,
  page,
}) => {
  await page.addInitScript(swapTextForFonts);
  await player.open('jugs=3,5 goal=4');
  await player.fromMenu('Warmer or colder');
  await expect(player.scoreboard).toContainText('6 to go');
  await player.play('TB BA');
  await expect(player.scoreboard).toContainText(/Moves 2.*Warmer: 4 to go/);
  await expect(page.locator('.jug-label')).toHaveText(['3 of 3', '2 of 5']);
  await player.open('jugs=2,6 goal=5');
  await expect(player.scoreboard).toContainText('No solution');
});

import { readdirSync } from 'node:fs';
import { namesIn } from './catalogues';
import { expect, STILL, test } from './player';
import { walk } from './tour';

test.use(STILL);

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'àƀćďēƒĝĥĩĵķĺḿńōƥɋŕśţũṽŵẋŷźÀƁĆĎĒƑĜĤĨĴĶĹḾŃŌƤɊŔŚŢŨṼŴẊŶŹ';

const accent = (text) => text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** A compiled message is a list of texts and of `[name, type, forms]`, whose forms are messages in turn. */
function accentMessage(message) {
  if (!Array.isArray(message)) return message;
  return message.map((part) => {
    if (typeof part === 'string') return accent(part);
    const [name, type, forms] = part;
    return typeof forms === 'object' ? [name, type, mapValues(forms, accentMessage)] : part;
  });
}

/**
 * Runs in the page. A catalogue's letters are accented, so a run of plain ones is from somewhere else.
 * The article was worded by the build, and `src/pages/site.test.ts` looks at that.
 */
function findPlainWords() {
  const NOTATION = /https?:\S+|\w+=\S+|\b[A-HTX]+\b|FILL\(\d\)/g;
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(
    ':not(noscript, noscript *, [lang], [lang] > font, .cannot-start *, #article, #article *)',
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
      .join(' ') + ' and or seconds';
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
}) => {
  test.slow();
  const file = readdirSync('dist/web/assets').find((name) => name.startsWith('en-'));
  const { messages } = await import(`../dist/web/assets/${file}`);
  const accented = mapValues(messages, accentMessage);
  await page.route(`**/${file}`, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `export const messages = ${JSON.stringify(accented)}`,
    }),
  );
  const english = namesIn('en');
  await page.addInitScript(swapTextForFonts);
  await walk(
    player,
    (name) => accent(english(name)),
    async (where) => {
      await expect(page.getByText(accent('This part could not be shown'))).toHaveCount(0);
      expect.soft(await page.evaluate(findPlainWords), where).toEqual([]);
    },
  );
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
  await expect(page.getByTestId('amount')).toHaveText(['3', '2']);
  await player.open('jugs=2,6 goal=5');
  await expect(player.scoreboard).toContainText('No solution');
});

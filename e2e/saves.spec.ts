import { readFileSync, writeFileSync } from 'node:fs';
import { BEST, expect, Player, STILL, test } from './player';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const STORAGE = JSON.parse(fixture('storage-v1.json'));
const GAME_KEY = 'four-gallons/game/jugs=3,5 goal=4';

async function store(page, records) {
  await page.goto('./icon.svg');
  const texts = Object.entries(records).map(([key, record]) => [
    key,
    typeof record === 'string' ? record : JSON.stringify(record),
  ]);
  await page.evaluate((entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)), texts);
}

async function importFile(page, text, encoding = 'utf8') {
  const path = test.info().outputPath('progress.json');
  writeFileSync(path, text, encoding);
  await page.locator('input[type=file]').setInputFiles(path);
}

test.use(STILL);

test('a return visit opens the last game with its undo and redo @main', async ({ player, page }) => {
  await player.open('jugs=4,7 goal=5');
  await player.play('TA AB TA');
  await player.press('Undo');
  await page.goto('about:blank');
  await player.open();
  await player.expectJugs(0, 4);
  await player.press('Redo', 'Restart');
  await page.reload();
  await player.press('Undo');
  await player.expectJugs(4, 4);
});

test('version 1 of the saved format opens whole', async ({ player, page }) => {
  await store(page, STORAGE);
  await player.open();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('litres');
  await expect(player.timer).toHaveText('0:42');
  await player.press('Redo');
  await player.expectJugs(0, 2);
  await player.open('hanoi=13');
  await player.expectMoves('8,190');
  await player.press('Levels');
  await expect(player.button(/^Three discs 3 of 3 stars, silver: with help Par 7/)).toBeVisible();
  await expect(player.alert).toBeHidden();
});

test('the player is told of a damaged save and of a newer one, and the rest loads', async ({
  player,
  page,
}) => {
  const text = JSON.stringify(STORAGE[GAME_KEY]).slice(0, 60);
  await store(page, { ...STORAGE, [GAME_KEY]: text, 'four-gallons/result/hanoi=4': { version: 3 } });
  await player.open();
  for (const cause of ['damaged', 'newer version'])
    await expect(player.alert.filter({ hasText: cause })).toBeVisible();
  await player.play('TA');
  expect(Object.values(await player.stored())).toContain(text);
  await player.press('Levels');
  await expect(player.button(/^Three discs 3 of 3 stars/)).toBeVisible();
});

test('with storage blocked the game plays on, and says so once', async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await player.open();
  await expect(player.alert).toContainText('cannot save');
  await player.press('Dismiss');
  await player.play('TB');
  await player.open('hanoi=3');
  await page.goBack();
  await player.expectJugs(0, 5);
  await expect(player.alert).toBeHidden();
});

test('a full quota is reported, with Export at hand', async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.play('TB BA');
  await expect(player.alert).toContainText('storage is full');
  await player.expectJugs(3, 2);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('["TB","BA"]');
});

test('two tabs follow each other, and an older one’s clock overwrites no moves @main', async ({
  player,
  page,
  context,
}) => {
  await player.open();
  await player.play('TB');
  const other = new Player(await context.newPage());
  await other.open();
  await other.play('BA AX');
  await player.expectJugs(0, 2);
  await player.press('Undo');
  await other.expectJugs(3, 2);
  await other.press('Redo');
  await player.expectJugs(0, 2);
  await player.setHidden(true);
  await page.reload();
  await player.expectJugs(0, 2);
});

test('an import merges and keeps the better result, and an export carries it all to a new device @main @chromium', async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  await player.open();
  await player.play(BEST);
  await player.fromMenu('Settings');
  await importFile(page, `\ufeff${fixture('export-v1.json')}`, 'utf16le');
  await expect(player.alert).toHaveText('Merged 1 result and 1 unfinished game.');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export')]);

  await importFile(page, readFileSync(await download.path(), 'utf8'));
  await expect(player.alert).toHaveText('Nothing new in this file.');

  const phone = new Player(await browser.newPage({ baseURL }));
  await phone.open('jugs=4,7 goal=5');
  await phone.fromMenu('Settings');
  await importFile(phone.page, readFileSync(await download.path(), 'utf8'));
  await expect(phone.alert).toContainText('Merged');
  await phone.press('Close');
  await phone.expectJugs(0, 4);
  await phone.press('Levels');
  await expect(phone.button(/^(The briefcase|Three discs) 3 of 3 stars/)).toHaveCount(2);
  await phone.page.close();
});

test('a wrong or oversized file changes nothing and says why', async ({ player, page }) => {
  await player.open();
  await player.fromMenu('Settings');
  const before = await player.stored();
  const good = fixture('export-v1.json');
  for (const [text, cause] of [
    [good.slice(0, 200), 'is cut short, or is not the JSON file'],
    ['{"app":"other"}', 'not an export'],
    [good.replace('"version": 1', '"version": 3'), 'newer version'],
    [good.replace('"games"', '"gems"'), 'is damaged'],
    [good.padEnd(10_000_001), '10 MB'],
  ]) {
    await importFile(page, text);
    await expect(player.alert).toContainText(cause);
    expect(await player.stored()).toEqual(before);
  }
});

test('an import says, in view on a small phone, what it left out, and replaces a game only when asked', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open('jugs=4,7 goal=5');
  await player.play('TB');
  await player.fromMenu('Settings');
  await importFile(page, fixture('export-v1.json').replace('"moves": "7"', '"moves": "1"'));
  await expect(player.alert).toHaveText(
    /Merged 1 result and 0 unfinished games.*1 record was damaged.*On 1 puzzle, your own game was kept/,
  );
  await expect(player.alert).toBeInViewport({ ratio: 1 });
  await player.button(/^Use the file’s 2 moves/).click();
  await player.press('Close');
  await player.expectJugs(0, 4);
});

test('each conflict is named and chosen by itself, also when the file changes the language', async ({
  player,
  page,
}) => {
  const file = JSON.parse(fixture('export-f67429b.json'));
  await player.open('hanoi=13');
  await player.play('AB');
  await player.open('jugs=4,7 goal=5');
  await player.play('TB');
  await player.fromMenu('Settings');
  await importFile(page, JSON.stringify({ ...file, settings: { ...file.settings, language: 'de' } }));
  await expect(player.alert).toContainText('2 Rätseln');
  const conflicts = player.dialog.getByRole('listitem');
  await conflicts.filter({ hasText: '13' }).getByRole('button').first().click();
  await expect(conflicts).toHaveAccessibleName('Limonadenstand');
  await conflicts.getByRole('button').last().click();
  await expect(conflicts).toBeHidden();
  const stored = await player.stored();
  expect(stored['four-gallons/game/hanoi=13']).toContain('"moves":["AB"]');
  expect(stored['four-gallons/game/jugs=4,7 goal=5']).toContain('"moves":["TA","AB","TA"]');
});

test('a link’s options return with its puzzle, and its language and unit give way to a later choice', async ({
  player,
  page,
}) => {
  await player.open('jugs=3,5 goal=4 time=60 help=no title=Homework lang=en unit=litres');
  await player.play('TB');
  await page.goto('about:blank');
  await player.open();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('4 litres');
  await expect(page.getByText('Homework')).toBeVisible();
  await expect(player.button('Hint')).toBeHidden();

  await player.fromMenu('Settings');
  // The last choice wins, though the one before it arrives later.
  const slow = new Promise((resolve) => void page.route(/assets\/.*\.js$/, resolve, { times: 1 }));
  await page.getByRole('combobox').selectOption('es');
  const spanish = await slow;
  await page.getByRole('combobox').selectOption('de');
  await expect(player.dialog).toHaveAccessibleName('Einstellungen');
  await Promise.all([page.waitForEvent('requestfinished'), spanish.continue()]);
  await page.getByRole('radio', { name: 'Gallonen' }).click();
  await expect(player.dialog).toHaveAccessibleName('Einstellungen');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('4 Gallonen');
});

test('the unit that is marked by default can be chosen for good', async ({ player, page }) => {
  await page.goto('./#jugs=3,5&goal=4&lang=de');
  await player.press('Menü', 'Einstellungen');
  await page.getByRole('radio', { name: 'Gallonen', checked: true }).click();
  await page.goto('./#jugs=4,7&goal=5&lang=de');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('5 Gallonen');
});

test('help taken in another tab counts here', async ({ player, page, context }) => {
  await player.open();
  await player.play('TB');
  const other = new Player(await context.newPage());
  await other.open();
  await other.press('Hint');
  await expect
    .poll(async () => Object.keys(await player.stored()))
    .toContain('four-gallons/help/jugs=3,5 goal=4');
  await page.bringToFront();
  await player.play('BA AX BA TB BA');
  await expect(player.region('Result')).toContainText('silver: with help');
});

// What a visitor sees and can do before the game's script has come.
import { drawScreenshot, PLAIN } from '../src/kinds/tubes/screenshot/testing';
import { expect, PHONE, STILL, test } from './player';

test.use({ ...STILL, viewport: PHONE });

/** Opens a page without the game's script. Gives a function that lets it through. */
async function openPainted(page, address = './') {
  const { promise, resolve } = gate();
  await page.route('**/assets/index-*.js', (route) => promise.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  // Nothing is painted until the parser has reached the article.
  await expect(page.locator('#article')).toBeAttached();
  await expect(shown(page, '[data-part=sky]')).toBeVisible();
  return resolve;
}

function gate() {
  const held = {};
  held.promise = new Promise((resolve) => (held.resolve = resolve));
  return held;
}

const shown = (page, selector) => page.locator(selector).filter({ visible: true });

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 340],
  [768, 1024],
  [1440, 800],
  [2560, 1300],
]) {
  test(`at ${width} × ${height} the jugs are painted where the game will put them`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const letThrough = await openPainted(page);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/exactly 4 gallons/);
    const painted = await shown(page, '[data-move=TB]').boundingBox();
    letThrough();
    const live = await player.button('Fill B').boundingBox();
    expect(Math.abs(painted.x - live.x)).toBeLessThan(live.width / 3);
    expect(Math.abs(painted.y - live.y)).toBeLessThan(live.height / 3);
  });
}

test('taps and drags on the painted board are played when the game comes @main', async ({ player, page }) => {
  const letThrough = await openPainted(page);
  await shown(page, '[data-move=TB]').click();
  await player.drag(shown(page, '[data-place=B]'), shown(page, '[data-place=A]'));
  await shown(page, '[data-move=AX]').click();
  await shown(page, '[data-place=B]').click();
  letThrough();
  await player.expectJugs(0, 2);
  await player.expectMoves(3);
  await expect(player.place('B')).toHaveAttribute('aria-pressed', 'true');
});

test('a press that the game comes in the middle of counts once', async ({ player, page }) => {
  const letThrough = await openPainted(page);
  await shown(page, '[data-place=B]').hover();
  await page.mouse.down();
  letThrough();
  await expect(player.place('B')).toBeVisible();
  await page.mouse.up();
  await expect(player.place('B')).toHaveAttribute('aria-pressed', 'true');
});

test('what is typed into the painted solver is kept, and never stands beside the wrong answer', async ({
  player,
  page,
}) => {
  const letThrough = await openPainted(page, 'water-jug-solver/');
  const verdict = page.getByRole('heading', { name: /^It can/ });
  await expect(verdict).toHaveText('It can be done, in 6 moves.');
  await player.type(page.getByRole('textbox', { name: 'Jug B holds' }), '1');
  await expect(verdict).toBeHidden();
  letThrough();
  await expect(player.button('Play')).toBeVisible();
  await page.keyboard.type('0');
  await expect(page.getByRole('textbox', { name: 'Jug B holds' })).toHaveValue('10');
  await expect(verdict).toHaveText('It cannot be done.');
});

test('a choice in the painted colour sort is kept', async ({ player, page }) => {
  const letThrough = await openPainted(page, 'water-sort-solver/');
  const tubes = page.getByRole('combobox', { name: 'Tubes' });
  await tubes.focus();
  await tubes.selectOption('9');
  letThrough();
  await expect(player.button('Show me')).toBeVisible();
  await expect(tubes).toHaveValue('9');
});

test('each early tap finds what the one before it has made', async ({ player, page }) => {
  const letThrough = await openPainted(page, 'tower-of-hanoi/');
  for (const button of [
    '[aria-label="More discs"]',
    '[aria-label="More discs"]',
    '[data-place=A]',
    '[data-place=C]',
  ])
    await shown(page, button).click();
  letThrough();
  await expect(player.place('A')).toHaveAccessibleName('Peg A, discs 2 to 5');
  await player.expectMoves(1);
});

test('a screenshot that is chosen before the game comes is read', async ({ player, page }) => {
  const letThrough = await openPainted(page, 'water-sort-solver/');
  const choosing = page.waitForEvent('filechooser');
  await page.getByText('Choose a screenshot', { exact: true }).click();
  const buffer = (await drawScreenshot('journey', PLAIN)).canvas.toBuffer('image/png');
  await (await choosing).setFiles({ name: 'level.png', mimeType: 'image/png', buffer });
  letThrough();
  await expect(player.region('Preview')).toContainText('It can be done');
});

async function expectSceneAlone(page) {
  await expect(shown(page, '[data-scenery]')).toBeVisible();
  await expect(shown(page, 'h1, button, [data-vessel], #article')).toHaveCount(0);
}

test('a link to another puzzle shows the scene alone', async ({ player, page }) => {
  const letThrough = await openPainted(page, './#hanoi=4');
  await expectSceneAlone(page);
  letThrough();
  await expect(player.place('C')).toBeVisible();
});

test('a saved game shows the scene alone, in the player’s theme', async ({ player, page }) => {
  await player.open();
  await player.play('TB');
  await player.fromMenu('Settings');
  await player.dialog.getByText('Night').click();
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const night = await ground();
  await page.goto('icon.svg');
  const letThrough = await openPainted(page);
  await expectSceneAlone(page);
  expect(await ground()).toBe(night);
  letThrough();
  await player.expectJugs(0, 5);
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('the root is painted in German, and never in English', async ({ player, page }) => {
    const translation = gate();
    await page.route('**/de/', (route) => translation.promise.then(() => route.continue()));
    const letThrough = await openPainted(page);
    await expectSceneAlone(page);
    translation.resolve();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/genau 4 Gallonen/);
    await expect(page.getByRole('complementary')).toBeHidden();
    await shown(page, '[data-move=TB]').click();
    letThrough();
    await expect(player.button(/^Krug B, 5/)).toBeVisible();
  });
});

import { readFile } from 'node:fs/promises';
import { BEST, expect, PHONE, STILL, test } from './player';
import { axeFaults, devicesFor } from './screens';

const items = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');
const slider = (page) => page.getByRole('slider', { name: 'Search position' });
const rows = (page) => page.getByRole('table', { name: 'Comparison' }).locator('tbody tr');

async function openSearch(player, notation = '') {
  await player.open(notation);
  await player.fromMenu('Search');
  await expect(slider(player.page)).toBeVisible();
}

test.use(STILL);

test('a search is stepped, traced back and replayed, and counts as help @main', async ({ player, page }) => {
  await openSearch(player);
  await expect(items(page, 'Frontier')).toHaveText(['(0, 0)']);
  await player.press('Step forward', 'Step forward', 'Step forward', 'Step forward');
  await player.expectJugs(3, 0);
  await expect(items(page, 'Moves tried')).toHaveText([
    'Empty A (0, 0) seen',
    'Fill B (3, 5) new',
    'Pour A into B (0, 3) new',
  ]);
  await expect(items(page, 'Frontier')).toHaveText(['(0, 5)', '(3, 5)', '(0, 3)']);
  await expect(items(page, 'Visited')).toHaveText(['(0, 0)', '(3, 0)']);
  await expect(page.getByRole('list', { name: 'Algorithm' }).locator('[aria-current]')).toContainText(
    'at the back',
  );
  await expect(page.getByTestId(/^branch-/)).toHaveCount(5);
  await expect(page.getByTestId('dot-waiting')).toHaveCount(3);
  await player.press('Step back');
  await expect(items(page, 'Frontier')).toHaveText(['(0, 5)']);

  await slider(page).press('End');
  await expect(player.region('Search')).toContainText('The way found takes 6 moves.');
  await expect(page.getByTestId('branch-front')).toHaveCount(7);
  await page.getByLabel('Search speed').selectOption('16');
  await player.press('Replay the way');
  await player.expectJugs(3, 4);
  await player.expectMoves(0);
  await player.press('Close search');
  await player.play(BEST);
  await expect(player.region('Result')).toContainText('silver: with help');
});

test('the six are compared, and A* is worked by keyboard with its g, h and f', async ({ player, page }) => {
  await openSearch(player, 'hanoi=2');
  await expect(rows(page)).toHaveText([
    /^Breadth-first33.*Yes$/,
    /^Depth-first33.*Yes$/,
    /^Iterative deepening33.*Yes$/,
    /^Uniform cost33.*Yes$/,
    /^Greedy33.*Yes$/,
    'A*3333Yes',
  ]);
  await player.button('Greedy').focus();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(player.button('A*')).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['ArrowRight', 'PageDown']) await page.keyboard.press(key);
  await expect(items(page, 'Frontier')).toHaveText(['BA g 1 + h 2 = f 3', 'CA g 1 + h 3 = f 4']);
  await page.keyboard.press('p');
  await expect(player.button('Pause')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.place('A')).toHaveAccessibleName('Peg A, discs 1 and 2');
});

test('an example makes its point, and a link returns to a step of it', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openSearch(player);
  await player.press('Examples', 'The fewest moves is not the least water');
  await expect(player.region('Search').getByRole('note')).toContainText('finds 4 that cost only 8.');
  await expect(rows(page).first()).toHaveText(/^Breadth-first214.*No$/);
  await expect(rows(page).nth(3)).toHaveText(/^Uniform cost48.*Yes$/);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await player.press('Copy a link to this step');
  await expect(player.region('Search')).toContainText('Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole('radio', { name: 'Moves' }).check();
  await expect(rows(page).first()).toHaveText(/^Breadth-first22.*Yes$/);

  await page.goto(link);
  await expect(items(page, 'Frontier')).toHaveText(['(0, 5, 0) g 5', '(0, 0, 9) g 9']);
  await player.expectJugs(2, 0, 0);
  await page.goto(link.replace('step=3', 'step=999'));
  await expect(player.region('Search')).toContainText('The water moved comes to 8.');
});

test('in the smallest frame, Pause is in sight and nothing is drawn wrongly', async ({ player, page }) => {
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.setViewportSize({ width: 560, height: 400 });
  await player.open('hanoi=5 view=recursion embed=yes');
  await expect(items(page, 'Call stack').first()).toBeVisible();
  await expect(player.button('Pause')).toBeInViewport({ ratio: 1 });
  await expect(player.place('A')).toBeInViewport({ ratio: 0.9 });

  await player.open('jugs=3,5 goal=4 view=search embed=yes');
  await player.press('Play');
  await expect(player.button('Pause')).toBeInViewport({ ratio: 1 });
  const lines = await player.button('Iterative deepening').evaluate((button) => {
    const range = document.createRange();
    range.selectNodeContents(button);
    return range.getClientRects().length;
  });
  expect(lines).toBeLessThanOrEqual(2);
  await player.press('Close search');
  await expect(player.region('Search')).toBeHidden();
  expect(errors).toEqual([]);
});

test('the trace copies as text, and the tree downloads as a picture', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openSearch(player, 'jugs=2,3 goal=1');
  await player.press('Depth-first', 'Copy the trace');
  await expect(player.region('Search')).toContainText('Copied');
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain('Moves are tried in this order: Fill A, Empty A, Fill B');
  expect(text).toContain('   Frontier: (2, 3), (0, 2), (0, 3)\n   Visited: (0, 0), (2, 0)\n');
  expect(text).toMatch(/\(0, 0\) → \(2, 0\) → \(0, 2\) → \(2, 2\) → \(1, 3\)$/);

  await slider(page).press('End');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    player.press('Download the search tree'),
  ]);
  const file = await readFile(await download.path(), 'utf8');
  expect(file).toContain('>(1, 3)</text>');
  expect(file).not.toMatch(/class=|var\(/);
});

test('a large search drops its picture, stops and says so', async ({ player, page }) => {
  await openSearch(player, 'hanoi=12');
  await slider(page).press('End');
  await expect(player.region('Search')).toContainText('The lesson stops here, after 20,000 steps.');
  await expect(player.region('Search')).toContainText('Past 250 it is not drawn');
  await expect(rows(page).first()).toContainText('Stopped–10,000');
});

test('a puzzle with no map is counted by distance, in the lesson that M opens', async ({ player, page }) => {
  await player.open('hanoi=5 pegs=4');
  await page.keyboard.press('m');
  await player.play('AB AC BD');
  await expect(player.region('Search')).toContainText('1,024 positions');
  await expect(player.region('Search')).toContainText('Your position is 2 moves from the start.');
  await player.press('Menu', 'Learn');
  await expect(player.dialog.getByRole('button', { name: /^Search/ })).toBeVisible();
  await expect(player.dialog.getByRole('button', { name: /^Map/ })).toHaveCount(0);
});

test('the recursion steps by call, and its listing agrees with its stack', async ({ player, page }) => {
  await page.setViewportSize(PHONE);
  await player.open('hanoi=4 start=ABBA');
  await player.fromMenu('Recursion');
  await player.slider.press('Home');
  await player.press('Next call or return');
  await expect(items(page, 'Call stack')).toHaveText(['gather 4 discs on C', 'gather 3 discs on B']);
  for (const key of '...') await page.keyboard.press(key);
  await expect(player.place('B')).toHaveAccessibleName('Peg B, discs 1, 2 and 3');
  await page.keyboard.press('.');
  await expect(items(page, 'Call stack')).toHaveCount(3);
  await expect(player.pieces('disc', 'lit')).toHaveCount(2);
  const line = page.getByRole('list', { name: 'Algorithm' }).locator('[aria-current]');
  await expect(line).toContainText('if disc n is in place');
  await expect(line).toBeInViewport();
  await player.press('Previous call or return', 'Previous call or return');
  await expect(player.place('A')).toHaveAccessibleName('Peg A, discs 1 and 4');
  await expect(items(page, 'Call stack')).toHaveCount(4);
});

test('axe finds nothing in a search under way, light or dark', async ({ player, page }) => {
  const showOn = await devicesFor(page);
  await openSearch(player, 'hanoi=5');
  await player.press('A*');
  await slider(page).fill('40');
  await player.press('Zoom in');
  for (const device of [PHONE, { width: 1920, height: 1080, colorScheme: 'dark' }]) {
    await showOn(device);
    expect(await axeFaults(page, 'section[aria-label=Search]')).toEqual([]);
  }
});

test('no lesson is clipped on a small screen or in large type', async ({ player, page }) => {
  const showOn = await devicesFor(page);
  await player.open('hanoi=4');
  for (const [name, last] of [
    ['Map', 'The map as text'],
    ['Search', 'Positions by distance'],
    ['Recursion', 'Call stack'],
  ]) {
    await player.fromMenu(name);
    const panel = player.region(name);
    for (const device of [
      { width: 320, height: 568 },
      { width: 550, height: 320 },
      { width: 640, height: 280 },
      { ...PHONE, fontSize: 32 },
    ]) {
      const where = `${name} on ${JSON.stringify(device)}`;
      await showOn(device);
      await panel.getByText(last).scrollIntoViewIfNeeded();
      await expect(panel.getByText(last), where).toBeInViewport();
      const overflow = await panel.evaluate(
        ({ lastElementChild: body }) => body.scrollWidth - body.clientWidth,
      );
      expect(overflow, where).toBe(0);
    }
  }
});

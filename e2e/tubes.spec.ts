import { fingersOn, middleOf } from './fingers';
import { expect, PHONE, STILL, test } from './player';
import { axeFaults } from './screens';

const FIRST = 'tubes=RRYY,BBRR,YYBB,0';
const FOURTEEN = 'tubes=RYBY,CYOC,GBWL,PGNY,CCLG,WVRW,GVNL,WVLM,ONNB,MVOM,RBPM,ORPP,0,0';

test.use({ ...STILL, viewport: PHONE, hasTouch: true });

test('tubes are poured by touch, drag and keys, and a refusal says why @main @chromium', async ({
  player,
  page,
}) => {
  await player.open(FIRST);
  await player.play('AB');
  await expect(player.status).toHaveText('Tube B is full.');
  const fingers = await fingersOn(page);
  await fingers.tap(await middleOf(player.button('Tube A, red, red, yellow, yellow')), 6, 4);
  await fingers.tap(await middleOf(player.button('Tube D, empty')));
  await expect(player.place('D')).toHaveAccessibleName('Tube D, yellow, yellow');
  await player.play('CA');
  await expect(player.status).toHaveText('You cannot pour blue on red.');
  await player.drag(player.place('B'), player.place('A'));
  await player.place('A').click();
  await expect(player.status).toHaveText('Tube A is finished, and corked.');
  for (const key of ['Shift+C', '2']) await page.keyboard.press(key);
  await player.expectMoves(3);
  await player.place('B').focus();
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(player.status).toContainText('Solved in 4 moves');
});

test('14 tubes fit a phone, and following hints needs no new search', async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Reflect.get(Worker.prototype, 'postMessage');
    globalThis.searches = 0;
    Worker.prototype.postMessage = function (request) {
      if (request.job === 'solve') globalThis.searches++;
      post.call(this, request);
    };
  });
  await player.open(FOURTEEN);
  await player.press('Hint');
  await expect(page.getByText('41 moves left').first()).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(PHONE.height);
  expect((await player.place('N').boundingBox()).width).toBeGreaterThanOrEqual(44);
  expect(await axeFaults(page)).toEqual([]);
  for (const left of [40, 39]) {
    await player.press('Play hint');
    await page.keyboard.press('h');
    await expect(page.getByText(`${left} moves left`).first()).toBeVisible();
  }
  expect(await page.evaluate(() => globalThis.searches)).toBe(1);
});

test('the board keeps its size through a replay, however the caption wraps', async ({ player, page }) => {
  await player.open(FOURTEEN);
  await player.press('Solve', 'Pause');
  const heights = new Set();
  for (let step = 1; step <= 8; step++) {
    await player.slider.fill(String(step));
    await expect(page.getByRole('heading', { name: new RegExp(` ${step} of 41$`) })).toBeVisible();
    heights.add(Math.round((await player.region('Board').boundingBox()).height));
  }
  expect(heights.size).toBe(1);
});

test('a dead end is told only when help is asked for, with the way back', async ({ player, page }) => {
  await player.open('tubes=BYYR,YYBR,RRBB,0');
  await player.play('AD');
  await player.expectMoves(1);
  await expect(page.getByText(/dead end/)).toHaveCount(0);
  await player.press('Hint');
  await expect(page.getByRole('heading', { name: /^A dead end/ })).toBeVisible();
  await player.press('Go back to the start');
  await player.expectMoves(0);
  await player.press('Redo', 'Solve', 'Go back to the start');
  await expect(player.slider).toHaveAttribute('max', '6');
});

test('a level is copied from another game, outlives a reload, and is shown step by step', async ({
  player,
  page,
}) => {
  const paint = (...colours) => player.press(...colours.map((colour) => new RegExp(`^${colour}, `)));
  await player.open(FIRST);
  await player.fromMenu('Solve a colour sort');
  await page.getByLabel('Tubes', { exact: true }).selectOption('3');
  await page.getByLabel('Each holds').selectOption('3');
  await paint('red', 'blue', 'red', 'blue', 'red');
  await expect(player.region('Preview')).toContainText('Still missing: 1 × blue.');
  expect(await axeFaults(page)).toEqual([]);

  await page.reload();
  await player.fromMenu('Solve a colour sort');
  await expect(player.region('Preview')).toContainText('Still missing: 1 × blue.');
  await page.keyboard.press('b');
  await expect(player.region('Preview')).toContainText('It can be done, in 5 moves.');
  await player.press('Show me');
  await expect(page).toHaveURL(/#tubes=RBR,BRB,0&view=steps$/);
  await expect(page.getByTestId('hint-arrow')).toBeAttached();
  await player.button('Next move').dblclick();
  await player.expectMoves(2);
  await player.press('Step back');
  await player.expectMoves(1);
  await expect(player.place('C')).toHaveAccessibleName(/^Tube C, (red|blue)$/);
  await page.reload();
  await expect(player.region('Hint')).toContainText('4 moves left');
  await player.press('Close', 'Hint', 'All steps');
  await expect(player.dialog.getByRole('listitem').nth(1)).toHaveAttribute('aria-current', 'step');
  await player.dialog.getByRole('button', { name: 'Close' }).click();
  await player.fromMenu('Make a puzzle');
  await player.press(/^I am stuck on a level/, 'Show me');
  await expect(player.region('Hint')).toContainText('4 moves left');
  await player.press('Step back');
  await expect(player.region('Hint')).toContainText('5 moves left');
  expect(await axeFaults(page)).toEqual([]);
  for (let moves = 1; moves <= 5; moves++) {
    await player.press('Next move');
    await player.expectMoves(moves);
  }
  await player.press('Share');
  await expect(player.dialog.getByRole('textbox')).toHaveValue(/#tubes=RBR,BRB,0&beat=5,helped$/);
  await player.dialog.getByRole('button', { name: 'Close' }).click();
  await player.press('Solve another level');
  await expect(player.region('Preview')).toContainText('Paint at least two colours.');
});

test('hidden units are asked for one at a time, and what was learned outlives a reload', async ({
  player,
  page,
}) => {
  const truth = { A: 'blue', B: 'yellow', C: 'red' };
  await player.open(FIRST);
  await player.fromMenu('Solve a colour sort');
  await page.getByLabel('Tubes', { exact: true }).selectOption('4');
  await page.getByLabel('Each holds').selectOption('2');
  await player.press('More about the level');
  await page.getByLabel('I can see').selectOption('Only the tops');
  await player.press(/^red, /, /^blue, /, /^yellow, /, 'Show me');
  for (const hidden of [3, 2]) {
    await expect(page.getByText(`Still hidden: ${hidden}`)).toBeVisible();
    const tube = (await page.getByText(/^In tube/).textContent()).at(-1);
    expect(await axeFaults(page)).toEqual([]);
    await player.press(new RegExp(`^${truth[tube]}, `));
    await page.reload();
    await player.fromMenu('Solve a colour sort');
  }
  await expect(page.getByRole('heading', { name: 'The rest is certain.' })).toBeVisible();
  await player.press('Show me');
  await expect(player.button('Next move')).toBeVisible();
});

test('on its side, a phone shows the copier’s tubes and colours together', async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open(FIRST);
  await player.fromMenu('Solve a colour sort');
  for (const name of [/^Tube A,/, /^Tube N,/, /^red, /, /^sand, /])
    await expect(player.dialog.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
});

test('the editor speaks of its own fields, and a pasted link of its notation', async ({ player, page }) => {
  await player.open('jugs=3,5 goal=4');
  await player.fromMenu('Make a puzzle');
  await page.getByRole('textbox', { name: 'Goal amount' }).selectText();
  await page.keyboard.press('Delete');
  await expect(player.region('Preview')).toContainText('The goal’s amount is missing.');
  const paste = page.getByRole('textbox', { name: 'Paste a puzzle or a link' });
  await player.type(paste, 'jugs=3,5');
  await expect(paste).toHaveAccessibleDescription(/as in goal=4/);
});

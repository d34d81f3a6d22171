import { holdActs } from './acts';
import { expect, PHONE, test } from './player';

const FULL = expect.closeTo(0.85, 1);

/** Where things are on the screen, whatever transforms put them there. */
const boxesOf = (page, part) =>
  page.getByTestId(part).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const middles = (locator) =>
  locator.evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect()).map(({ x, width }) => x + width / 2),
  );

const smallestDisc = async (page) => (await boxesOf(page, 'disc-body')).at(-1);

/** How much of each upright jug's height is under water. */
async function depths(page) {
  const jugs = await boxesOf(page, 'jug-inside');
  const water = await boxesOf(page, 'water');
  return jugs.map(({ bottom, height }, jug) => Math.max(0, (bottom - water[jug].top) / height));
}

test('in a pour the water stays level and the stream joins the jugs, and afterwards all is at rest @main', async ({
  player,
  page,
}) => {
  const acts = await holdActs(page);
  await player.open('jugs=3,5 start=0,5 goal=4');
  expect(await depths(page)).toEqual([0, FULL]);
  const homes = await boxesOf(page, 'jug-inside');
  const pageHeight = () => page.evaluate(() => document.documentElement.scrollHeight);
  const heightAtRest = await pageHeight();

  await player.play('BA');
  await acts.seek(0.5);
  const [taker, giver] = await boxesOf(page, 'jug-inside');
  const [stream] = await boxesOf(page, 'stream');
  expect(giver.width).toBeGreaterThan(homes[1].width * 1.5);
  const sheet = page.getByTestId('water').last();
  expect((await boxesOf(page, 'water'))[1].height).toBeCloseTo(
    await sheet.evaluate((each) => each.offsetHeight),
    -0.5,
  );
  expect(stream.top).toBeLessThan(taker.top);
  expect(stream.left).toBeGreaterThan(taker.left);
  expect(stream.right).toBeLessThan(taker.right);
  expect(stream.bottom).toBeGreaterThan((await boxesOf(page, 'water'))[0].top);
  expect(await pageHeight()).toBe(heightAtRest);

  await acts.finish();
  await expect(page.getByTestId('amount')).toHaveText(['3', '2']);
  expect(await boxesOf(page, 'jug-inside')).toEqual(homes);
  expect(await depths(page)).toEqual([FULL, expect.closeTo(0.36, 1)]);
  await expect(page.getByTestId('stream')).toHaveCount(0);
});

test('a move starts from the hand, and from home when it is played again', async ({ player, page }) => {
  const acts = await holdActs(page);
  await player.open('jugs=3,5 start=0,5 goal=4');
  const leftOfB = async () => (await boxesOf(page, 'jug-inside'))[1].left;
  const home = await leftOfB();
  await player.drag(player.place('B'), player.place('A'));
  await acts.seek(0);
  expect(await leftOfB()).toBeLessThan(home - 40);
  await acts.finish();

  await player.press('Undo');
  await acts.finish();
  await player.press('Redo');
  await acts.seek(0);
  expect(await leftOfB()).toBeCloseTo(home, 0);
});

test('a disc crosses above the pegs, and lands on the new layout if the window changes on the way @main', async ({
  player,
  page,
}) => {
  const acts = await holdActs(page);
  await player.open('hanoi=3');
  await player.play('AC');
  await acts.seek(0.44);
  expect((await smallestDisc(page)).bottom).toBeLessThan((await boxesOf(page, 'peg'))[0].top);

  await page.setViewportSize({ width: 500, height: 700 });
  await acts.finish();
  await expect
    .poll(async () => {
      const disc = await smallestDisc(page);
      const [largest] = await boxesOf(page, 'disc-body');
      const pegs = await boxesOf(page, 'peg');
      return [
        disc.left + disc.width / 2 - pegs[2].left - pegs[2].width / 2,
        disc.bottom - largest.bottom,
      ].map((gap) => Math.abs(gap) < 1);
    })
    .toEqual([true, true]);
});

test('a disc in flight keeps its course while further moves are made', async ({ player, page }) => {
  const acts = await holdActs(page);
  await player.open('hanoi=4');
  await player.play('AC');
  await acts.seek(0.3);
  const before = await smallestDisc(page);
  await player.play('AB CB');
  await player.expectMoves(3);
  await acts.seek(0.3);
  expect((await smallestDisc(page)).left).toBeCloseTo(before.left, 0);
});

test('a tower stays on its base when the replay takes room from the board', async ({ player, page }) => {
  await page.setViewportSize(PHONE);
  await player.open('hanoi=4');
  await page.evaluate(() => {
    window.slides = 0;
    addEventListener(
      'transitionrun',
      ({ target }) => (window.slides += Number(target.matches('[data-testid~=disc]'))),
    );
  });
  const [{ bottom }] = await boxesOf(page, 'disc-body');
  await player.press('Solve', 'Pause');
  expect((await boxesOf(page, 'disc-body'))[0].bottom).toBeLessThan(bottom);
  expect(await page.evaluate(() => window.slides)).toBe(0);
});

test('a disc lifts after a restart that changes nothing on the board', async ({ player }) => {
  await player.open('hanoi=3');
  await player.play('AB BA');
  await player.press('Restart');
  await expect(player.pieces('disc', 'moving')).toHaveCount(0);
  await player.place('A').click();
  await expect(player.pieces('disc', 'held')).toHaveText('1');
});

test('dragging a jug that is being poured into hurries the pour', async ({ player, page }) => {
  const acts = await holdActs(page);
  await player.open('jugs=8,5,3 start=8,0,0 tap=no goal=A4,B4');
  await player.play('AB');
  await acts.seek(0.5);
  const speed = () => page.evaluate(() => window.held.at(-1).playbackRate);
  await player.place('B').hover();
  await page.mouse.down();
  expect(await speed()).toBe(1);
  await player.place('C').hover();
  await expect.poll(speed).toBeGreaterThan(2);
});

test('on a phone, Fill and Empty stand under their own jug, however many there are', async ({
  player,
  page,
}) => {
  await page.setViewportSize(PHONE);
  for (const jugs of ['3,5,7,9', '2,3,4,5,6,7,8,9']) {
    await player.open(`jugs=${jugs} goal=1 time=60`);
    await expect(player.button(/^Fill .$/)).toHaveCount(jugs.split(',').length);
    const under = (await middles(page.getByTestId('jug-inside'))).map((x) => expect.closeTo(x, 0));
    expect(await middles(player.button(/^Fill .$/))).toEqual(under);
    expect(await middles(player.button(/^Empty .$/))).toEqual(under);
  }
});

test('the winning jug leaves the bomb in view, and the result waits for it', async ({ player, page }) => {
  const acts = await holdActs(page);
  await player.open('jugs=3,5 start=2,5 goal=4 time=60');
  await player.play('BA');
  await acts.finish();
  await acts.finish();
  await expect(page.getByTestId('briefcase-defused')).toBeVisible();
  await expect(player.region('Result')).toBeHidden();
  await acts.finish();
  await expect(player.region('Result')).toBeVisible();
  const [, jug] = await boxesOf(page, 'jug-inside');
  const [lid] = await boxesOf(page, 'lid');
  expect(jug.bottom).toBeLessThan(lid.top);
  expect(jug.x + jug.width / 2).toBeCloseTo(lid.x + lid.width / 2, 0);
});

test('each peg’s top disc is numbered at any height, and a panel takes no numbers away', async ({
  player,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await player.open('hanoi=64');
  await player.play('AB AC');
  await expect(player.pieces('disc').getByText(/\d/)).toHaveText(['3', '2', '1']);
  await player.open('hanoi=10');
  await player.fromMenu('Recursion');
  await expect(page.getByText('Call stack')).toBeAttached();
  await expect(player.pieces('disc').getByText(/\d/)).toHaveCount(10);
});

test('a hand shows how to pour until the first pour', async ({ player, page }) => {
  await player.open();
  const cue = page.getByTestId('tap-cue').locator('svg');
  await expect(cue).toBeVisible();
  await player.play('TB');
  await expect(cue).toBeVisible();
  await player.play('BA');
  await expect(cue).toHaveCount(0);
});

test('the next hint’s arrow waits until the last move has been shown', async ({ player, page }) => {
  const acts = await holdActs(page);
  const arrow = page.getByTestId('hint-arrow').locator('path').first();
  await player.open('hanoi=3');
  await player.press('Hint', 'All steps');
  await expect(arrow).toBeVisible();
  await player.press('Play hint');
  await acts.seek(0.5);
  await expect(player.pieces('disc', 'moving')).toHaveCount(1);
  await expect(arrow).toBeHidden();
  await acts.finish();
  await expect(arrow).toBeVisible();
});

import { fingersOn, middleOf, shifted } from './fingers';
import { expect, PHONE, test } from './player';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

const HALF_FULL = 'jugs=3,5,7 start=1,4,2 goal=A0,B0,C6';

const neckOf = ({ x, y, width }) => ({ x: x + width / 2, y: y + 8 });

test('a tap that slides is still a tap, on a jug, a button or a peg', async ({ player, page }) => {
  const fingers = await fingersOn(page);
  await player.open('jugs=3,5 goal=4');
  await fingers.tap(await middleOf(player.button('Fill B')), 0, 18);
  await fingers.tap(await middleOf(player.place('B')), 10);
  await fingers.tap(await middleOf(player.place('A')), 18);
  await player.expectJugs(3, 2);
  await player.expectMoves(2);

  await player.open('hanoi=3');
  await fingers.tap(await middleOf(player.place('A')));
  await fingers.tap(await middleOf(player.place('B')));
  await fingers.tap(await middleOf(player.place('A')), 0, 14);
  await fingers.tap(await middleOf(player.place('C')), -14);
  await expect(player.place('C')).toHaveAccessibleName('Peg C, disc 2');
});

test('off the board too, a tap that slides counts once, unless it leaves its button or scrolls', async ({
  player,
  page,
}) => {
  const fingers = await fingersOn(page);
  await player.open('jugs=3,5 goal=4 moves=TA,TB,AX,BA');
  const undo = await middleOf(player.button('Undo'));
  for (const [right, down] of [
    [10, 0],
    [18, 0],
    [70, 0],
    [0, -18],
  ])
    await fingers.tap(undo, right, down);
  await fingers.tap(await middleOf(player.button('Levels')), 18);
  await expect(player.dialog).toBeVisible();
  const level = player.button(/^Lemonade stand/);
  await level.click({ trial: true });
  const before = await middleOf(level);
  await fingers.down(0, before);
  await fingers.slide(0, shifted(before, 0, -22));
  await expect.poll(async () => (await middleOf(level)).y).toBeLessThan(before.y);
  await fingers.up(0);
  await player.press('Close');
  await player.expectJugs(3, 0);
  await player.expectMoves(1);
});

for (const slide of [0, 18]) {
  test(`overlapping thumbs that slide ${slide} px both count, whichever lifts first`, async ({
    player,
    page,
  }) => {
    const fingers = await fingersOn(page);
    await player.open('jugs=3,5 goal=4');
    async function overlap(first, second, lifts) {
      const spots = [await middleOf(first), await middleOf(second)];
      for (const id of [0, 1]) await fingers.down(id, spots[id]);
      for (const id of [0, 1]) await fingers.slide(id, shifted(spots[id], id ? -slide : slide));
      await Promise.all(lifts.map((id) => fingers.up(id)));
    }
    await overlap(player.button('Fill B'), player.button('Fill A'), [0, 1]);
    await player.expectJugs(3, 5);
    await overlap(player.button('Empty A'), player.place('B'), [1, 0]);
    await fingers.tap(await middleOf(player.place('A')));
    await player.expectJugs(3, 2);
    await fingers.tap(await middleOf(player.button('Empty A')));
    await overlap(player.place('B'), player.place('A'), [0, 1]);
    await player.expectJugs(2, 0);
    await overlap(player.place('A'), player.place('B'), [1, 0]);
    await player.expectJugs(0, 2);
    await player.expectMoves(7);
  });
}

test('a second finger changes nothing in a drag', async ({ player, page }) => {
  const fingers = await fingersOn(page);
  await player.open(HALF_FULL);
  const a = await middleOf(player.place('A'));
  const b = await middleOf(player.place('B'));
  const c = await middleOf(player.place('C'));
  await fingers.down(0, b);
  await fingers.slide(0, shifted(b, -40));
  for (const stray of [c, await middleOf(player.button('Fill C'))]) {
    await fingers.down(1, stray);
    await fingers.slide(1, shifted(stray, 0, -20));
    await fingers.up(1);
  }
  await fingers.slide(0, a);
  await fingers.up(0);
  await player.expectJugs(3, 2, 2);
  await player.expectMoves(1);
});

test('a jug held over another’s mouth names the pour and makes it, and one stood in the basin is emptied', async ({
  player,
  page,
}) => {
  const fingers = await fingersOn(page);
  await player.open(HALF_FULL);
  const [a, b, c] = await page
    .getByTestId('jug-inside')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

  await fingers.down(0, neckOf(b));
  await fingers.slide(0, shifted(neckOf(a), 0, -b.height));
  const name = player.region('Board').getByText(/^(Pour . into .|. is already full\.|Empty .)$/);
  await expect(name).toHaveText('Pour B into A');
  // The name shows before the slide's last step is drawn.
  await expect
    .poll(() => name.evaluate((label) => label.getBoundingClientRect().bottom))
    .toBeLessThan(a.y - b.height);
  await fingers.up(0);
  await player.expectJugs(3, 2, 2);

  await fingers.down(0, neckOf(c));
  await fingers.slide(0, shifted(neckOf(a), 0, -20));
  await expect(name).toHaveText('A is already full.');
  await fingers.slide(0, { x: (await middleOf(player.button('Basin'))).x, y: neckOf(c).y - 10 });
  await expect(name).toHaveText('Empty C');
  await fingers.up(0);
  await player.expectJugs(3, 2, 0);
});

test('a disc lands on the peg that it is over, though the finger is nearer another', async ({
  player,
  page,
}) => {
  const fingers = await fingersOn(page);
  await player.open('hanoi=3');
  const a = await middleOf(player.place('A'));
  const b = await middleOf(player.place('B'));
  await fingers.down(0, shifted(a, 45));
  await fingers.slide(0, shifted(b, 70));
  await expect(player.region('Board').getByText('Disc 1 from A to B', { exact: true })).toBeVisible();
  await fingers.up(0);
  await expect(player.place('B')).toHaveAccessibleName('Peg B, disc 1');
});

test('a pinch on the pegs zooms, and moves nothing', async ({ player, page }) => {
  const fingers = await fingersOn(page);
  await player.open('hanoi=3');
  const a = await middleOf(player.place('A'));
  const b = await middleOf(player.place('B'));
  await fingers.down(0, a);
  await fingers.down(1, b);
  for (const spread of [15, 30, 45, 60]) {
    await fingers.slide(0, shifted(a, 0, -spread));
    await fingers.slide(1, shifted(b, 2 * spread, spread));
  }
  for (const id of [0, 1]) await fingers.up(id);
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.1);
  await player.expectMoves(0);
});

test('with the spout picked, F and E ask for a jug', async ({ player, page }) => {
  await player.open('jugs=3,5 goal=4');
  await player.button('Spout').tap();
  for (const key of 'fe') {
    await page.keyboard.press(key);
    await expect(player.note('Pick a jug first')).toBeVisible();
  }
});

import { expect, test } from './player';

test('a tower is moved by tap, drag and key @main', async ({ player, page }) => {
  await player.open('hanoi=3');
  await player.play('AC AB CB');
  await player.drag(player.place('A'), player.place('C'));
  await expect(player.status).toHaveText(
    'Disc 3 from A to C. A has no discs; B has discs 1 and 2; C has disc 3.',
  );
  for (const key of '212313') await page.keyboard.press(key);
  await expect(player.status).toContainText('Solved in 7 moves');
});

test('a plain tower changes its height until the first move, and Back leaves it in one step', async ({
  player,
  page,
}) => {
  await player.open('hanoi=4');
  await player.play('AB');
  await expect(player.button('More discs')).toBeHidden();
  await player.open('hanoi=3');
  await player.press('More discs');
  await player.expectMoves(1);
  await page.keyboard.press('Enter');
  await expect(player.scoreboard).toContainText('Par 31');
  await expect(page).toHaveURL(/#hanoi=5$/);
  await page.goBack();
  await expect(page).toHaveURL(/#hanoi=4$/);
  await expect(player.button('Fewer discs')).toBeHidden();
});

test('an illegal move is not counted, says why, and drops the selection', async ({ player }) => {
  await player.open('hanoi=3');
  await player.play('AB AB');
  await expect(player.status).toHaveText('Disc 2 cannot go on disc 1, which is smaller.');
  await expect(player.place('A')).toHaveAttribute('aria-pressed', 'false');
  await player.expectMoves(1);
});

test('a hint after a detour starts from where the discs are @main', async ({ player }) => {
  await player.open('hanoi=3');
  await player.play('AB AC');
  await player.press('Hint');
  await expect(player.region('Hint')).toContainText('7 moves left');
  await expect(player.region('Hint')).toContainText('Disc 1 moves to A, clearing B for disc 2.');
});

test('twelve discs on four pegs are solved', async ({ player }) => {
  await player.open('hanoi=12 pegs=4');
  await player.press('Hint');
  await expect(player.region('Hint')).toContainText('81 moves left');
});

test('the recursion panel is right forwards, backwards and after a scrub @main', async ({ player, page }) => {
  await player.open('hanoi=3');
  await player.press('Solve', 'Steps and speed', 'Recursion');
  const stack = page.getByRole('list', { name: 'Call stack' }).getByRole('listitem');
  const line = page.getByRole('list', { name: 'Algorithm' }).locator('[aria-current]');
  await player.slider.fill('5');
  await expect(stack).toHaveText([
    'move 3 discs from A to C',
    'move 2 discs from B to C',
    'move 1 disc from B to A',
  ]);
  await expect(line).toContainText('if n = 1');
  await player.press('Step back');
  await expect(stack).toHaveText(['move 3 discs from A to C']);
  await expect(player.pieces('disc', 'lit')).toHaveCount(3);
  await player.press('Step 2 disc 2 from A to B');
  await expect(line).toContainText('carry disc n across');
  await expect(player.region('Recursion')).toContainText('renamed A, C, B');
  await expect(player.pieces('disc', 'lit')).toHaveText(['2', '1']);
});

test('from a scrambled position, the stack shows the disc that moves twice', async ({ player, page }) => {
  await player.open('hanoi=3 start=CCA goal=AAC');
  await expect(page.getByRole('figure')).toContainText('A has discs 1 and 2');
  await player.fromMenu('Recursion');
  await player.slider.fill('3');
  await expect(page.getByRole('list', { name: 'Call stack' }).getByRole('listitem')).toHaveText([
    'rearrange 3 discs',
    'move 2 discs from C to A',
  ]);
});

test('64 discs are jumped into by number, taken over, saved and finished', async ({ player, page }) => {
  await player.open('hanoi=64');
  await player.press('Solve');
  await player.press('Steps and speed');
  await page.getByLabel('Go to step').fill('18,446,744,073,709,551,614');
  await page.keyboard.press('Enter');
  await expect(player.place('C')).toHaveAccessibleName('Peg C, discs 2 to 64');
  await player.press('Take over');
  await page.reload();
  await player.play('BC');
  await expect(player.status).toContainText('Solved in 18,446,744,073,709,551,615 moves');
  await player.press('Review');
  await expect(player.region('Review')).toContainText('No moves wasted');
});

test('the tallest tower and its lesson fit a desktop screen', async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.open('hanoi=64');
  await player.fromMenu('Recursion');
  await player.slider.press('End');
  await expect(player.region('Recursion')).toContainText('Call stack');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
});

import { readFile } from 'node:fs/promises';
import { expect, PHONE, STILL, test } from './player';

test.use(STILL);

test('the map follows the game, previews, and plays a neighbour @main', async ({ player, page }) => {
  await player.open();
  await player.fromMenu('Map');
  const map = player.region('Map');
  await player.play('TB');
  await expect(map.getByText(/^You: /)).toHaveText('You: 0, 5');
  await map.getByTestId('goal-mark').first().hover();
  await player.expectJugs(3, 4);
  await player.expectMoves(1);

  await player.button('Undo').hover();
  await player.button(/^Map of positions/).focus();
  await page.keyboard.press('ArrowLeft');
  await expect(map.getByText('A has 0 of 3, B has 4 of 5.', { exact: true })).toBeVisible();
  for (const key of '...') await page.keyboard.press(key);
  await expect(map.getByText('Choose it to play: Pour B into A.')).toBeVisible();
  await page.keyboard.press('Enter');
  await player.expectMoves(2);
  await map.getByText('The map as text').click();
  await expect(map).toContainText('(3, 2), where you are: leads to');
  await player.play('AX BA TB BA');
  await expect(player.region('Result')).toContainText('gold: unaided');
});

test('every move of the cyclic tower has an arrowhead, in the downloaded map too', async ({
  player,
  page,
}) => {
  await player.open('hanoi=2 rule=cyclic');
  await player.fromMenu('Map');
  // Disc 1 can move on from all nine positions, and disc 2 from the three where disc 1 is on the peg behind it.
  const heads = await page.getByTestId('arrowheads').getAttribute('d');
  expect(heads.match(/M/g)).toHaveLength(12);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Download the map')]);
  expect(await readFile(await download.path(), 'utf8')).toContain(heads);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a first tap previews and a second plays', async ({ player, page }) => {
    // By link: a tap so soon after the menu's, and so near it, would be taken for half of a double tap.
    await player.open('jugs=3,5 goal=4 time=60 view=map');
    const neighbour = page.getByTestId('ring-neighbour').first();
    await neighbour.tap({ force: true });
    await expect(player.region('Map').getByText('Choose it to play: Fill A.')).toBeVisible();
    await expect(page.getByText(/^You: /)).toHaveText('You: 0, 0');
    await neighbour.tap({ force: true });
    await expect(page.getByText(/^You: /)).toHaveText('You: 3, 0');
    await expect(player.scoreboard).toBeInViewport();
    await player.expectMoves(1);
  });

  test('the search starts with the map in sight, and the route returns after it', async ({
    player,
    page,
  }) => {
    await player.open();
    await player.play('TA AB');
    await player.fromMenu('Map');
    await page.getByText('The map as text').scrollIntoViewIfNeeded();
    await player.button('Watch the search').tap();
    await expect(page.getByTestId('map')).toBeInViewport({ ratio: 0.99 });
    await expect(player.region('Map')).toContainText(
      '6 moves from the start: 14 positions so far. The wave has touched the goal.',
    );
    await expect(page.getByTestId('route-yours')).toBeVisible();
    await expect(page.getByTestId('ring-you')).toBeVisible();
  });

  test('a dense map zooms in on the player', async ({ player, page }) => {
    await player.open('hanoi=6');
    await player.fromMenu('Map');
    const widthOf = async () => (await page.getByTestId('edges').boundingBox()).width;
    const before = await widthOf();
    await player.press('Zoom in', 'Zoom in', 'Zoom in');
    await expect.poll(widthOf).toBeGreaterThan(7 * before);
    await expect(page.getByTestId('ring-you')).toBeInViewport();
  });
});

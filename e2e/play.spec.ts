import { BEST, expect, PHONE, test } from './player';

test('the challenge is won, and Next leads on @main', async ({ player, page }) => {
  await player.open();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Put exactly 4 gallons on the scale.');
  await expect(page.getByTestId('scale-target')).toHaveText('4');
  for (const words of ['The Die Hard challenge', 'The jugs have no marks'])
    await expect(page.getByRole('main').getByText(words)).toBeVisible();
  await expect(player.scoreboard).toContainText('Par 6');
  await player.play('TB');
  await expect(player.status).toHaveText('Fill B. A has 0 of 3, B has 5 of 5.');
  await expect(page.getByText('To pour, tap')).toBeVisible();
  await player.play('BA');
  await expect(page.getByText('To pour, tap')).toBeHidden();
  await player.play('AX BA TB BA');
  await expect(player.status).toContainText('Solved in 6 moves');
  await expect(player.region('Result')).toContainText(
    /3 of 3 stars, gold: unaided.*Defused with \d:\d\d left/,
  );
  await expect(page.getByTestId('briefcase-defused')).toBeVisible();
  await player.press('Next');
  await expect(page).toHaveURL(/#jugs=4,7&goal=5$/);
});

test('on a small phone the first screen needs no scrolling', async ({ player, page }) => {
  await page.setViewportSize(PHONE);
  await player.open();
  const essentials = [
    page.getByRole('heading', { level: 1 }),
    player.place('A'),
    player.place('B'),
    ...['Undo', 'Hint', 'Solve'].map((name) => player.button(name)),
  ];
  for (const each of essentials) await expect(each).toBeInViewport({ ratio: 1 });

  await player.button('Hint').focus();
  await player.press('Hint');
  await expect(player.button('Play hint')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await player.play(BEST);
  await expect(player.button('Review')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a move that changes nothing is refused with a reason', async ({ player }) => {
  await player.open();
  await player.play('TB TB');
  await expect(player.note('B is already full.')).toHaveText('B is already full.');
  await expect(player.status).toHaveText('B is already full.');
  await player.expectMoves(1);
});

test('jugs are dragged to the spout, to each other and to the basin @main', async ({ player }) => {
  await player.open();
  await player.drag(player.place('B'), player.button('Spout'));
  await player.expectJugs(0, 5);
  await player.drag(player.place('B'), player.place('A'));
  await player.expectJugs(3, 2);
  await player.drag(player.place('A'), player.button('Basin'));
  await player.expectJugs(0, 2);
  await player.drag(player.place('B'), player.button('Redo'));
  await expect(player.status).toHaveText('Put back.');
  await player.expectMoves(3);
});

test.describe('by touch', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a finger drags and taps, and only a pinch zooms', async ({ player, page, context }) => {
    await player.open();
    await player.button('Fill B').tap();
    const from = await player.place('B').boundingBox();
    const to = await player.place('A').boundingBox();
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: from.x + 30, y: from.y + 60 });
    await touch('touchMove', { x: from.x, y: from.y + 60 });
    await touch('touchMove', { x: to.x + 30, y: to.y + 40 });
    await touch('touchEnd');
    await player.expectJugs(3, 2);
    for (const letter of 'AB') await player.place(letter).tap();
    await player.expectJugs(0, 5);

    await expect(player.button('Fill A')).toHaveCSS('touch-action', 'manipulation');
    await expect(player.place('A')).toHaveCSS('touch-action', 'pinch-zoom');
    await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute(
      'content',
      /maximum-scale|user-scalable/,
    );
  });
});

test('rapid input during animations is never dropped, and the picture catches up @main', async ({
  player,
  page,
}) => {
  await player.open();
  for (const key of '2f211e21zzyy2f21') await page.keyboard.press(key);
  await expect(player.status).toContainText('Solved in 6 moves');
  await expect(page.getByTestId('amount')).toHaveText(['3', '4']);
});

test('undo, redo, the move list and an undoable restart @main', async ({ player }) => {
  await player.open();
  await player.play('TB BA AX');
  await player.press('Undo', 'Undo', 'Redo');
  await player.expectJugs(3, 2);
  await player.press('Start');
  await expect(player.button('Undo')).toBeDisabled();
  await player.press('3 Empty A', 'Restart', 'Restart');
  await player.expectMoves(0);
  await player.press('Undo');
  await player.expectJugs(0, 2);
  await player.expectMoves(3);
});

test('controls keep their places, and a double tap reveals nothing', async ({ player }) => {
  await player.open();
  async function boxes() {
    // Playwright scrolls the page to each edge in turn while it waits for a button to stand still.
    await player.page.evaluate(() => scrollTo(0, 0));
    return Promise.all(
      ['Undo', 'Restart', 'Hint', 'Solve', 'Fill A'].map((name) => player.button(name).boundingBox()),
    );
  }
  const before = await boxes();
  await player.play('TB BA AX BA TB');
  await player.press('Hint');
  await expect(player.button('Play hint')).toBeVisible();
  expect(await boxes()).toEqual(before);
  await player.button('Play hint').dblclick({ position: { x: 110, y: 20 } });
  await expect(player.region('Result')).toBeVisible();
  await expect(player.region('Review')).toBeHidden();
  await player.button('Undo').click({ trial: true });
  await player.page.evaluate(() => scrollTo(0, 0));
  // A second press of Undo, however late, finds Undo again.
  const { x, y, width, height } = await player.button('Undo').boundingBox();
  await player.page.mouse.click(x + width / 2, y + height / 2);
  await expect(player.region('Result')).toBeHidden();
  expect(await boxes()).toEqual(before);
  await expect(player.button('Undo').and(player.page.locator(':hover'))).toBeVisible();
  await player.press('Redo');
  await player.button('Next').dblclick();
  await expect(player.scoreboard).toHaveText('Level 2 of 56Moves 0Par 8');
  await expect(player.region('Replay')).toBeHidden();
});

test('the largest puzzles play, and one larger is refused by name', async ({ player }) => {
  await player.open('jugs=2,3,5,7,11,13,17,19 goal=18');
  await player.play('TH HA');
  await expect(player.place('H')).toHaveAccessibleName('Jug H, 17 of 19');
  await player.open('hanoi=64');
  await expect(player.place('A')).toHaveAccessibleName('Peg A, discs 1 to 64');
  await player.open('hanoi=65');
  await expect(player.alert).toContainText('from 1 to 64');
  await player.play('AB');
  await player.expectMoves(1);
});

test('a jug brought to the scale too soon is told why it stays', async ({ player }) => {
  await player.open();
  await player.play('TB');
  await player.drag(player.place('B'), player.region('Board').getByText(/^\d:\d\d$/));
  await expect(player.status).toContainText('goes onto the scale by itself');
  await player.place('B').click();
  await expect(player.status).toContainText('Jug B is picked up');
  await player.page.getByTestId('scale-target').getByText('4').click({ force: true });
  await expect(player.status).toContainText('goes onto the scale by itself');
  await player.expectMoves(1);
});

test('a second, slow tap where Play hint was changes nothing', async ({ player, page }) => {
  await page.setViewportSize(PHONE);
  await player.open();
  await player.play('TB BA AX');
  await player.press('Hint');
  const { x, y, width, height } = await player.button('Play hint').boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.mouse.click(x + width / 2, y + height / 2);
  await player.expectMoves(4);
});

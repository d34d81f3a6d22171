import { expect, PHONE, test } from './player';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

/** Two real taps on one spot, stamped as far apart as a thumb's, however slow the machine is. */
async function tapTwice(page, control, gap = 0.15) {
  await control.scrollIntoViewIfNeeded();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const at of [start, start + gap]) {
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
      timestamp: at,
    });
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: at + 0.04,
    });
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }
}

for (const name of ['Close', 'Now you try']) {
  test(`a double tap on the replay’s ${name} plays no move and keeps the redo list`, async ({
    player,
    page,
  }) => {
    await player.open();
    await player.play('TB BA');
    await player.press('Undo', 'Solve');
    await player.slider.fill('5');
    await tapTwice(page, player.button(name));
    await expect(player.status).toContainText('Back in your game');
    await player.press('Redo');
    await player.expectJugs(3, 2);
  });
}

test('a double tap on a level, on the editor’s Play or on Menu does one thing', async ({ player, page }) => {
  await player.open();
  await player.press('Levels');
  await tapTwice(page, player.button(/^Lemonade stand/));
  await expect(player.scoreboard).toHaveText('Level 2 of 56Moves 0Par 8');
  await expect(player.status).toBeEmpty();
  await player.fromMenu('Make a puzzle');
  await tapTwice(page, player.button('Play'));
  await expect(player.dialog).toBeHidden();
  await expect(player.region('Replay')).toBeHidden();
  await tapTwice(page, player.button('Menu'));
  await expect(player.button('How to play')).toBeVisible();
});

test('a control that stays in its place takes every quick tap', async ({ player, page }) => {
  await player.open();
  await player.play('TB BA AX');
  await tapTwice(page, player.button('Undo'), 0.08);
  await player.expectMoves(1);
});

test('a tap outside closes a dialog', async ({ player, page }) => {
  await player.open();
  await player.press('Menu');
  await expect(player.button('Settings')).toBeVisible();
  await expect(player.button('Keys')).toBeHidden();
  await page.touchscreen.tap(2, 630);
  await expect(player.dialog).toBeHidden();
});

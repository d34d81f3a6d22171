import { expect, STILL, test } from './player';

test.use(STILL);

test.beforeEach(async ({ player }) => {
  await player.freezeTime();
  await player.open();
  await expect(player.scoreboard).toContainText('Par 6');
});

test('it pauses for a hint, a replay, a dialog and a hidden tab, and after a win it looks stopped @main @chromium', async ({
  player,
  page,
}) => {
  await player.play('TB');
  for (const name of ['Hint', 'Solve', 'Menu']) {
    await player.press(name);
    await expect(name === 'Menu' ? player.dialog : player.button(/Play hint|Take over/)).toBeVisible();
    await page.clock.fastForward(100_000);
    await player.press('Close');
    await page.clock.fastForward(1000);
  }
  await player.setHidden(true);
  await page.clock.fastForward(100_000);
  await player.setHidden(false);
  await page.clock.fastForward(1000);
  await expect(player.timer).toHaveText('0:56');

  const display = player.region('Board').getByText('0:56');
  const lit = await display.evaluate((digits) => getComputedStyle(digits).color);
  await player.play('BA AX BA TB BA');
  const green = 'rgb(91, 209, 165)';
  await expect(display).toHaveCSS('color', green);
  await player.press('Undo');
  await expect(page.getByText('stopped', { exact: true })).toBeVisible();
  for (const colour of [green, lit]) await expect(display).not.toHaveCSS('color', colour);
  await player.press('Restart');
  await expect(page.getByText('stopped', { exact: true })).toBeHidden();
  await expect(player.region('Board').getByText('1:00')).toHaveCSS('color', lit);
});

test('the clock can be switched off, whatever the link says', async ({ player, page }) => {
  await page.getByRole('switch', { name: 'Clock' }).click();
  await page.reload();
  await player.play('TB');
  await page.clock.fastForward(100_000);
  await expect(player.timer).toBeHidden();
  await player.play('BA');
  await player.expectJugs(3, 2);
});

test('when time runs out the board waits, and the player can review, try again or carry on', async ({
  player,
  page,
}) => {
  async function runOutOfTime() {
    await player.play('TB');
    await page.clock.fastForward(60_000);
    await expect(player.status).toHaveText('Time is up.');
    await expect(player.timer).toHaveText('0:00');
    await expect(page.getByTestId('briefcase-blown')).toBeVisible();
  }
  await runOutOfTime();
  await player.press('Carry on without the clock');
  await player.play('BA AX BA TB BA');
  await expect(player.region('Result')).toContainText(/gold: unaided.*Solved in 6 moves/);

  // The review comes last, because it counts as help until the next win.
  await player.press('Restart');
  await runOutOfTime();
  await expect(player.button('Fill A')).toBeHidden();
  await player.play('BA');
  await player.expectJugs(0, 5);
  await player.press('Review');
  await expect(player.region('Review')).toContainText('No moves wasted');
  await page.keyboard.press('Escape');
  await player.press('Try again');
  await expect(player.timer).toHaveText('1:00');
});

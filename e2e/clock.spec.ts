import { fingersOn, middleOf } from './fingers';
import { expect, PHONE, STILL, test } from './player';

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

test('the clock can be switched off in Settings only, whatever the link says', async ({ player, page }) => {
  const clockSwitch = page.getByRole('switch', { name: 'Clock' });
  await expect(clockSwitch).toHaveCount(0);
  await player.fromMenu('Settings');
  await clockSwitch.click();
  await player.press('Close');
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

test.describe('a tap that is meant for Restart as time runs out presses nothing', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  for (const lands of ['before', 'after']) {
    test(`when it lands just ${lands}`, async ({ player, page }) => {
      const fingers = await fingersOn(page);
      await player.play('TB');
      const restart = await middleOf(player.button('Restart'));
      // The guard's moment lasts until the test ends it, however slow the machine is.
      const device = await page.context().newCDPSession(page);
      if (lands === 'before') await fingers.down(0, restart);
      else await device.send('Animation.setPlaybackRate', { playbackRate: 0 });
      await page.clock.fastForward(60_000);
      if (lands === 'before')
        await expect(player.button('Watch the solution')).toHaveCSS('pointer-events', 'auto');
      else await fingers.down(0, restart);
      await fingers.up(0);
      await device.send('Animation.setPlaybackRate', { playbackRate: 1 });
      await player.press('Try again');
      await expect(player.timer).toHaveText('1:00');
    });
  }
});

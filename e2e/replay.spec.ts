import { expect, PHONE, test } from './player';

test('the replay runs to its end, records nothing and leaves the game as it was @main', async ({
  player,
  page,
}) => {
  await player.open();
  await player.play('TB BA');
  await player.press('Solve');
  await expect(page.getByLabel('Replay speed')).toBeHidden();
  await player.press('Steps and speed');
  await page.getByLabel('Replay speed').selectOption('8');
  await expect(player.slider).toHaveValue('4');
  await player.expectJugs(3, 4);
  await expect(player.button('Now you try')).toBeVisible();
  await player.press('Step back', 'Step back', 'Step back');
  await expect(player.status).toContainText('Step 1 of 4: Empty A.');
  await player.press('From the beginning');
  await expect(player.slider).toHaveAttribute('max', '6');
  await expect(player.button('Start')).toBeVisible();
  await page.getByLabel('Go to step').press('Escape');
  await expect(player.status).toHaveText('Back in your game. A has 3 of 3, B has 2 of 5.');
  await player.expectJugs(3, 2);
  expect(Object.keys(await player.stored()).join()).not.toContain('result/');
});

test('a million-move solution scrubs', async ({ player, page }) => {
  await player.open('jugs=1,1000000 goal=A0,B499991');
  await player.press('Solve', 'Steps and speed');
  await player.slider.fill('777216');
  await player.expectJugs(0, '388,608');
  expect(await page.getByRole('list', { name: 'Steps' }).getByRole('listitem').count()).toBeLessThan(40);
});

test('under eight jugs on a phone, the replay’s controls come into view', async ({ player, page }) => {
  await page.setViewportSize(PHONE);
  await player.open('jugs=3,4,5,6,7,8,9,10 goal=A1,B2');
  await player.press('Solve');
  await expect(player.button('Take over')).toBeInViewport({ ratio: 1 });
  const [control, toolbar] = await Promise.all(
    ['Take over', 'Undo'].map((name) => player.button(name).boundingBox()),
  );
  expect(control.y + control.height).toBeLessThan(toolbar.y);
});

test('a presenter’s keys drive the replay, which tells its story and opens as a table @main', async ({
  player,
  page,
}) => {
  await player.open();
  for (const last of ['Fill A', 'Undo', 'Solve']) {
    await page.keyboard.press('Escape');
    await player.press(last);
    if (last !== 'Solve') await page.keyboard.press('s');
    await expect(player.button('Pause')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(player.button('Play')).toBeVisible();
  }
  await player.slider.fill('0');
  await player.press('Steps and speed');
  await page.getByLabel('Replay speed').focus();
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(player.region('Replay').getByRole('note')).toContainText('leaves 2 in B');
  await expect(player.region('Replay')).toContainText('A has 3 of 3, B has 2 of 5');
  await player.press('Show as a table');
  await page.evaluate(() =>
    Object.defineProperty(navigator, 'clipboard', {
      value: { writeText: async (text) => (window.copied = text) },
    }),
  );
  await expect(page.getByRole('row')).toHaveCount(8);
  await player.press('Copy as text');
  expect(await page.evaluate(() => window.copied)).toMatch(
    /^Step\tMove\tA\tB\n0\tStart\t0\t0\n1\tFill B\t0\t5\n/,
  );
});

test('a long move list shows that it scrolls, and the wheel scrolls it', async ({ player, page }) => {
  await player.open('jugs=7,11 goal=2 moves=TA,AX,TA,AX,TA,AX,TA,AX,TA,AX,TA,AX,TA,AX');
  const list = page.getByRole('list', { name: 'The guest’s moves' });
  await expect(list).toHaveAttribute('data-more-before');
  await list.hover();
  await page.mouse.wheel(0, -2000);
  await expect(player.button('Start')).toBeInViewport();
  await expect(list).toHaveAttribute('data-more-after');
});

test('the slider’s own step moves on through a billion moves', async ({ player }) => {
  await player.open('hanoi=30');
  await player.press('Solve', 'Pause');
  await player.slider.fill('0');
  for (const notch of ['1', '2', '3']) {
    await player.slider.evaluate((slider) => {
      slider.stepUp();
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await expect(player.slider).toHaveValue(notch);
  }
  await expect(player.slider).toHaveAttribute('aria-valuetext', /^Step 322 of/);
});

test.describe('with the speed Off', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a move takes no time, and is on show at once', async ({ player, page }) => {
    await player.open('jugs=3,5 goal=2');
    await player.fromMenu('Settings');
    await player.dialog.getByText('Off', { exact: true }).click();
    await player.press('Close');
    await page.reload();
    // From here on, any animation that takes time would never end.
    const device = await page.context().newCDPSession(page);
    await device.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await player.play('TB BA');
    await expect(page.getByTestId('amount')).toHaveText(['3', '2']);
    await expect(player.region('Result')).toBeVisible();
  });
});

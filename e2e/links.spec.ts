import { expect, STILL, test } from './player';

test.use(STILL);

test('the address holds the puzzle and not the moves, and Back and Forward keep each game @main', async ({
  player,
  page,
}) => {
  await player.open();
  await player.play('TB');
  await expect(page).toHaveURL(/#jugs=3,5&goal=4&time=60$/);
  await player.press('Levels', /^Three discs/);
  await player.play('AC');
  await expect(page).toHaveURL(/#hanoi=3$/);
  await page.evaluate(() => history.back());
  await player.expectJugs(0, 5);
  await page.evaluate(() => history.forward());
  await expect(player.place('C')).toHaveAccessibleName('Peg C, disc 1');
});

test('a link cut short says what is missing, and leaves a playable game', async ({ player }) => {
  await player.open('jugs=4,3 goal=A');
  await expect(player.alert).toContainText('The goal’s amount is missing.');
  await player.play('TB');
  await player.expectJugs(0, 5);
  await player.open('jugs=<b>4</b> goal=1');
  await expect(player.alert).toContainText('b>4</b');
  await player.open('jugs=4,3 goal=A2');
  await expect(player.alert).toBeHidden();
  await player.open('utm_source=chat');
  await expect(player.page).toHaveURL(/#jugs=4,3&goal=A2$/);
  await expect(player.alert).toBeHidden();
});

test('a link’s moves can be watched and played on from, and neither score nor overwrite a save', async ({
  player,
}) => {
  await player.open();
  await player.play('TA');
  await player.open('jugs=3,5 goal=4 moves=TB,BA,AX');
  await player.expectJugs(0, 2);
  await player.press('Watch');
  await expect(player.slider).toHaveAttribute('max', '3');
  await player.press('Close');
  await player.play('BA TB BA');
  await expect(player.status).toContainText('Solved in 6 moves');
  await player.press('Restart');
  expect(Object.keys(await player.stored()).join()).not.toContain('result/');
  await player.open('jugs=3,5 goal=4 time=30');
  await player.expectJugs(3, 0);
});

test('Share offers Copy beside Send, and selects the text where there is no clipboard', async ({
  player,
  page,
  baseURL,
}) => {
  await player.open();
  await player.play('TB BA');
  await page.evaluate(() =>
    Object.defineProperty(navigator, 'share', {
      value: async ({ url }) => (window.sent = url),
      configurable: true,
    }),
  );
  await player.fromMenu('Share');
  await player.press('Send');
  expect(await page.evaluate(() => window.sent)).toBe(`${baseURL}#jugs=3,5&goal=4&time=60`);

  await page.evaluate(() =>
    Object.defineProperty(navigator, 'clipboard', {
      value: { writeText: async (text) => (window.sent = text) },
      configurable: true,
    }),
  );
  await page.getByRole('radio', { name: 'With my moves' }).check();
  await expect(player.button('Send')).toBeVisible();
  await player.press('Copy');
  await expect(player.dialog).toContainText('Copied');
  expect(await page.evaluate(() => window.sent)).toBe(`${baseURL}#jugs=3,5&goal=4&time=60&moves=TB,BA`);

  await page.evaluate(() =>
    Object.defineProperties(navigator, { share: { value: undefined }, clipboard: { value: undefined } }),
  );
  await page.getByRole('radio', { name: 'The puzzle' }).check();
  await expect(player.dialog).not.toContainText('Copied');
  await expect(player.button('Send')).toBeHidden();
  await player.press('Copy');
  await expect(player.dialog).toContainText('The text is selected');
  await expect(page.getByRole('textbox', { name: 'The puzzle', exact: true })).toBeFocused();
});

test('a guest game says so, survives a reload with its redo, and offers the way to the player’s own', async ({
  player,
  page,
}) => {
  await player.open();
  await player.play('TA');
  await player.open('jugs=3,5 goal=4 moves=TB');
  await expect(page.getByText('Guest game', { exact: true })).toBeVisible();
  await player.play('BA AX');
  await player.press('Undo');
  await expect(page).toHaveURL(/moves=TB,BA$/);
  await page.reload();
  await player.press('Redo');
  await player.expectJugs(0, 2);
  await player.press('My own game');
  await player.expectJugs(3, 0);
  await expect(page).toHaveURL(/goal=4$/);
});

test('Back closes a dialog, a panel, a replay and a hint, and only then leaves the puzzle @main', async ({
  player,
  page,
}) => {
  const back = () => page.evaluate(() => history.back());
  // Chromium's own Back button skips an entry that was pushed with no gesture, as from `popstate`.
  await page.addInitScript(() => {
    const push = history.pushState.bind(history);
    history.pushState = (...entry) => {
      if (window.event?.type === 'popstate') reportError(new Error('An entry was pushed from popstate'));
      push(...entry);
    };
  });
  await player.open('hanoi=3');
  await player.press('Levels', /^Lemonade stand/, 'Levels', /^The briefcase/);
  await player.press('Solve', 'Pause');
  await player.fromMenu('Map');
  await player.press('Menu');
  await expect(player.dialog).toBeVisible();
  await back();
  await expect(player.dialog).toBeHidden();
  await expect(player.region('Map')).toBeVisible();
  await back();
  await expect(player.region('Map')).toBeHidden();
  await expect(player.region('Replay')).toBeVisible();
  await back();
  await expect(player.region('Replay')).toBeHidden();
  await player.expectJugs(0, 0);
  await player.press('Hint');
  await expect(player.region('Hint')).toBeVisible();
  await back();
  await expect(player.region('Hint')).toBeHidden();
  await expect(page).toHaveURL(/#jugs=3,5&goal=4&time=60$/);
  // A dialog closed by hand costs no press of Back.
  await player.press('Menu', 'Close');
  await back();
  await expect(page).toHaveURL(/#jugs=4,7&goal=5$/);
  await expect(player.scoreboard).toContainText('Par 8');
  await back();
  await expect(player.place('C')).toBeVisible();
});

test('the puzzle that is offered instead keeps the clock, and Back returns to the first', async ({
  player,
  page,
}) => {
  await player.open('hanoi=3');
  await player.open('jugs=4,6 goal=5 time=60 unit=litres');
  await player.press(/^Try \d litres instead/);
  await expect(page).toHaveURL(/#jugs=4,6&goal=\d&time=60&unit=litres$/);
  await expect(player.timer).toHaveText('1:00');
  await page.goBack();
  await expect(player.scoreboard).toContainText('No solution');
});

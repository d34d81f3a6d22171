import { expect, PHONE, test } from './player';

const TOO_LARGE = 'jugs=99991,99989,99971 goal=A50000,B49000,C0';

test('hints lead home from a detour, and say why @main', async ({ player, page }) => {
  await player.open();
  await player.play('TA');
  for (let left = 7; left >= 1; left--) {
    await player.press('Hint');
    await expect(player.region('Hint')).toContainText(left === 1 ? '1 move left' : `${left} moves left`);
    await expect(page.locator('.hint-arrow path').first()).toBeVisible();
    await expect(player.region('Hint')).toContainText(/Aim for|This leaves/);
    await player.press('Play hint');
    await expect(player.region('Hint')).toBeHidden();
  }
  await expect(player.status).toContainText('Solved in 8 moves');
});

test('an unfolded hint lists every step and follows the player', async ({ player }) => {
  await player.open();
  await player.press('Hint', 'All steps');
  await expect(player.region('Hint')).toContainText('Two fills of 5, less two of 3, is 4.');
  await expect(player.button('6 Pour B into A')).toBeVisible();
  await player.play('TA');
  await expect(player.region('Hint')).toContainText('7 moves left');
});

test('the replay runs to its end, records nothing and leaves the game as it was @main', async ({
  player,
  page,
}) => {
  await player.open();
  await player.play('TB BA');
  await player.press('Solve');
  await page.getByLabel('Replay speed').selectOption('8');
  await expect(player.slider).toHaveValue('4');
  await player.expectJugs(3, 4);
  await expect(player.button('Your turn')).toBeVisible();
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

test('taking over makes the steps the player’s own, and undo restores their game', async ({ player }) => {
  await player.open();
  await player.play('TB');
  await player.press('Solve');
  await player.slider.fill('3');
  await player.press('Take over');
  await player.expectMoves(4);
  await player.press('Undo');
  await player.expectMoves(1);
  await player.press('Redo');
  await player.play('TB BA');
  await expect(player.region('Result')).toContainText(/Solved in 6 moves.*With help/);
});

test('any control in the middle of a replay leaves a consistent game', async ({ player }) => {
  await player.open();
  for (const [control, moves] of [
    ['Restart', 0],
    ['Undo', 1],
    ['Hint', 2],
    ['Fill A', 4],
  ]) {
    await player.press('Restart');
    await player.play('TB BA');
    await player.press('Solve');
    await player.slider.fill('1');
    await player.press(control);
    await expect(player.slider).toBeHidden();
    await player.expectMoves(moves);
  }
});

test('a move made in the replay takes over, and undo still restores the player’s game', async ({
  player,
}) => {
  await player.open();
  await player.play('TA AB TA AB BX');
  await player.press('Solve', 'From the beginning');
  await player.slider.fill('6');
  await player.play('AX');
  await expect(player.status).toHaveText('The replay has ended. Take over, or close it.');
  await player.slider.fill('1');
  await player.play('TA');
  await player.expectJugs(3, 5);
  await player.press('Undo');
  await player.expectJugs(1, 0);
  await player.expectMoves(5);
});

test('a million-move solution scrubs', async ({ player, page }) => {
  await player.open('jugs=1,1000000 goal=A0,B499991');
  await player.press('Solve');
  await player.slider.fill('777216');
  await player.expectJugs(0, '388,608');
  expect(await page.getByRole('list', { name: 'Steps' }).getByRole('listitem').count()).toBeLessThan(40);
});

test('an impossible puzzle says why, and can still be played', async ({ player }) => {
  await player.open('jugs=2,6 goal=5');
  await player.play('TA');
  await player.press('Hint');
  await expect(player.region('Hint')).toContainText(
    'Every amount you can make with 2 and 6 is a multiple of 2, and 5 is not.',
  );
  await expect(player.button(/^Go back/)).toBeHidden();
});

test('in a dead end the hint offers the way back', async ({ player }) => {
  await player.open('jugs=2,6 start=1,0 goal=3');
  await player.play('AB BX TA');
  await player.press('Hint');
  await expect(player.region('Hint')).toContainText(/dead end.*From here, every amount/);
  await player.press('Go back to move 1', 'Hint');
  await expect(player.region('Hint')).toContainText('2 moves left');
});

test('a long search shows progress, leaves the board playable, and can be cancelled', async ({
  player,
  page,
}) => {
  await player.open(TOO_LARGE);
  await expect(page.getByText(/Searched [\d,]+ positions/)).toBeVisible();
  await player.play('TA');
  await player.expectJugs('99,991');
  await player.press('Cancel');
  await expect(player.button('Try again')).toBeVisible();
  await player.open('3,5,4');
  await expect(player.scoreboard).toContainText('Par 6');
});

test('a hint for a position that the player has left never shows', async ({ player, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker-*.js', (route) => held.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await player.press('Hint');
  await player.play('TA');
  release();
  await expect(player.scoreboard).toContainText('Par 6');
  await expect(player.region('Hint')).toBeHidden();
  await expect(page.locator('.hint-arrow')).toHaveCount(0);
  await player.press('Hint');
  await expect(player.region('Hint')).toContainText('7 moves left');
});

test('when the worker dies the player is told, can try again, and loses nothing', async ({
  player,
  page,
}) => {
  await player.open();
  await expect(player.scoreboard).toContainText('Par 6');
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => {
      throw new Error('Broken on purpose');
    };
  });
  await player.play('TA');
  await player.press('Hint');
  await expect(player.alert).toContainText('The solver stopped working');
  await player.press('Try again');
  await expect(player.region('Hint')).toContainText('7 moves left');
  await player.expectJugs(3, 0);
});

test('the meter is live, and counts as help', async ({ player }) => {
  await player.open();
  await player.fromMenu('Warmer or colder');
  await expect(player.scoreboard).toContainText('6 to go');
  await player.play('TA');
  await expect(player.scoreboard).toContainText('Colder: 7 to go');
  await player.play('AX');
  await expect(player.scoreboard).toContainText('Warmer: 6 to go');
  await player.play('TB BA AX BA TB BA');
  await expect(player.region('Result')).toContainText('With help');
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

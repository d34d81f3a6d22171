import { expect, STILL, test } from './player';

const TOO_LARGE = 'jugs=99991,99989,99971 goal=A50000,B49000,C0';

test.use(STILL);

test('hints lead home from a detour, and say why @main', async ({ player, page }) => {
  await player.open();
  await player.play('TA');
  for (let left = 7; left >= 1; left--) {
    await player.press('Hint');
    await expect(player.region('Hint')).toContainText(left === 1 ? '1 move left' : `${left} moves left`);
    await expect(page.getByTestId('hint-arrow').locator('path').first()).toBeVisible();
    await expect(player.region('Hint').getByRole('note')).toHaveText(/\d/);
    await player.press('Play hint');
    await expect(player.region('Hint')).toBeHidden();
  }
  await expect(player.status).toContainText('Solved in 8 moves');
});

test('an unfolded hint lists every step and follows the player', async ({ player }) => {
  await player.open();
  await player.press('Hint', 'All steps');
  await expect(player.region('Hint')).toContainText('So 10 − 6 = 4.');
  await expect(player.button('6 Pour B into A')).toBeVisible();
  await player.play('TA');
  await expect(player.region('Hint')).toContainText('7 moves left');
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

test('with no move left the game says so and offers the way back, which without help is to the start', async ({
  player,
  page,
}) => {
  const notice = page.getByRole('paragraph').filter({ hasText: 'No move is left.' });
  await player.open('jugs=3,5,8 goal=4 drain=no');
  await player.play('TB TC');
  await player.expectJugs(0, 5, 8);
  await expect(notice).toBeHidden();
  await player.play('TA');
  await expect(notice).toBeVisible();
  await expect(player.status).toContainText('C has 8 of 8. No move is left.');
  await player.press('Fill A', 'Go back to where it went wrong');
  await player.expectJugs(0, 5, 0);
  await player.play('BA AC BA TB BA');
  await expect(player.region('Result')).toContainText('silver: with help');

  await player.open('jugs=3,5,9 goal=4 drain=no help=no');
  await player.play('TB TC TA');
  await player.press('Go back to the start');
  await player.expectJugs(0, 0, 0);
});

test('a long search shows progress, leaves the board playable, and can be cancelled', async ({
  player,
  page,
}) => {
  // A worker that reports and never ends, so that the search cannot finish before Cancel is pressed.
  await page.route('**/worker-*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `let visited = 0; onmessage = () => setInterval(() => postMessage({ type: 'progress', visited: (visited += 1000) }), 100);`,
    }),
  );
  await player.open(TOO_LARGE);
  await expect(page.getByText(/Searched [\d,]+ positions/)).toBeVisible();
  await player.play('TA');
  await player.expectJugs('99,991');
  await player.press('Cancel');
  await expect(page.getByText('Search cancelled.')).toBeVisible();
  await page.unroute('**/worker-*.js');
  await page.reload();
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
  await player.press('Hint');
  await page.evaluate(() => {
    window.hints = new Set();
    new MutationObserver(() =>
      window.hints.add(
        /\d+ moves? left/.exec(document.querySelector('section[aria-label=Hint] h2')?.textContent)?.[0],
      ),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  // The answer for the start comes first, while the hint for this position is open and waiting.
  release();
  await expect(player.region('Hint')).toContainText('7 moves left');
  expect(await page.evaluate(() => [...window.hints].filter(Boolean))).toEqual(['7 moves left']);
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

test('the meter is live, in a replay too, where a hint starts from the step shown', async ({ player }) => {
  await player.open();
  await player.fromMenu('Warmer or colder');
  await expect(player.scoreboard).toContainText('6 to go');
  await player.play('TA');
  await expect(player.scoreboard).toContainText('Colder: 7 to go');
  await player.play('AX');
  await expect(player.scoreboard).toContainText('Warmer: 6 to go');
  await player.press('Solve');
  await player.slider.fill('4');
  await expect(player.scoreboard).toContainText(/Moves 6.*Warmer: 2 to go/);
  await player.press('Hint');
  await expect(player.region('Hint')).toContainText('2 moves left');
  await player.press('Undo');
  await player.expectJugs(0, 0);
});

test('a change of mode puts the piece down, and internal letters never show', async ({ player, page }) => {
  await player.open('jugs=8,5,3 goal=A4,B4 start=7,0,1 tap=no');
  await player.place('C').click();
  await player.press('Hint');
  await player.play('AB');
  await player.expectJugs(2, 5, 1);
  await player.open('3,5,4');
  await player.button('Spout').click();
  await page.keyboard.press('f');
  await expect(player.status).toContainText('Pick a jug first');
});

test('the list of steps follows the game after paging', async ({ player }) => {
  await player.open('hanoi=6');
  await player.press('Hint', 'All steps', 'Later steps', 'Later steps', 'Play hint');
  await expect(player.button('From here')).toBeInViewport();
});

test('with the setting on, a nudge comes before the move', async ({ player, page }) => {
  await player.open();
  await player.fromMenu('Settings');
  await page.getByRole('switch', { name: 'A nudge before each hint' }).click();
  await player.press('Close', 'Hint');
  await expect(player.region('Hint').getByRole('note')).toHaveText(/^Try to get 2/);
  await expect(page.getByTestId('hint-arrow')).toHaveCount(0);
  await player.press('Hint');
  await expect(player.region('Hint')).toContainText('Fill B 6 moves left');
});

test('the right amount in the wrong jug is pointed out', async ({ player, page }) => {
  await player.open('jugs=4,3 goal=A2');
  await player.play('TB BA TB BA');
  await expect(page.getByRole('paragraph').filter({ hasText: /but the goal wants it/ })).toContainText(
    /B.*A/,
  );
});

test('where the search gives up in mid-game, the hint offers the way back', async ({ player, page }) => {
  await player.open();
  await expect(player.scoreboard).toContainText('Par 6');
  await page.workers()[0].evaluate(() => {
    const send = self.postMessage;
    self.postMessage = () => send({ type: 'done', output: { status: 'too-large' } });
  });
  await player.play('TB TA');
  await player.press('Hint', 'Go back to move 1', 'Hint');
  await expect(player.region('Hint')).toContainText('5 moves left');
});

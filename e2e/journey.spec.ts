import { expect, PHONE, STILL, test } from './player';

test.use({ ...STILL, viewport: PHONE });

/** Results as a save holds them, in place before the game starts. */
const haveWon = (page, moves) =>
  page.addInitScript((results) => {
    for (const [puzzle, count] of Object.entries(results))
      localStorage[`four-gallons/result/${puzzle}`] = JSON.stringify({
        version: 1,
        puzzle,
        moves: String(count),
      });
  }, moves);

test('the win that completes a chapter leads on to its ending, once', async ({ player, page }) => {
  await haveWon(page, { 'jugs=3,5 goal=4': 6, 'jugs=4,7 goal=5': 12, 'jugs=5,9,14 goal=11': 9 });
  await player.open('jugs=4,3 goal=A2');
  await expect(player.scoreboard).toContainText(/Level 4 of \d\d/);
  await player.play('TB BA TB BA AX BA');
  await expect(player.region('Result')).toBeVisible();
  await expect(player.dialog).toHaveCount(0);
  await player.press('Next');
  await expect(player.dialog).toContainText(/Chapter complete.*Water jugs.*10 of 12 stars/);
  await player.press('Close', 'Undo', 'Redo', 'Next chapter');
  await expect(page.getByText('Three discs')).toBeVisible();
});

test('every level has its stars and par from the moment that it is listed', async ({ player, page }) => {
  await haveWon(page, { 'jugs=3,5 goal=4': 6, 'jugs=9,15 goal=10': 0, 'jugs=8,11,15,19 goal=A5,B5,C5': 16 });
  await player.open();
  const firstSight = page.evaluate(
    () =>
      new Promise((resolve) =>
        new MutationObserver(() => {
          const cards = [...document.querySelectorAll('[data-testid=chapters] li')];
          if (cards.length > 0) resolve(cards.map(({ textContent }) => textContent));
        }).observe(document.body, { childList: true, subtree: true }),
      ),
  );
  await player.press('Levels');
  const cards = await firstSight;
  expect(cards.flatMap((text) => text.match(/[1-3] of 3 stars.*/) ?? [])).toEqual([
    '3 of 3 stars, silver: with helpPar 6',
    '3 of 3 stars, silver: with helpNo solution',
    '2 of 3 stars, silver: with helpPar 14',
  ]);
  await expect(page.getByTestId('chapters').getByRole('listitem')).toHaveText(cards);
});

test('the last level has a finale, which counts what was skipped', async ({ player }) => {
  await player.open('jugs=8,11,15,19 goal=A5,B5,C5');
  await player.winWithHelp();
  await player.press('Next');
  await expect(player.dialog).toContainText(/You have reached the top.*\d\d levels are still waiting/);
  await player.dialog.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(player.scoreboard).toContainText('Level 1 of');
});

test('a level that may be impossible gives nothing away, and a right call wins it @main @chromium', async ({
  player,
  page,
}) => {
  await player.open('jugs=9,15 goal=10');
  await expect(player.button('I think it cannot be done')).toBeEnabled();
  await expect(player.scoreboard).toContainText('Par ?');
  await expect(page.getByText(/multiple of 3|No solution|instead/)).toHaveCount(0);
  await player.press('I think it cannot be done');
  await expect(player.region('Result')).toContainText('is a multiple of 3, and 10 is not.');
  await expect(player.button(/instead$/)).toBeVisible();
  await player.press('Next', 'I think it cannot be done');
  await expect(player.status).toHaveText('It can be done. Keep going!');
  await page.reload();
  await player.press('Levels');
  await expect(player.button(/^A tall tale 3 of 3 stars.*No solution$/)).toBeVisible();
  await player.press('Close');
  await player.fromMenu('How to play');
  await expect(player.dialog).toContainText('No drain');
});

test('a rule is stated before the first move of any puzzle that has it', async ({ player, page }) => {
  await player.open('jugs=4,9 goal=1 drain=no');
  const card = page.getByText('You can fill a jug, but never tip water away.');
  await expect(card).toBeInViewport({ ratio: 1 });
  await expect(player.button('Hint')).toBeInViewport({ ratio: 1 });
  await player.play('TA');
  await expect(card).toBeHidden();
});

test('an endless puzzle has a link, leads to another, and counts in Statistics with a retired level', async ({
  player,
  page,
}) => {
  await haveWon(page, { 'jugs=5,8 goal=4': 30 });
  await player.open();
  await player.press('Levels', 'Endless', 'Tower of Hanoi: Easy');
  await expect(page).toHaveURL(/#hanoi=.*&endless=easy$/);
  const first = page.url();
  await page.reload();
  await player.winWithHelp();
  await player.region('Result').getByRole('button', { name: 'Next' }).click();
  await expect(page).not.toHaveURL(first);
  await expect(player.scoreboard).toContainText('Endless Easy');
  const second = page.url();
  await player.press('Hint', 'Play hint', 'Skip this puzzle');
  await expect(page).not.toHaveURL(second);
  await player.press('Levels', 'Statistics');
  await expect(player.dialog).toContainText(/Puzzles won 2.*At par 50%.*Stars 4.*Levels 0\//);
});

import { DETOUR, expect, PHONE, STILL, test } from './player';

test.use(STILL);

test('one labelled tap on a phone shows the daily, both puzzles and what is unfinished', async ({
  player,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await player.open('jugs=13,17 goal=3');
  await player.play('TA');
  await player.open('hanoi=3');
  await player.play('AC');
  await expect(player.button('Levels')).toHaveText('Levels');
  await player.press('Levels');
  for (const name of ['Play today’s', /^Water jugs/, /^Tower of Hanoi/, /^Continue: Get exactly 3 gallons/])
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  await player.press(/^Tower of Hanoi/);
  await expect(player.button(/^Three discs.*In progress$/)).toBeInViewport();
  await player.press(/^Continue: Get exactly 3 gallons/);
  await player.expectJugs(13, 0);
});

test('a won puzzle recalls its result, which can be shared', async ({ player, page }) => {
  await player.open();
  await player.press('Hint');
  await player.play(DETOUR);
  await page.reload();
  await expect(player.region('Result')).toContainText('Solved in 8 moves');
  await player.press('Next');
  await page.goBack();
  await expect(player.region('Result')).toContainText('Solved in 8 moves');
  await player.press('Restart');
  await expect(page.getByText('You have solved this in 8 moves.')).toBeVisible();
  await player.fromMenu('Share');
  await expect(page.getByRole('textbox', { name: 'My result' })).toHaveValue(
    /^Four Gallons: The Die Hard challenge\n.*\nMy result: ✦✦✧ 8 moves, with help\n/,
  );
});

test('stars and their metal come from one win, and sharing tells of the win on the board', async ({
  player,
  page,
}) => {
  await player.open();
  await player.play(DETOUR);
  await player.press('Restart');
  await player.winWithHelp();
  await player.press('Levels');
  await expect(player.button(/^The briefcase 3 of 3 stars, silver: with help Par 6/)).toBeVisible();
  await player.press(/^The briefcase/);
  await player.play(DETOUR);
  await player.press('Share');
  await expect(page.getByRole('textbox', { name: 'My result' })).toHaveValue(
    /★★☆ 8 moves and \d+ seconds?, unaided/,
  );
});

test('Luchins’ trap shows no par until it is won, and then explains itself', async ({ player, page }) => {
  await player.open('jugs=23,49,3 goal=20');
  await player.play('TB BA BC CX');
  await expect(player.scoreboard).toContainText('Par ?');
  await player.fromMenu('Make a puzzle');
  await expect(player.dialog).toContainText('Par ?');
  await player.press('Close');
  await player.fromMenu('Search');
  const found = page
    .getByRole('row', { name: /^Breadth-first/ })
    .getByRole('cell')
    .first();
  const pins = player
    .region('Search')
    .locator('svg')
    .getByText(/^(Goal|You)$/);
  await expect(found).toHaveText('?');
  await expect(player.region('Search')).toContainText('Your position is');
  await expect(pins).toHaveText(['You']);
  await player.play('BC');
  await expect(player.scoreboard).toContainText('Par 2');
  await expect(found).toHaveText('2');
  await expect(pins).toHaveText(['Goal', 'You']);
  await expect(player.region('Result')).toContainText('Luchins');
  await expect(player.region('Result').getByRole('listitem')).toContainText(['Fill A', 'Pour A into C']);
});

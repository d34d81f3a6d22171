import { BEST, expect, STILL, test } from './player';

test.use(STILL);

const TEST = 'set=jugs=2,6+goal=5;jugs=3,5+goal=4 help=no';

async function handIn(player, name) {
  await player.press('Hand in');
  await player.page.getByRole('textbox', { name: 'Your name' }).fill(name);
  const link = await player.page.getByRole('textbox', { name: 'Your link' }).inputValue();
  await player.press('Close');
  return link;
}

test('a second pupil at the same computer gets fresh boards, and the first can come back @main @chromium', async ({
  player,
  page,
}) => {
  await player.open('set=jugs=2,6+goal=5;hanoi=2');
  await player.play('TA');
  await expect(player.scoreboard).toHaveText('Moves 1');
  await expect(page.getByText(/no solution|multiple of/i)).toHaveCount(0);
  await handIn(player, 'Ann');
  await page.goto('about:blank');
  await player.open('set=jugs=2,6+goal=5;hanoi=2');
  await expect(page.getByText('Handed in by Ann')).toBeVisible();
  await player.press('Next pupil');
  await player.expectJugs(0, 0);
  await player.press('Hand in');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('');
  await player.press('Ann');
  await player.expectJugs(2, 0);
});

test('a pupil’s own test shows only their moves, and marking it counts as help', async ({ player, page }) => {
  await player.open(`${TEST} at=2`);
  await player.play('TB');
  const link = await handIn(player, 'Ann');
  await page.goto(link);
  await player.press('Following puzzle');
  await player.expectJugs(0, 5);
  await expect(player.scoreboard).toHaveText('Moves 1');
  await expect(player.button(/^(All marks|Solve|Hint|Review)$/)).toHaveCount(0);
  await player.press('My own game');
  await expect(player.button('Hand in')).toBeVisible();
  await player.expectJugs(0, 5);

  const marks = page.getByRole('table', { name: 'Marks', exact: true });
  await player.fromMenu('Mark');
  await page.getByRole('textbox', { name: 'Hand-ins' }).fill(link);
  await expect(marks).toContainText('Par 6');
  await player.press('Close');
  await player.play(BEST.slice(3));
  const second = await handIn(player, 'Ann');
  await player.fromMenu('Mark');
  await page.getByRole('textbox', { name: 'Hand-ins' }).fill(second);
  await expect(marks).toContainText('6 At par With help');
});

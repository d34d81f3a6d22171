import { expect, STILL, test } from './player';

async function openEditor(player, notation = 'jugs=3,5 goal=4') {
  await player.open(notation);
  await player.fromMenu('Make a puzzle');
  return {
    field: (name) => player.page.getByRole('textbox', { name, exact: true }),
    choose: (name) => player.page.getByRole('radio', { name, exact: true }).check(),
  };
}

test.use(STILL);

test('the goal is in view with Play on a laptop, however many jugs there are', async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const { field } = await openEditor(player, 'jugs=2,3,4,5,6,7,8,9 goal=1');
  await expect(field('Goal amount')).toBeInViewport({ ratio: 1 });
  await expect(player.button('Play')).toBeInViewport({ ratio: 1 });
});

test('2,5 is refused and 2,500 is read, and every wrong field is marked at once', async ({
  player,
  page,
}) => {
  const { field } = await openEditor(player);
  await player.type(field('Jug A holds'), '2,5');
  await player.type(field('B starts with'), '9');
  await player.type(field('Goal amount'), '1,2');
  await expect(field('Jug A holds')).toHaveValue('2,5');
  await expect(field('Jug A holds')).toHaveAccessibleDescription(/must be a whole number/);
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(3);
  await expect(player.button('Play')).toBeDisabled();

  await player.type(field('Jug A holds'), '2,500');
  await player.type(field('B starts with'), '0');
  await player.type(field('Goal amount'), '5');
  await player.press('Play');
  await expect(page).toHaveURL(/#jugs=2500,5&goal=5$/);
});

test('typing keeps the caret, and switching puzzle keeps what was entered', async ({ player, page }) => {
  const { field, choose } = await openEditor(player);
  await player.type(field('Jug B holds'), '7');
  await choose('Tower of Hanoi');
  await player.type(field('Start'), 'ac');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('bb');
  await choose('Water jugs');
  await expect(field('Jug B holds')).toHaveValue('7');
  await choose('Tower of Hanoi');
  await choose('One way round');
  await player.press('Play');
  await expect(page).toHaveURL(/#hanoi=4&rule=cyclic&start=ABBC$/);
});

test('a list of amounts and a tap without a drain reach the board', async ({ player, page }) => {
  const { field, choose } = await openEditor(player, 'jugs=3,5,8 goal=3');
  await choose('Several jugs');
  await player.type(field('Goal amount 3'), '2');
  await page.getByRole('switch', { name: 'Tap and drain' }).click();
  await choose('Tap only');
  await player.press('Play');
  await expect(page).toHaveURL(/#jugs=3,5,8&goal=3,3,2&drain=no$/);
  await expect(player.button(/^(Fill|Empty) .$/)).toHaveText(['Fill', 'Fill', 'Fill']);
  await expect(player.button('Basin')).toHaveCount(0);
  await player.play('TA');
  await expect(page.getByTestId('goal-met')).toHaveText(['3']);
});

test('the editor answers as the player types @main', async ({ player, page }) => {
  await player.open();
  await player.fromMenu('Make a puzzle');
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await player.type(field('Paste a puzzle or a link'), '2 6 5');
  await expect(player.region('Preview')).toContainText('is a multiple of 2');
  await player.press('More: Jug B holds');
  await expect(player.region('Preview')).toContainText('Par 2');
  await player.type(field('A starts with'), '3');
  await expect(field('A starts with')).toHaveAccessibleDescription(/from 0 to 2/);
  await expect(player.button('Play')).toBeDisabled();
  await player.type(field('A starts with'), '1');
  await player.press('Add a jug');
  await page.getByRole('radio', { name: 'Named jugs' }).check();
  await player.press('Play');
  await expect(page).toHaveURL(/#jugs=2,7,9&goal=C5&start=1,0,0$/);
});

test('the editor sets up Hanoi, and surprises with a puzzle of the chosen difficulty', async ({
  player,
  page,
}) => {
  await player.open();
  await player.fromMenu('Make a puzzle');
  await player.press('Surprise me: Hard');
  await expect(player.region('Preview')).toContainText(/Par 1[1-8]/);
  await page.getByRole('radio', { name: 'Tower of Hanoi' }).check();
  await player.press('Less: Discs');
  await page.getByRole('textbox', { name: 'Start' }).fill('cca');
  await page.getByRole('textbox', { name: 'Goal' }).fill('aac');
  await expect(player.region('Preview')).toContainText('Par 5');
  await player.press('Play');
  await expect(page).toHaveURL(/#hanoi=3&start=CCA&goal=AAC$/);
});

test('the editor keeps its edits past Escape, and Enter plays', async ({ player, page }) => {
  await player.open();
  await player.fromMenu('Make a puzzle');
  await player.press('More: Jug A holds');
  await page.keyboard.press('Escape');
  await player.fromMenu('Make a puzzle');
  await expect(player.region('Preview')).toContainText('Par 1, with 1:00 on the clock');
  await page.getByRole('textbox', { name: 'Jug A holds' }).press('Enter');
  await expect(page).toHaveURL(/#jugs=4,5&goal=4&time=60$/);
});

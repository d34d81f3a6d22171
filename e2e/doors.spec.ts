import { BEST, expect, PHONE, Player, STILL, test } from './player';

test.use({ ...STILL, viewport: PHONE });

const article = (page) => page.getByRole('complementary');

test('the jug solver answers as it is typed, plays, and is there again after Back @main', async ({
  player,
  page,
}) => {
  await page.goto('water-jug-solver/');
  await expect(player.button('Play')).toBeVisible();
  const field = (name) => page.getByRole('textbox', { name });
  await player.type(field('Jug A holds'), '4');
  await player.type(field('Jug B holds'), '6');
  await player.type(field('Goal'), '3');
  await expect(page.getByRole('heading', { name: 'It cannot be done.' })).toBeVisible();

  await player.press('Why?');
  await expect(player.region('Why').getByRole('slider').first()).toBeVisible();
  await page.goBack();
  await expect(player.region('Why')).toBeHidden();
  await page.goBack();

  await player.type(field('Jug B holds'), '7');
  await expect(page.getByRole('table', { name: 'Steps' }).getByRole('row')).toHaveText([
    /Move/,
    /Fill B/,
    /43$/,
  ]);
  await player.press('Play');
  await player.play('TB BA');
  await expect(player.region('Result')).toContainText(/help/i);
  await expect(article(page)).toBeHidden();
  await page.goBack();
  await expect(field('Jug B holds')).toHaveValue('7');
  await expect(page).toHaveTitle('Four Gallons: Water jug solver');
  await expect(article(page)).toBeVisible();
});

async function ask(player, ...numbers) {
  await player.page.goto('water-jug-solver/');
  await expect(player.button('Play')).toBeVisible();
  for (const [index, number] of numbers.entries())
    await player.type(player.page.getByRole('textbox').nth(index), number);
}

test('an answer that is left open is help in a test that opens later, in either order of the jugs', async ({
  player,
  context,
}) => {
  await ask(player, '5', '3', '4');
  await expect(player.note('It can be done, in 6 moves.')).toBeVisible();
  const pupil = new Player(await context.newPage());
  await pupil.open('set=jugs=3,5+goal=4;hanoi=2 help=no');
  await pupil.play(BEST);
  await expect(pupil.region('Result')).toContainText(/help/i);
});

test('the jug solver keeps its numbers, and opens a level with its clock', async ({ player, page }) => {
  await ask(player, '3', '5', '4');
  await page.reload();
  await expect(player.button('Play')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Jug B holds' })).toHaveValue('5');
  await player.press('Play');
  await expect(player.timer).toBeVisible();
});

test('sideways, each tool is clear of the header and the article', async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const [door, last] of [
    ['water-jug-solver/', 'Why?'],
    ['water-sort-solver/', 'Show me'],
    ['teachers/', 'Recursion'],
  ]) {
    await page.goto(door);
    const button = await player.button(last).boundingBox();
    const menu = await player.button('Menu').boundingBox();
    const heading = await page.getByRole('heading', { level: 1 }).boundingBox();
    expect(heading.y).toBeGreaterThanOrEqual(menu.y + menu.height);
    expect((await article(page).boundingBox()).y).toBeGreaterThan(button.y + button.height);
  }
});

test('the tower’s door has discs to choose, shares the saves, and makes links to the root', async ({
  player,
  page,
  baseURL,
}) => {
  await player.open('', 'tower-of-hanoi/');
  await player.press('More discs');
  await player.play('AB');
  await expect(article(page)).toContainText('18,446,744,073,709,551,615');
  await player.fromMenu('Share');
  await expect(player.dialog.getByRole('textbox').first()).toHaveValue(`${baseURL}#hanoi=4`);
  await player.open();
  await player.expectMoves(1);
  await expect(article(page)).toBeHidden();
});

test('the teachers’ door starts the first step, and the colour sort’s opens on its tubes', async ({
  player,
  page,
}) => {
  await page.goto('teachers/');
  await expect(page.getByRole('heading', { name: /^\d\./ })).toHaveCount(3);
  await player.press('For a class');
  await expect(player.dialog).toHaveAccessibleName('For a class');
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await page.getByRole('link', { name: /^Water sort solver/ }).click();
  await expect(player.button('Show me')).toBeInViewport();
});

test('the root’s solution is below the first screen, behind a fold, and is help', async ({
  player,
  page,
}) => {
  await player.open();
  await expect(article(page).getByRole('heading').first()).not.toBeInViewport();
  await expect(article(page).getByText('Fill B').first()).toBeHidden();
  await page.getByText('Show the solution').click();
  await expect(article(page).locator('ol').getByRole('listitem')).toHaveCount(6);
  await player.play(BEST);
  await expect(player.region('Result')).toContainText(/help/i);
  await expect(article(page).getByText('Fill B').first()).toBeHidden();
  await player.press('Restart');
  await player.play(BEST);
  await expect(player.region('Result')).toContainText('Defused');
  await expect(player.region('Result')).not.toContainText(/help/i);
  for (const option of ['help=no', 'embed=yes']) {
    await player.open(`jugs=3,5 goal=4 ${option}`);
    await expect(article(page)).toBeHidden();
  }
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('the address comes before the browser, and the player’s choice before both', async ({
    player,
    page,
  }) => {
    await page.goto('teachers/');
    await expect(article(page)).toContainText('Keine Konten');
    await page.goto('es/teachers/');
    await expect(player.button('Para una clase')).toBeVisible();
    await page.getByRole('link', { name: 'English' }).click();
    await expect(player.button('For a class')).toBeVisible();
    await page.goto('zh/teachers/');
    await page.getByRole('link', { name: /^Tower of Hanoi/ }).click();
    await expect(player.button('More discs')).toBeVisible();
  });
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('a page still reads', async ({ page }) => {
    await page.goto('pt/water-jug-solver/');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Solucionador de jarros de água');
    await expect(article(page)).toContainText('dois métodos');
  });
});

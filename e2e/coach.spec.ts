import { BEST, expect, STILL, test } from './player';

test.use(STILL);

test('the review marks the costly move, and the retry resumes before it @main', async ({ player }) => {
  await player.open();
  await player.play(`TB BX ${BEST}`);
  await player.press('Review');
  await expect(player.region('Review')).toContainText('2 moves wasted');
  await player.press('5 Empty A 3 to go');
  await player.expectJugs(0, 2);
  await player.press('2 Empty B Cost 2 moves. Better: Pour B into A');
  await expect(player.status).toContainText('Cost 2 moves');
  await player.press('Try again from here');
  await player.expectJugs(0, 5);
  await player.play('BA AX BA TB BA');
  await expect(player.region('Result')).toContainText(/silver: with help.*Solved in 6 moves/);
  await player.press('Review');
  await expect(player.region('Review')).toContainText('No moves wasted');
});

test('a pasted solution is judged and reviewed, and spares the player’s own game @main', async ({
  player,
  page,
}) => {
  await player.open();
  await player.play('TA');
  await player.fromMenu('Check my solution');
  const box = page.getByRole('textbox');
  await player.type(box, 'FILL(2)\nPOUR(2,3)');
  await expect(player.dialog).toContainText('Line 2: There is no jug 3.');
  await player.type(box, 'impossible');
  await expect(player.dialog).toContainText('Not so: it can be solved in 6 moves.');
  await player.type(box, '2\nFILL(2)');
  await expect(player.dialog).toContainText('Line 1: Its first line says 2, but it has 1 move');
  await player.type(box, 'FILL(2)');
  await expect(player.dialog).toContainText('does not solve');
  await player.type(box, '7\nFILL(2)\nFILL(2)\nPOUR(2,1)\nDROP(1)\nPOUR(2,1)\nFILL(2)\nPOUR(2,1)\nsuccess');
  await expect(player.dialog).toContainText('in 7 moves. The shortest takes 6.');
  await expect(player.dialog).toContainText('Move 2 changes nothing');
  await player.press('Play and review');
  await expect(player.region('Review')).toContainText('1 move wasted');
  expect(Object.keys(await player.stored()).join()).not.toContain('result/');
  await player.press('Undo');
  await player.expectJugs(3, 0);
});

test('the coach loads when first opened, and its failure leaves the game playable', async ({
  player,
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.route('**/PuzzleMap-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Broken on purpose")' }),
  );
  await player.open();
  expect(scripts.join()).not.toMatch(/Map|Review|coach/);
  await player.fromMenu('Map');
  await expect(player.alert).toContainText('could not be shown');
  await player.play(BEST);
  await expect(player.status).toContainText('Solved in 6 moves');
});

test('an impossible puzzle offers the nearest one, unless it is embedded', async ({ player, page }) => {
  const offer = 'Try 3 gallons instead';
  await player.open('jugs=6,9 goal=4');
  await expect(player.button(offer)).toBeVisible();
  await player.press('Hint');
  await expect(player.region('Hint').getByRole('button', { name: offer })).toBeVisible();
  await player.press('Solve');
  await player.region('Replay').getByRole('button', { name: offer }).click();
  await player.play('TB BA');
  await expect(player.status).toContainText('Solved in 2 moves');

  await page.goto('about:blank');
  await player.open('jugs=6,9 goal=4 embed=yes');
  await expect(player.note(/is a multiple of 3/)).toBeVisible();
  await expect(player.button(offer)).toBeHidden();
});

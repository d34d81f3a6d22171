import { BEST, expect, PHONE, STILL, test } from './player';

test.use({ viewport: PHONE });

const slider = (player, name) => player.region('Why').getByRole('slider', { name, exact: true });

test('after a win the ball rolls by itself, the keys change the table, and Back returns to the result @main', async ({
  player,
  page,
}) => {
  await player.open();
  await player.play(BEST);
  await player.press('Why?');
  const why = player.region('Why');
  await expect(why).toContainText('A has 0 of 3, B has 5 of 5');
  await slider(player, 'Jug A').press('ArrowRight');
  await slider(player, 'Goal').press('ArrowLeft');
  await expect(why).toContainText(/The goal, in 4 moves!.*A into B 4 moves.*B into A 10 moves/);
  await expect(slider(player, 'Goal')).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect(why).toBeHidden();
  await expect(player.button('Why?')).toBeFocused();
});

test.describe(() => {
  test.use(STILL);

  test('no move splits a block, and sizes with no common divisor light every amount', async ({ player }) => {
    await player.open('jugs=6,9 goal=4');
    await player.press('Why?', 'Fill B', 'Pour B into A');
    const why = player.region('Why');
    await expect(why).toContainText(/blocks of 3.*2 whole blocks move.*3, 6 and 9/);
    await slider(player, 'Jug A').press('ArrowRight');
    await expect(why).toContainText(/every amount can be made.*1, 2, 3, 4, 5, 6, 7, 8 and 9/);
    await player.open('jugs=600,900 goal=400');
    await player.press('Hint', 'Why?');
    await expect(why).toContainText('too large to draw');
  });

  test('a tower counts in binary, up to 64 discs, and a plain one stands in for four pegs', async ({
    player,
  }) => {
    await player.open('hanoi=2');
    await player.play('AB AC BC');
    await player.press('Why?', 'Step forward', 'Step forward');
    await expect(player.region('Why')).toContainText(/reads 10\..*10 is binary for 2.*disc 2 turns to 1/);
    await slider(player, 'Discs').press('End');
    await expect(player.region('Why')).toContainText('585 billion years');
    await player.open('hanoi=1 pegs=4');
    await player.play('AD');
    await player.press('Why?');
    await expect(player.region('Why')).toContainText('the plain tower behind it');
  });

  test('a colour sort counts its marks down to par', async ({ player }) => {
    await player.open('tubes=RY,YB,BR,0');
    await player.play('AD CA BC DB');
    await player.press('Why?', 'Step forward');
    const why = player.region('Why');
    await expect(why).toContainText(/but another comes\. 3 pins left.*3 pins\+1 to make room=4 Par/);
    await slider(player, 'Step').press('End');
    await expect(why).toContainText('removes a pin. 0 pins left');
  });

  test('the ball can be dragged to the goal', async ({ player, page }) => {
    await player.open();
    await player.play(BEST);
    await player.press('Why?');
    const goal = await player.region('Why').getByTestId('goal-mark').first().boundingBox();
    await page.mouse.move(goal.x - 60, goal.y + 40);
    await page.mouse.down();
    await page.mouse.move(goal.x + goal.width / 2, goal.y + goal.height / 2, { steps: 3 });
    await page.mouse.up();
    await expect(player.region('Why')).toContainText('The goal, in 6 moves!');
  });
});

import { holdActs } from './acts';
import { fingersOn, middleOf, shifted } from './fingers';
import { expect, PHONE, test } from './player';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

const CLASSIC = 'jugs=3,5 goal=4';
const FAIR_SHARES = 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no';

/** Where a jug is drawn at this moment. The picture has no roles. */
const drawnJug = (page, jug) => middleOf(page.getByTestId('jug-inside').nth(jug));

/** Taps places by their letters. A number is the pause before the next tap, in milliseconds. */
async function tapPlaces(player, fingers, taps) {
  let pause = 600;
  for (const each of taps.split(' ')) {
    if (/\d/.test(each)) pause = Number(each);
    else {
      await fingers.tapAfter(pause, await middleOf(player.place(each)));
      pause = 600;
    }
  }
}

test.describe('a tap goes to what is seen there', () => {
  for (const share of [0.39, 0.6, 0.83]) {
    test(`a jug ${share} of the way through being filled`, async ({ player, page }) => {
      const acts = await holdActs(page);
      const fingers = await fingersOn(page);
      await player.open(CLASSIC);
      await fingers.tap(await middleOf(player.button('Fill B')));
      await acts.seek(0.5);
      const underSpout = await drawnJug(page, 1);
      await acts.seek(share);
      await fingers.tap(underSpout);
      await expect(player.place('B')).toHaveAttribute('aria-pressed', 'true');
      await tapPlaces(player, fingers, 'A');
      await player.expectJugs(3, 2);
    });
  }

  test('a jug that has come to rest on the scale', async ({ player, page }) => {
    const fingers = await fingersOn(page);
    await player.open('jugs=3,5 goal=5 time=60');
    await player.play('TB');
    await expect(player.button('Review')).toBeVisible();
    await player.button('Review').click({ trial: true });
    await fingers.tap(await drawnJug(page, 1));
    await expect(player.place('B')).toHaveAttribute('aria-pressed', 'true');
  });

  for (const [move, where] of [
    ['BX', 'over the basin'],
    ['BC', 'over another jug'],
  ]) {
    test(`a jug ${where}, tapped or dragged`, async ({ player, page }) => {
      const acts = await holdActs(page);
      const fingers = await fingersOn(page);
      await player.open('jugs=3,5,7 start=1,4,5 goal=A0,B0,C6');
      await player.play(move);
      await acts.seek(0.5);
      const drawn = await drawnJug(page, 1);
      await fingers.tap(drawn);
      await expect(player.place('B')).toHaveAttribute('aria-pressed', 'true');
      await page.keyboard.press('Escape');
      await fingers.down(0, drawn);
      await fingers.slide(0, await middleOf(player.place('A')));
      await expect(player.region('Board').getByText(move === 'BX' ? /^B is/ : 'Pour B into A')).toBeVisible();
    });
  }

  test('a disc that is crossing another peg', async ({ player, page }) => {
    const acts = await holdActs(page);
    const fingers = await fingersOn(page);
    await player.open('hanoi=3');
    await tapPlaces(player, fingers, 'A C');
    await acts.seek(0.28);
    await fingers.tap(await middleOf(page.getByTestId('disc-body').last()));
    await tapPlaces(player, fingers, 'B');
    await expect(player.place('B')).toHaveAccessibleName('Peg B, disc 1');
  });

  test('but a program gets the button that it names, whatever is drawn there', async ({ player, page }) => {
    const acts = await holdActs(page);
    await player.open(CLASSIC);
    await player.play('TB');
    await acts.seek(0.5);
    await player.press('Spout');
    await player.place('A').click();
    await player.expectJugs(3, 5);
    await player.play('AX BA AB BA');
    await player.expectJugs(3, 2);
    for (const letter of 'ABBA') await player.place(letter).click();
    await player.expectMoves(8);
  });
});

test.describe('a quick second tap counts', () => {
  test('on the jug that was just poured into', async ({ player, page }) => {
    const fingers = await fingersOn(page);
    await player.open(FAIR_SHARES);
    await tapPlaces(
      player,
      fingers,
      'A 350 B 160 B 350 C 160 C 350 A 350 B 350 C 350 A 350 B 160 B 350 C 160 C 350 A',
    );
    await player.expectJugs(4, 4, 0);
    await player.expectMoves(7);
  });

  test('on a peg: it lifts the disc that has just gone there, or puts one down', async ({ player, page }) => {
    const fingers = await fingersOn(page);
    await player.open('hanoi=3');
    await tapPlaces(player, fingers, 'A C 220 C');
    await expect(player.place('C')).toHaveAttribute('aria-pressed', 'true');
    await tapPlaces(player, fingers, '35 C');
    await expect(player.status).toContainText('Put back.');
    await player.expectMoves(1);
  });

  test('on Hint: it goes from the nudge to the move', async ({ player, page }) => {
    await player.open();
    await player.fromMenu('Settings');
    await page.getByRole('switch', { name: 'A nudge before each hint' }).click();
    await player.press('Close');
    await player.button('Hint').click({ trial: true });
    const fingers = await fingersOn(page);
    const hint = await middleOf(player.button('Hint'));
    await fingers.tap(hint);
    await expect(player.button('Show the move')).toBeVisible();
    await fingers.tapAfter(150, hint);
    await expect(player.region('Hint')).toContainText('Fill B 6 moves left');
  });

  test('on Undo, though the first took the result away', async ({ player, page }) => {
    await player.open('jugs=3,5 goal=2');
    await player.play('TB BA');
    await player.button('Review').click({ trial: true });
    const fingers = await fingersOn(page);
    const undo = await middleOf(player.button('Undo'));
    await fingers.tap(undo);
    await expect(player.region('Result')).toBeHidden();
    await fingers.tapAfter(150, undo);
    await player.expectMoves(0);
  });
});

test('a long slide counts on any button that it stays on', async ({ player, page }) => {
  const fingers = await fingersOn(page);
  const slideOn = async (button) => fingers.tap(shifted(await middleOf(button), -16), 32);
  await player.open(CLASSIC);
  await slideOn(player.button('Fill B'));
  await player.expectJugs(0, 5);
  await tapPlaces(player, fingers, 'B');
  await fingers.tap(shifted(await middleOf(player.place('A')), 0, 30), 0, -30);
  await player.expectJugs(3, 2);
  await slideOn(player.button('Undo'));
  await player.expectJugs(0, 5);
  await slideOn(player.button('Hint'));
  await expect(player.region('Hint')).toBeVisible();

  await player.open('hanoi=3');
  await tapPlaces(player, fingers, 'A');
  await slideOn(player.place('C'));
  await expect(player.place('C')).toHaveAccessibleName('Peg C, disc 1');
});

test('a swipe on a list that is at its end presses nothing', async ({ player, page }) => {
  await player.open();
  await player.press('Levels');
  const level = player.button(/^Lemonade stand/);
  await level.click({ trial: true });
  await level.evaluate((button) => button.closest('dialog > :last-child').scrollTo(0, 0));
  const fingers = await fingersOn(page);
  await fingers.tap(shifted(await middleOf(level), 0, -15), 0, 30);
  await player.press('Close');
  await expect(player.scoreboard).toContainText('Par 6');
});

const RESTING_PLACES = {
  'the spout': (player) => player.button('Spout'),
  'the basin': (player) => player.button('Basin'),
  'a jug': (player) => player.place('A'),
  'a jug’s button': (player) => player.button('Fill A'),
  'the goal': (player) => player.page.getByRole('heading', { level: 1 }),
  Restart: (player) => player.button('Restart'),
};

for (const [name, locate] of Object.entries(RESTING_PLACES)) {
  test(`a thumb that rests on ${name} is no tap, and the other thumb plays on`, async ({ player, page }) => {
    const fingers = await fingersOn(page);
    await player.open(CLASSIC);
    const rest = await middleOf(locate(player));
    await fingers.down(1, rest);
    // So soon that the resting thumb could still be a tap.
    await fingers.tapAfter(200, await middleOf(player.button('Fill B')));
    await player.expectJugs(0, 5);
    await fingers.slide(1, shifted(rest, 4, -19));
    await expect(player.pieces('jug', 'carried')).toHaveCount(0);
    await fingers.down(0, await middleOf(player.place('B')), 600);
    await fingers.slide(0, await middleOf(player.place('A')));
    await fingers.slide(1, rest);
    await fingers.up(0);
    await player.expectJugs(3, 2);
    await fingers.tap(await middleOf(player.button('Undo')));
    await player.expectJugs(0, 5);
    await fingers.tap(shifted(await middleOf(player.button('Redo')), -16), 32);
    await player.expectJugs(3, 2);
    await expect(player.pieces('jug', 'carried')).toHaveCount(0);
    await tapPlaces(player, fingers, 'A B');
    await player.expectJugs(0, 5);
    await fingers.up(1);

    await fingers.down(1, rest);
    fingers.pause(1500);
    await fingers.up(1);
    await fingers.tap(await middleOf(player.button('Empty B')));
    await player.expectJugs(0, 0);
    await player.expectMoves(4);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
}

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, isMobile: false });

  const INTERRUPTIONS = {
    'a right-click': async (page) => {
      await page.mouse.down({ button: 'right' });
      await page.mouse.up({ button: 'right' });
    },
    // Only a Mac opens the menu on Ctrl-click.
    'a context menu': (page) => page.getByRole('region', { name: 'Board' }).dispatchEvent('contextmenu'),
  };
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    test(`${name} in mid-drag puts the piece back`, async ({ player, page }) => {
      for (const notation of [FAIR_SHARES, 'hanoi=3']) {
        await player.open(notation);
        await player.place('A').hover();
        await page.mouse.down();
        const { x, y } = await middleOf(player.place('C'));
        await page.mouse.move(x, y, { steps: 4 });
        await expect(player.place('A')).toHaveAttribute('aria-pressed', 'true');
        await interrupt(page);
        await page.mouse.up();
        await expect(player.status).toContainText('Put back.');
        await player.expectMoves(0);
        await player.play('AB');
        await player.expectMoves(1);
      }
    });
  }
});

import { fingersOn, middleOf } from './fingers';
import { BEST, DETOUR, expect, PHONE, STILL, test } from './player';

test.use({ ...STILL, viewport: PHONE, hasTouch: true });

const CHALLENGE = 'jugs=3,5 goal=4 time=60';

test('a win replaces the controls and is sent as a dare, which a friend sees before and after playing @main @chromium', async ({
  player,
  page,
}) => {
  const result = player.region('Result');
  await player.freezeTime();
  await player.open(CHALLENGE);
  await player.play('TB');
  await page.clock.fastForward(48_000);
  await player.play(BEST.slice(3));
  await expect(result.getByRole('heading')).toHaveText('Defused with 0:12 left');
  await expect(player.status).toContainText('Solved in 6 moves');
  await expect(result.getByRole('button')).toHaveText([
    'Share',
    'Why?',
    /^Next/,
    'Undo',
    'Restart',
    'Review',
  ]);
  await expect(player.button(/^(Fill|Empty|Hint|Solve)/)).toHaveCount(0);
  for (const part of [player.place('B'), player.button('Restart')])
    await expect(part).toBeInViewport({ ratio: 1 });

  await player.press('Share');
  const message = await page.getByRole('textbox', { name: 'My result' }).inputValue();
  expect(message).toMatch(/★★★ 6 moves and 48 seconds[^]*#jugs=3,5&goal=4&time=60&beat=6,48$/);

  // This friend has won the puzzle already, and still gets a fresh board.
  await page.goto('about:blank');
  await page.goto(message.split('\n').at(-1));
  await expect(page.getByText('A friend did it in 6 moves and 48 seconds.')).toBeVisible();
  await expect(page.getByText('To pour, tap')).toBeHidden();
  await player.play(DETOUR);
  await expect(result).toContainText('Your friend wins with 6 moves. You took 8 moves.');
  await player.press('Restart');
  await player.play(BEST);
  await page.reload();
  await expect(result).toContainText('You win!');
  await player.open(`${CHALLENGE} beat=2`);
  await player.play(BEST);
  await expect(result).toContainText('Your friend claims 2 moves, but it cannot be done in fewer than 6.');
});

test('a helped answer to a dare says so and does not win, and is passed on as helped', async ({
  player,
  page,
}) => {
  await player.open(`${CHALLENGE} beat=8,25`);
  await player.winWithHelp();
  await expect(player.region('Result')).toContainText(
    'Your friend wins with 8 moves, unaided. You took 6 moves, with help.',
  );
  await player.press('Share');
  const message = await page.getByRole('textbox', { name: 'My result' }).inputValue();
  expect(message).toMatch(/✦✦✦ 6 moves, with help[^]*&beat=6,helped$/);
  await page.goto(message.split('\n').at(-1));
  await expect(page.getByText('A friend did it in 6 moves, with help.')).toBeVisible();
});

test('where files can be shared, a picture of the result goes with its message', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      const { width, height } = await createImageBitmap(file);
      window.sent = [text.split('\n').at(-2), file.type, width, height];
    };
  });
  await player.open('jugs=9,15 goal=10');
  await player.press('I think it cannot be done', 'Share', 'Send');
  await expect
    .poll(() => page.evaluate(() => window.sent))
    .toEqual(['Can it be done, or not? Find out!', 'image/png', 1200, 900]);
});

test('once the challenge is won, today’s daily is one tap away', async ({ player, page }) => {
  await player.freezeTime();
  await player.open();
  await expect(player.button('Daily')).toBeHidden();
  await player.play(BEST);
  await player.press('Daily');
  await expect(page).toHaveURL(/#daily=2026-12-25$/);
});

test('a double tap on the winning move presses nothing in the result', async ({ player, page }) => {
  const fingers = await fingersOn(page);
  for (const { notation, before, winner } of [
    { notation: 'jugs=3,5 goal=5', before: [], winner: 'Fill B' },
    { notation: 'jugs=3,5 goal=3', before: ['Hint'], winner: 'Play hint' },
  ]) {
    await player.open(notation);
    await player.press(...before);
    await player.button(winner).click({ trial: true });
    const spot = await middleOf(player.button(winner));
    await fingers.tap(spot);
    await expect(player.region('Result')).toBeVisible();
    await fingers.tapAfter(150, spot);
    await expect(player.region('Result')).toContainText('Solved in 1 move');
    expect(page.url()).toContain(notation.replace(' ', '&'));
    await expect(player.dialog.or(player.region('Review'))).toHaveCount(0);
  }
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the last ten seconds and the blast are felt', async ({ player, page }) => {
    await page.addInitScript(() => {
      window.felt = [];
      navigator.vibrate = (pattern) => window.felt.push(pattern.length);
    });
    const felt = () => page.evaluate(() => window.felt);
    await player.freezeTime();
    await player.open(CHALLENGE);
    await player.play('TB');
    await page.clock.fastForward(49_000);
    expect(await felt()).toEqual([]);
    await page.clock.fastForward(1000);
    await expect(page.getByTestId('briefcase-urgent')).toBeVisible();
    await page.clock.fastForward(10_000);
    await expect(page.getByTestId('briefcase-blown')).toBeVisible();
    expect(await felt()).toEqual([1, 5]);
  });
});

test('after a win by digit keys, the result has the focus', async ({ player, page }) => {
  await player.open('hanoi=2');
  await page.keyboard.type('121323');
  await expect(player.region('Result')).toBeFocused();
});

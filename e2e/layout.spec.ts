import { namesIn } from './catalogues';
import { expect, STILL, test } from './player';
import { devicesFor } from './screens';

test.use(STILL);

const PHONES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
];
const SIDEWAYS = [
  { width: 568, height: 320 },
  { width: 640, height: 280 },
  { width: 844, height: 390 },
];

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Opens a puzzle in a language, and gives that language's names for things. */
async function openIn(page, language, notation) {
  await page.goto(`./#${notation.replaceAll(' ', '&')}&lang=${language}`);
  await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
  await expect(page.locator('#painted')).toHaveCount(0);
  await expect(page.locator('[data-place=A]')).toBeVisible();
  return namesIn(language);
}

test('a long replay’s caption fits a phone, and its table opens at the step, in low rows', async ({
  player,
  page,
}) => {
  const showOn = await devicesFor(page);
  for (const [language, notation] of [
    ['en', 'hanoi=64'],
    ['de', 'hanoi=50'],
    ['es', 'hanoi=12 rule=adjacent'],
    ['pt', 'hanoi=10 pegs=4'],
    ['en', 'jugs=9973,10000 goal=5000'],
  ]) {
    const say = await openIn(page, language, notation);
    await player.press(say('Solve'));
    const replay = player.region(say('Replay'));
    const slider = replay.getByRole('slider');
    await slider.fill(String(Math.floor(0.777 * Number(await slider.getAttribute('max')))));
    await expect(replay.getByRole('note')).toBeVisible();
    for (const phone of PHONES) {
      await showOn(phone);
      const [close] = await boxesOf(replay.getByRole('button', { name: say('Close') }));
      const lines = await boxesOf(replay.locator('h2 > *, [role=note]'));
      expect(
        lines.filter((line) => line.left < 0 || line.right > phone.width),
        notation,
      ).toEqual([]);
      expect(lines[0].right, notation).toBeLessThan(close.left + close.width / 3);
    }
    await player.press(say('Steps and speed'), say('Show as a table'));
    await expect(player.dialog.locator('[aria-current] th'), notation).toBeInViewport({ ratio: 1 });
    await expect(player.button(say('Copy as text')), notation).toBeInViewport({ ratio: 1 });
    const rows = await boxesOf(player.dialog.getByRole('row'));
    expect(Math.max(...rows.map(({ height }) => height)), notation).toBeLessThan(70);
    await page.keyboard.press('Escape');
  }
});

test('sideways, the goal stays in view when time runs out', async ({ player, page }) => {
  const showOn = await devicesFor(page);
  await page.clock.install();
  for (const [language, notation, keys] of [
    ['en', 'jugs=3,5 goal=4', '1f'],
    ['es', 'jugs=3,5,7 goal=4', '1f'],
    ['de', 'jugs=2,3,5,7,11,13 goal=A1,F12', '1f'],
    ['pt', 'hanoi=5', '12'],
    ['zh', 'tubes=RYBY,BYRB,RRBY,0,0', '14'],
  ]) {
    await showOn(SIDEWAYS[1]);
    const say = await openIn(page, language, `${notation} time=60`);
    for (const key of keys) await page.keyboard.press(key);
    await page.clock.fastForward(61_000);
    await expect(player.button(say('Try again'))).toBeVisible();
    for (const screen of SIDEWAYS) {
      await showOn(screen);
      expect(await page.evaluate(() => scrollY), notation).toBe(0);
      await expect(player.button(say('Try again')), notation).toBeInViewport({ ratio: 1 });
    }
  }
});

test('the stamp of a right call stays on the board, and off the goal wherever that is written', async ({
  player,
  page,
}) => {
  const showOn = await devicesFor(page);
  for (const [language, notation] of [
    ['es', 'jugs=9,15 goal=10'],
    ['de', 'jugs=14,21,35 goal=20'],
    ['pt', 'jugs=4,7 goal=A2,B5'],
  ]) {
    const say = await openIn(page, language, notation);
    await player.press(say('I think it cannot be done'));
    await expect(player.region(say('Result'))).toBeVisible();
    for (const screen of [
      { width: 320, height: 480 },
      ...PHONES,
      ...SIDEWAYS,
      { width: 1280, height: 800 },
    ]) {
      await showOn(screen);
      const [stamp] = await boxesOf(page.getByTestId('stamp'));
      const [board] = await boxesOf(player.region(say('Board')));
      const goals = await boxesOf(page.getByTestId('goal-unmet'));
      const where = `${notation} on ${JSON.stringify(screen)}`;
      expect(goals, where).not.toEqual([]);
      expect(
        goals.filter((goal) => overlap(goal, stamp)),
        where,
      ).toEqual([]);
      expect(
        Math.min(
          stamp.top - board.top,
          stamp.left - board.left,
          board.right - stamp.right,
          board.bottom - stamp.bottom,
        ),
        where,
      ).toBeGreaterThan(0);
    }
  }
});

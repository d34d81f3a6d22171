import { createServer } from 'vite';
import { seededRandom } from '../src/core/random';
import { expect, test } from './player';

const ROUNDS = 12;
const ACTIONS_PER_ROUND = 40;
const LINKS = [
  'jugs=3,5 goal=4 time=9999',
  'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no',
  'jugs=2,6 start=1,0 goal=3',
  'jugs=2,6 goal=5',
  'jugs=4,7,9,11 goal=total30 moves=TA,AB',
  'hanoi=3',
  'hanoi=4 pegs=4 start=ABCD goal=DCBA',
];

/** Runs in the page. Each pair of numbers picks a sort of action, and one of those on offer. */
async function act(picks) {
  const KEYS = 'z z y r h h p p s t w m v f e Escape ArrowLeft ArrowRight 1 2 3'.split(' ');
  const CONTROLS = [
    '[data-part=board] button:not([role=switch])',
    '[data-part=board] button:not([role=switch])',
    '[data-part=toolbar] button',
    '[data-part=dock] > :not([inert]) button, [data-part=panel]:not([inert]) button',
  ];
  for (const [sort, pick] of picks) {
    const slider = document.querySelector('input[type=range]');
    if (sort < CONTROLS.length) {
      const controls = [...document.querySelectorAll(CONTROLS[sort])].filter(
        ({ textContent, ariaLabel }) =>
          !/^(Next|Share|Show as a table|Download)/.test(ariaLabel ?? textContent),
      );
      controls[pick % controls.length]?.click();
    } else if (slider && pick % 2) {
      Reflect.set(HTMLInputElement.prototype, 'value', pick % (Number(slider.max) + 1), slider);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    } else {
      const key = KEYS[pick % KEYS.length];
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key, code: `Digit${key}`, bubbles: true, cancelable: true }),
      );
    }
    // Some actions land within one frame, and some after the worker and the picture have moved on.
    await new Promise((resolve) => (pick % 4 ? queueMicrotask(resolve) : requestAnimationFrame(resolve)));
  }
}

/** Through Vite, because the source uses message macros, which Playwright does not compile. */
async function loadRules() {
  const vite = await createServer({
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const { lastStep, playMoves } = await vite.ssrLoadModule('/src/core/history.ts');
  const { puzzleOf } = await vite.ssrLoadModule('/src/notation/notation.ts');
  await vite.close();
  return { lastStep, playMoves, puzzleOf };
}

async function expectBoardToMatchMoves(player, { lastStep, playMoves, puzzleOf }) {
  const { page } = player;
  await player.press('Menu');
  // After a win, Share is on the result and not in the menu.
  await expect(player.button('Settings')).toBeVisible();
  if (!(await player.dialog.getByRole('button', { name: 'Share' }).isVisible()))
    await player.dialog.getByRole('button', { name: 'Close' }).click();
  await player.press('Share');
  await expect(player.dialog.getByRole('textbox')).toBeVisible();
  for (const choice of await page.getByRole('radio', { name: /The puzzle|With my moves/ }).all())
    await choice.check();
  const link = await player.dialog.getByRole('textbox').last().inputValue();
  await player.dialog.getByRole('button', { name: 'Close' }).click();
  for (let layers = 0; layers < 3; layers++) await page.keyboard.press('Escape');

  const puzzle = puzzleOf(link);
  const { position, count } = lastStep(
    playMoves(puzzle, /moves=(.*)/.exec(link)?.[1].split(',') ?? []).value,
  );
  await player.expectMoves(count);
  if (puzzle.kind === 'jugs') await player.expectJugs(...position);
  else {
    const smallest = player.place('ABCD'[position[0]]);
    await expect(smallest).toHaveAccessibleName(/, discs? 1\b/);
  }
  await expect(player.alert).toBeHidden();
}

// The long run is in src/game/store/random.test.ts. This one shows that the page keeps up with the store.
test(`${ROUNDS * ACTIONS_PER_ROUND} random actions leave a sound game`, async ({ player, page }) => {
  test.slow();
  const rules = await loadRules();
  const random = seededRandom('first');
  await player.open(LINKS[0]);
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(
      act,
      Array.from({ length: ACTIONS_PER_ROUND }, () => [random(0, 5), random(0, 9999)]),
    );
    const interruption = random(0, 4);
    if (interruption === 0) await page.reload();
    if (interruption === 1) await player.open(LINKS[random(0, LINKS.length - 1)]);
    if (round % 2) await expectBoardToMatchMoves(player, rules);
  }

  await player.open('jugs=3,5 goal=4');
  await player.press('Restart', 'Solve');
  await player.slider.fill('5');
  await player.press('Take over', 'Hint', 'Play hint');
  await expect(player.status).toContainText('Solved in 6 moves');
});

test('the built page has a strict content security policy', async ({ player, page }) => {
  await player.open();
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'",
  );
});

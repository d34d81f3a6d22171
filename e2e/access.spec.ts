import { expect, PHONE, STILL, test } from './player';
import { axeFaults, devicesFor } from './screens';
import { findMisfits, tour } from './tour';

test.use(STILL);

for (const { name, forAxe, tight } of [
  {
    name: 'in the light, and everything fits large type',
    forAxe: PHONE,
    tight: [
      { ...PHONE, fontSize: 24 },
      { ...PHONE, fontSize: 32 },
    ],
  },
  {
    name: 'in the dark, and everything fits a small screen',
    forAxe: { width: 1280, height: 800, colorScheme: 'dark' },
    tight: [
      { width: 550, height: 320 },
      { width: 640, height: 280, forcedColors: 'active' },
      { width: 320, height: 568 },
    ],
  },
]) {
  test(`axe finds nothing ${name}`, async ({ player, page }) => {
    test.slow();
    const showOn = await devicesFor(page);
    await showOn(tight.at(-1));
    await tour(player, async (stop) => {
      await showOn(forAxe);
      expect.soft(await axeFaults(page), stop).toEqual([]);
      for (const device of tight) {
        await showOn(device);
        expect.soft(await page.evaluate(findMisfits), `${stop} on ${JSON.stringify(device)}`).toEqual([]);
      }
    });
  });
}

test('the focus is never lost when a panel closes @main', async ({ player, page }) => {
  const enter = (name) => player.button(name).press('Enter');
  await player.open();
  await enter('Hint');
  await enter('Play hint');
  await expect(player.button('Hint')).toBeFocused();
  await enter('Solve');
  await player.slider.fill('4');
  for (const name of ['Take over', 'Hint', 'Play hint']) await enter(name);
  await expect(player.region('Result')).toBeFocused();
  await enter('Review');
  await expect(player.region('Review')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(player.button('Review')).toBeFocused();
  await enter('Menu');
  await enter('Settings');
  await expect(player.button('Export')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.button('Menu')).toBeFocused();
  await expect(player.button('Menu')).toHaveCSS('outline-style', 'solid');
});

test('the focus goes to the board of each puzzle after the first @main', async ({ player, page }) => {
  const board = player.region('Board');
  await player.open();
  await expect(board).not.toBeFocused();
  for (const key of '2f211e212f21') await page.keyboard.press(key);
  await player.button('Next').press('Enter');
  await expect(board).toBeFocused();
  await expect(board).toHaveAccessibleDescription(await page.getByRole('heading', { level: 1 }).innerText());
  await player.button('Levels').press('Enter');
  await player.dialog.getByRole('button', { name: /On the meter/ }).press('Enter');
  await expect(board).toBeFocused();
  await expect(player.place('C')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(player.place('A')).toBeFocused();
});

test('digit keys go by their place, and the browser’s shortcuts are left alone', async ({ player, page }) => {
  await player.open();
  const isTaken = (init) =>
    page.evaluate(
      (keys) =>
        !document.body.dispatchEvent(
          new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...keys }),
        ),
      init,
    );
  await isTaken({ key: 'é', code: 'Digit2' });
  await expect(player.place('B')).toHaveAttribute('aria-pressed', 'true');
  for (const init of [
    { key: '1', code: 'Digit1', ctrlKey: true },
    { key: 'f', code: 'KeyF', metaKey: true },
    { key: 'r', code: 'KeyR', ctrlKey: true },
    { key: 'h', code: 'KeyH', altKey: true },
  ]) {
    expect(await isTaken(init)).toBe(false);
  }
  await page.keyboard.press('f');
  await player.expectJugs(0, 5);
  await page.keyboard.press('?');
  await page.getByRole('switch', { name: 'Letter and digit keys' }).click();
  await player.press('Close');
  expect(await isTaken({ key: 'z', code: 'KeyZ' })).toBe(false);
});

test('with reduced motion, levels change in place and nothing travels', async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    window.travels = 0;
    new MutationObserver(
      () =>
        (window.travels += document.querySelectorAll('[data-testid=stream], [data-testid~=carried]').length),
    ).observe(document.body, { subtree: true, attributes: true });
  });
  await player.play('TB BA');
  await expect(page.getByTestId('amount')).toHaveText(['3', '2']);
  expect(await page.evaluate(() => window.travels)).toBe(0);
});

test('no audio is opened while muted, and sound mixes with other audio', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.audio = [];
    navigator.audioSession = {};
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio.push(this);
      }
    };
  });
  const states = () => page.evaluate(() => window.audio.map(({ state }) => state));
  await player.open();
  await player.play('TB');
  await expect(page.getByTestId('amount').last()).toHaveText('5');
  expect(await states()).toEqual([]);
  await page.getByRole('switch', { name: 'Sound' }).click();
  await player.play('BA AX BA TB BA');
  await expect(page.getByTestId('briefcase-defused')).toBeVisible();
  expect(await states()).toHaveLength(1);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('ambient');
  await page.getByRole('switch', { name: 'Sound' }).click();
  await expect.poll(states).toEqual(['closed']);
});

test('where the browser darkens the page itself, labels stand out from their grounds', async ({
  player,
  page,
  context,
}) => {
  const label = page.getByTestId('map').getByText('Jug A');
  await player.open('jugs=3,5 goal=4 view=map');
  await expect(label).toHaveCSS('fill', 'rgb(35, 44, 61)');
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.reload();
  await player.fromMenu('Map');
  await expect(label).toHaveCSS('fill', 'rgb(238, 241, 248)');
  await expect(player.button('Hint')).toHaveCSS('background-color', 'rgb(40, 50, 72)');
});

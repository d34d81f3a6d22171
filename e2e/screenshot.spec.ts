import { drawScreenshot, PLAIN } from '../src/kinds/tubes/screenshot/testing';
import { expect, PHONE, STILL, test } from './player';
import { axeFaults } from './screens';

test.use({ ...STILL, viewport: PHONE, hasTouch: true });

const pngOf = async (look = {}, isBare = false) =>
  (await drawScreenshot('journey', { ...PLAIN, ...look }, isBare)).canvas.toBuffer('image/png');

const choose = (player, buffer) =>
  player.dialog.locator('[type=file]').setInputFiles({ name: 'level.png', mimeType: 'image/png', buffer });

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.fromMenu('Solve a colour sort');
  await expect(player.button('Choose a screenshot')).toBeVisible();
});

test('a screenshot gives a verdict with no further tap, and steps in its own colours @main', async ({
  player,
  page,
}) => {
  await choose(player, await pngOf());
  await expect(player.region('Preview')).toContainText('It can be done');
  expect(await axeFaults(page)).toEqual([]);
  await player.press('Show me');
  await expect(player.button('Next move')).toBeVisible();
  const [, hex] = /rows=[\d,]+&colours=[A-Z](\w{6})/.exec(page.url());
  await expect(page.locator(`[color="#${hex}"]`).first()).toBeAttached();
});

test('a reading that is not sure waits to be compared', async ({ player, page }) => {
  await choose(player, await pngOf({ advert: 'padlock' }));
  await expect(player.region('Preview')).toContainText('Please compare first.');
  expect(await axeFaults(page)).toEqual([]);
  await player.press('It matches');
  await expect(player.region('Preview')).toContainText('It can be done');
});

test('no file costs the draft, and Undo takes a reading back', async ({ player }) => {
  const huge = await pngOf();
  for (const at of [16, 20]) huge.writeUInt32BE(8000, at);
  const draft = player.dialog.getByRole('button', { name: 'Tube A, red', exact: true });
  await player.press(/^red, /);
  for (const [file, reason] of [
    [await pngOf({}, true), 'no tubes'],
    [Buffer.from('Not a picture'), 'not a picture'],
    [huge, 'over 50 million pixels'],
  ]) {
    await choose(player, file);
    await expect(player.alert).toContainText(reason);
    await expect(draft).toBeVisible();
  }
  await choose(player, await pngOf());
  await expect(player.region('Preview')).toContainText('It can be done');
  await player.dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(draft).toBeVisible();
});

for (const way of ['paste', 'drop']) {
  test(`a screenshot is taken by ${way}`, async ({ player }) => {
    await player.dialog.evaluate(
      (dialog, [type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'level.png', { type: 'image/png' }));
        const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
        dialog.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init));
      },
      [way, [...(await pngOf())]],
    );
    await expect(player.region('Preview')).toContainText('It can be done');
  });
}

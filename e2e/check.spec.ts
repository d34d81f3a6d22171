import { expect, STILL, test } from './player';
import { axeFaults } from './screens';

async function openCheck(player, notation) {
  await player.open(notation);
  await player.fromMenu('Check my solution');
  return player.dialog.getByRole('textbox');
}

test.use(STILL);

test('a list with two readings offers both, and plays the one that is chosen', async ({ player, page }) => {
  const box = await openCheck(player, 'jugs=2,3,7 goal=1');
  await box.fill('Solution:\nFill 3\nPour 3 into 2');
  await expect(page.getByRole('radio', { name: /counted from 1.*does not solve/ })).toBeChecked();
  await expect(player.dialog).toContainText('Skipped 1 line');
  await page.getByRole('radio', { name: /named by size.*a shortest solution/ }).check();
  expect(await axeFaults(page, 'dialog')).toEqual([]);
  await player.press('Play and review');
  await expect(player.region('Review')).toContainText('Pour B into A');
});

test('a file is read when it is chosen or dropped, and one that is no text says so', async ({
  player,
  page,
}) => {
  const box = await openCheck(player, 'hanoi=2');
  const choose = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: '' });
  await choose('out.txt', Buffer.from('\ufeff0 1\r\n0 2\r\n1 2\r\n', 'utf16le'));
  await expect(player.dialog).toContainText(/a shortest solution.*Read with pegs counted from 0/);
  await choose('<b>.zip', Buffer.from('PK\u0003\u0004\0\0'));
  await expect(player.dialog).toContainText('“<b>.zip” was not read. It is not plain text.');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['A -> B\nA -> B\nB -> C'], 'wrong.txt'));
    return transfer;
  });
  await player.dialog.dispatchEvent('drop', { dataTransfer });
  await expect(player.dialog).toContainText('Line 2: Disc 2 cannot go on disc 1');
  await player.press('Go to line 2');
  expect(await box.evaluate(({ selectionStart, selectionEnd }) => [selectionStart, selectionEnd])).toEqual([
    7, 13,
  ]);
});

test('a long list is read apart from the page, and is played whole', async ({ player }) => {
  const box = await openCheck(player, 'jugs=3,5 goal=5');
  await box.fill(`${'Fill A, empty A, '.repeat(400)}empty A, fill B`);
  await expect(player.dialog).toContainText('in 802 moves. The shortest takes 1.');
  await expect(player.dialog).toContainText('Move 801 changes nothing');
  await player.press('Play and review');
  await expect(player.region('Review')).toContainText('801 moves wasted');
});

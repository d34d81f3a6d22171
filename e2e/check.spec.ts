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

test('the dialog names its puzzle, and goes by what a text says of its own', async ({ player }) => {
  const box = await openCheck(player, 'jugs=3,5 goal=2');
  await expect(player.dialog).toContainText('The puzzle to check is jugs=3,5 goal=2.');
  await box.fill('Capacities: 5, 3\nFill jug 1\nPour jug 1 into jug 2');
  await expect(player.dialog).toContainText(/a shortest solution.*the jugs in another order, 5 and 3/);
  await box.fill('Capacities: 2, 6\nTarget: 5\nNo solution');
  await expect(player.dialog).toContainText('Line 1: This text is about jugs=2,6 goal=5, but');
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

test('each line is marked as played, set aside or at fault', async ({ player, page }) => {
  const box = await openCheck(player, 'hanoi=2');
  await box.fill('Tower of Hanoi\nA -> B\n\nA -> B\nB -> C');
  const marks = player.dialog.getByRole('list', { name: 'How each line was taken' }).getByRole('listitem');
  await expect(marks).toHaveCount(4);
  for (const [index, name] of ['1: Set aside', '2: Played', '4: At fault', '5: Not played'].entries())
    await expect(marks.nth(index)).toHaveAccessibleName(`Line ${name}`);
  expect(await axeFaults(page, 'dialog')).toEqual([]);

  await box.fill(`${'A -> B\nB -> A\n'.repeat(200)}B -> A`);
  await player.press('Go to line 401');
  await expect(page.getByRole('listitem', { name: 'Line 401: At fault' })).toBeInViewport();
});

test('a file of megabytes is judged without being put in the box', async ({ player, page }) => {
  const box = await openCheck(player, 'jugs=3,5 goal=4');
  const buffer = Buffer.from('TA,AX,'.repeat(1_400_000));
  await page.locator('input[type=file]').setInputFiles({ name: 'long.txt', buffer, mimeType: '' });
  await expect(player.dialog).toContainText('A list may have at most 100,000 moves.');
  await expect(box).toHaveValue('');
});

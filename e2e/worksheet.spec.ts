import { readFile } from 'node:fs/promises';
import { expect, test } from './player';
import { axeFaults } from './screens';

const TITLE = '<b>7B</b> & 汉诺塔 #1';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test('a teacher prints a pasted list with its key, and saves a diagram', async ({ page, player }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 320, height: 640 });
  await player.open('jugs=3,5 goal=4');
  await player.fromMenu('Worksheet');
  const puzzles = player.dialog.getByRole('listitem');
  await expect(puzzles).toHaveCount(1);
  await page.getByRole('radio', { name: 'A chapter' }).check();
  await page.getByRole('combobox', { name: 'Chapter' }).selectOption('The Tower of Hanoi');
  await expect(puzzles.first()).toContainText('Move the tower');

  await page.getByRole('radio', { name: 'A list' }).check();
  await expect(player.button('Print')).toBeDisabled();
  await player.dialog
    .getByRole('textbox')
    .fill('jugs=3,5 goal=4 unit=litres\njugs=2,6 goal=5\nbanana\nhanoi=8\ndaily=2026-12-25');
  await expect(player.dialog).toContainText('Line 3, “banana”, is left out.');
  await expect(puzzles).toHaveCount(4);
  await expect(player.button('Print')).toBeEnabled();
  expect(await axeFaults(page)).toEqual([]);
  expect(await player.dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

  const saving = page.waitForEvent('download');
  await player.press('SVG of puzzle 1');
  const file = await saving;
  expect(file.suggestedFilename()).toBe('jugs-3-5-goal-4.svg');
  const svg = await readFile(await file.path(), 'utf8');
  expect(svg).toMatch(/<svg xmlns=.*font-family=.*4 litres.*>holds 5</);
  expect(svg).not.toMatch(/var\(|light-dark| class=| style=/);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  const key = page.getByRole('heading', { name: 'Answer key' }).locator('../..');
  const answers = key.locator('section');
  await expect(answers).toContainText([
    /4 litres.*It takes 6 moves/,
    'It cannot be done. Every amount you can make with 2 and 6 is a multiple of 2',
    '255 moves, too many to print',
    'Daily',
  ]);
  await expect(answers.first().getByRole('row').last().getByRole('cell')).toHaveText([
    '6',
    'Pour B into A',
    '3',
    '4',
  ]);
});

test('the browser’s Print gives every step of a game, and a worksheet’s key has its own page', async ({
  page,
  player,
}) => {
  await player.open(`hanoi=4 title=${encodeURIComponent(TITLE)}`);
  await player.press('Solve');
  await player.slider.press('End');
  await player.expectMoves(15);
  // The printed page's code comes after the first input, and nothing on the screen shows when.
  await expect(async () => {
    expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(1);
    await expect(page.getByRole('table', { includeHidden: true })).toBeAttached({ timeout: 1 });
  }).toPass();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText('Move the tower to peg C.');
  await expect(page.getByRole('heading').locator('..')).toContainText(TITLE);
  await expect(page.getByRole('row')).toHaveCount(17);
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.emulateMedia({ media: null });
  await player.fromMenu('Worksheet');
  await expect(player.button('Print')).toBeEnabled();
  for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(2);
  const titles = { level: 1, includeHidden: true };
  const sheets = page.getByRole('heading', { ...titles, name: 'Answer key' }).locator('../../..');
  await expect(sheets.getByRole('heading', titles)).toHaveText([TITLE, 'Answer key']);
  await page.getByRole('switch', { name: 'Answer key' }).click();
  expect(pagesIn(await page.pdf())).toBe(1);
});

/** Runs in the page. Columns break as pages do, and can be measured. Gives how far down each page is filled. */
function fillOfPages() {
  const paper = document.querySelector('[data-paper=sheets]');
  Object.assign(paper.style, {
    width: '186mm',
    height: '251mm',
    columns: '186mm',
    columnGap: 0,
    columnFill: 'auto',
  });
  const sheet = paper.getBoundingClientRect();
  const fills = [];
  for (const part of paper.querySelectorAll('td, hr')) {
    const { left, bottom } = part.getBoundingClientRect();
    const index = Math.floor((left + 1 - sheet.left) / sheet.width);
    fills[index] = Math.max(fills[index] ?? 0, (bottom - sheet.top) / sheet.height);
  }
  return fills;
}

test('whatever the order of its puzzles, no page of a worksheet but the last is half blank', async ({
  page,
  player,
}) => {
  const puzzles = [
    'jugs=3,5 goal=4',
    'hanoi=4',
    'hanoi=3',
    'hanoi=5',
    'jugs=2,6 goal=5',
    'tubes=RYBY,BYRB,RRBY,0,0',
    'jugs=8,11,15,19 goal=A5,B5,C5',
    'hanoi=9',
  ];
  await player.open();
  await player.fromMenu('Worksheet');
  await page.getByRole('radio', { name: 'A list' }).check();
  await page.getByRole('switch', { name: 'Answer key' }).click();
  for (const first of puzzles.keys()) {
    const list = [...puzzles.slice(first), ...puzzles.slice(0, first)];
    await player.dialog.getByRole('textbox').fill(list.join('\n'));
    const sections = page.locator('[data-paper=sheets] section');
    await expect(sections.nth(list.indexOf('hanoi=9'))).toContainText('too long to write out');
    await expect(sections.nth(list.indexOf('hanoi=5')).locator('tbody tr')).toHaveCount(42);
    await page.emulateMedia({ media: 'print' });
    const fills = await page.evaluate(fillOfPages);
    expect(fills.length).toBeGreaterThan(3);
    expect(Math.min(...fills.slice(0, -1)), list[0]).toBeGreaterThan(0.55);
    await page.emulateMedia({ media: 'screen' });
  }
});

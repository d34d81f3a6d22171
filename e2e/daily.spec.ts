import { expect, Player, STILL, test } from './player';

const CHRISTMAS = 'TA AB TA AC BC CA AB BX CB AC';

async function setDate(page, instant) {
  await page.clock.setFixedTime(new Date(instant));
}

test.use({ ...STILL, locale: 'en-GB', timezoneId: 'America/New_York' });

test('the daily follows the calendar date across a clock change @main @chromium', async ({
  player,
  page,
}) => {
  for (const [instant, day] of [
    ['2027-03-15T00:10:00-04:00', '2027-03-15'],
    ['2027-11-07T23:50:00-05:00', '2027-11-07'],
  ]) {
    await setDate(page, instant);
    await player.open();
    await player.press('Levels', 'Play today’s');
    await expect(page).toHaveURL(new RegExp(`#daily=${day}$`));
  }
});

test('a daily finished after midnight belongs to its own date, and shares without spoiling', async ({
  player,
  page,
}) => {
  await setDate(page, '2026-12-25T23:58:00-05:00');
  await player.open();
  await player.press('Levels', 'Play today’s');
  await expect(player.place('C')).toBeVisible();
  await setDate(page, '2026-12-26T00:05:00-05:00');
  await player.play(CHRISTMAS);
  await expect(player.region('Result')).toContainText('Streak: 1 day');
  await player.press('Share');
  await expect(page.getByRole('textbox', { name: 'My result' })).toHaveValue(
    /^Four Gallons: Daily #1\n.*B and 5 in C\.\nMy result: ★★★ 10 moves, unaided\n(🟩){10}\n.*Can you match me\?\nhttp\S+#daily=2026-12-25&beat=10$/u,
  );
  await player.press('Close', 'Levels', 'Archive');
  await expect(player.dialog).toContainText(/Days played 1.*Streak 1.*Best streak 1/);
  await expect(player.button(/^Friday,? 25 December 2026, solved$/)).toBeVisible();
  await player.press('Play today’s');
  await expect(page).toHaveURL(/#daily=2026-12-26$/);
  await player.expectMoves(0);
});

test('a dated link is the same puzzle in every time zone', async ({ browser, baseURL }) => {
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const page = await browser.newPage({ timezoneId, baseURL });
    await new Player(page).open('daily=2026-12-25');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Get 4 gallons in B and 5 in C.');
    await expect(page.getByTestId('amount')).toHaveText(['0', '0', '0']);
    for (const size of [12, 15, 16])
      await expect(page.getByRole('button', { name: `0 of ${size}` })).toBeVisible();
    await page.close();
  }
});

test('a daily shares its first attempt, with the help taken before it', async ({ player, page }) => {
  await setDate(page, '2026-12-25T12:00:00-05:00');
  await player.open('daily=2026-12-25 moves=TA');
  await player.press('My own game', 'Solve', 'Pause', 'Restart');
  await player.play(`TB BX ${CHRISTMAS}`);
  await player.press('Restart');
  await player.play(CHRISTMAS);
  await expect(player.region('Result')).toContainText(
    /3 of 3 stars.*Streak: 1 day\. The next daily comes in 12 hours/,
  );
  await player.press('Share');
  await expect(page.getByRole('textbox', { name: 'My result' })).toHaveValue(
    /✦✦✧ 12 moves, with help\n🔲(🟩){11}\n/u,
  );
});

test('yesterday’s daily shows its date and offers today’s, and Levels notices midnight', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.freezeTime('2026-12-25T23:59:00-05:00');
  await player.open('daily=2026-12-25');
  await player.play('TA');
  await player.press('Levels', 'Archive');
  const tops = await player
    .button(/^\w+day,? \d+ \w+ 2026/)
    .evaluateAll((days) => days.map((day) => day.offsetTop));
  expect(tops.lastIndexOf(tops[0])).toBe(6);
  await page.clock.fastForward(120_000);
  await expect(player.dialog).toContainText(/Daily #2: Saturday,? 26 December/);
  await player.press('Close', 'Restart');
  await expect(player.scoreboard).toContainText('Daily #1');
  await player.press('Today’s daily');
  await expect(page).toHaveURL(/#daily=2026-12-26$/);
});

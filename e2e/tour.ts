import { DETOUR, expect, test } from './player';

const shown = (player, text) => expect(player.page.getByText(text).first()).toBeAttached();

/** Walks through every screen, and inspects each once it has settled. */
export async function tour(player, inspect) {
  const { page } = player;
  const stop = async (name, text) => {
    await shown(player, text);
    await test.step(name, () => inspect(name));
  };
  await player.open('jugs=3,5 goal=4 time=9999');
  await stop('first screen', 'Par 6');
  await player.press('Hint', 'All steps');
  await stop('hint', 'You fill B twice');
  await player.press('Solve', 'Pause');
  await stop('replay', 'Take over');
  await player.press('Steps and speed', 'Show as a table');
  await stop('table', 'Copy as text');
  await page.keyboard.press('Escape');
  await player.press('Restart');
  await player.play(DETOUR);
  await stop('result', 'Defused with');
  await player.press('Why?', 'Step forward');
  await stop('why', 'Made so far');
  await player.press('Close why');
  await player.press('Review');
  await stop('review', '2 moves wasted');
  await player.press('Undo');
  await player.fromMenu('Warmer');
  await player.fromMenu('Map');
  await player.press('Distances');
  await stop('map and meter', '1 to go');
  await player.press('Close map', 'Menu');
  await stop('menu', 'Make a puzzle');
  await page.keyboard.press('Escape');
  for (const [name, text] of [
    ['Make a puzzle', 'Add a jug'],
    ['Solve a colour sort', 'Paint at least two colours'],
    ['How to play', 'Par is the fewest'],
    ['Share', 'With my moves'],
    ['Check', 'Play and review'],
    ['Settings', 'Export'],
    ['Keys', 'This list'],
  ]) {
    await player.fromMenu(name);
    await stop(name, text);
    await page.keyboard.press('Escape');
  }
  await player.press('Levels', 'Archive');
  await stop('levels', 'Par 14');
  await player.press('Statistics');
  await stop('statistics', 'Best times');
  await player.open('hanoi=4 start=BCCA goal=BAAC');
  await player.fromMenu('Recursion');
  await player.slider.fill('3');
  await stop('recursion', 'Call stack');
  await player.open('jugs=2,3,5,7,11,13 goal=A1,F12 time=1');
  await player.play('TA');
  await player.open('jugs=oops');
  await stop('time up, and a bad link', 'Time is up!');
  await player.press('Dismiss');
  await player.fromMenu('Search');
  await stop('search', 'Frontier');
  await player.fromMenu('Worksheet');
  await stop('worksheet', 'Answer key');
  const assignment = 'set=jugs=2,6+goal=5;hanoi=2 help=no title=Week%201';
  await player.open(assignment);
  await player.press('I think it cannot be done');
  await stop('assignment', 'Your answer');
  await player.fromMenu('For a class');
  await player.press('Edit the open assignment');
  await stop('for a class', 'QR code');
  await page.keyboard.press('Escape');
  await player.fromMenu('Mark');
  await page
    .getByRole('textbox', { name: 'Hand-ins' })
    .fill(`#${assignment.replaceAll(' ', '&')}&name=Ann&answers=impossible;AC`);
  await stop('marks', 'Right claim');
}

/** Walks the game in any language. `say` translates an English name. */
export async function walk(player, say, inspect) {
  const { page, dialog } = player;
  const region = (name) => player.region(say(name));
  const keys = async (text) => {
    for (const key of text.split(' ')) await page.keyboard.press(key);
  };
  const stop = async (name, sign) => {
    await expect(sign.filter({ visible: true }).first(), name).toBeVisible();
    await inspect(name);
  };
  const open = async (notation) => {
    await page.goto('about:blank');
    await page.goto(`./#${notation}`);
    await expect(region('Board').getByRole('button').first()).toBeVisible();
  };
  /** A menu is opened for each of its items, and inspected whenever those are different. */
  const menus = new Set();
  async function walkMenu(...path) {
    const menu = page.getByRole('dialog', { name: say(path.at(-1)), exact: true });
    const items = menu.getByRole('listitem').getByRole('button');
    const panel = region('Map').or(region('Search')).or(region('Recursion')).or(region('Why'));
    const opened = dialog
      .locator(':scope > :last-child > *')
      .or(panel.locator(':scope > :last-child :is(svg, ol)'))
      .or(page.getByRole('meter'));
    for (let index = 0, count = 1; index < count; index++) {
      await player.press(...path.map(say));
      await expect(items.first()).toBeVisible();
      const labels = await items.allTextContents();
      if (!menus.has(labels.join())) await inspect('menu');
      menus.add(labels.join());
      count = labels.length;
      await items.nth(index).click();
      await expect(menu).toBeHidden();
      await stop(`item ${index} of the menu`, opened);
      await keys('Escape Escape Escape');
    }
  }

  await open('jugs=3,5&goal=4&time=9999');
  await stop('first screen', page.getByText(say('The briefcase')));
  await keys('1 f 1 f');
  await stop('refusal', player.note(say('{jug} is already full.')));
  await keys('h');
  await player.press(say('All steps'));
  await stop('plan', region('Hint').getByText(/\d\s−\s\d/));
  await keys('s p ArrowRight');
  await stop('replay', region('Replay').getByRole('note'));
  await player.press(say('Steps and speed'), say('Show as a table'));
  await stop('table', dialog.getByRole('table'));
  await keys('Escape Escape 1 e 2 f 2 1 1 e 2 1 2 f 2 1');
  await stop('result', page.getByText(say('There is a trick to par. {discovery}')));
  await keys('v');
  await stop('review', page.getByRole('list', { name: say('Reviewed moves') }).getByRole('button'));
  await keys('Escape z');
  for (const path of [[], ['Learn'], ['For teachers']]) await walkMenu('Menu', ...path);
  await keys('l');
  await player.press(say('Archive'));
  await stop('levels', dialog.getByRole('listitem').locator('svg text'));
  await open('hanoi=4&start=ABBA&goal=CAAB&moves=AC');
  await stop('guest game', page.getByText(say('Not your own game: it earns no result.')));
  await player.press(say('Menu'), say('Share'));
  await stop('share', dialog.getByRole('textbox'));
  await keys('Escape');
  for (const name of ['Learn', 'For teachers']) await walkMenu('Menu', name);
  await open('jugs=2,6&goal=5&time=1');
  await stop('no solution', page.getByRole('paragraph').filter({ hasText: /2\D+6\D+2\D+5/ }));
  await keys('1 f');
  await stop('time up', region('Result'));
  await open('jugs=3,x&goal=4');
  await stop('bad link', player.alert);
}

/** Runs in the page. Gives the controls that are too small, off the side or under another, and what scrolls sideways. */
export async function findMisfits() {
  // Controls that have just arrived take no taps for a moment.
  const guards = document.getAnimations().filter(({ effect }) => effect.getKeyframes()[0]?.pointerEvents);
  await Promise.allSettled(guards.map(({ finished }) => finished));
  const layer = document.querySelector('dialog[open]') ?? document;
  const controls = [...layer.querySelectorAll('button, input, select, textarea, summary')].filter(
    (each) => each.checkVisibility() && !each.closest('[inert]'),
  );
  const misfits = controls.filter((control) => {
    const { width, height, left, right } = control.getBoundingClientRect();
    return (
      width < 43.9 ||
      height < 43.9 ||
      (!control.closest('ol[data-direction=row], [data-testid=marks-scroll]') &&
        (left < -0.5 || right > innerWidth + 0.5))
    );
  });
  const hidden = controls.filter((control) => {
    if (control.closest('ol[data-direction], [data-testid=chapters]')) return false;
    control.scrollIntoView({ block: 'center', inline: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  const scrollers = [
    document.documentElement,
    ...document.querySelectorAll('dialog[open], [data-part=panel-body], [data-part=dock]'),
  ];
  return [
    ...misfits.map((each) => `misfit ${each.outerHTML.slice(0, 140)}`),
    ...hidden.map((each) => `hidden ${each.outerHTML.slice(0, 140)}`),
    ...scrollers
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => `scrolls ${each.outerHTML.slice(0, 100)}`),
  ];
}

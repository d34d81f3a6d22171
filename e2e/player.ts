import { test as base, expect } from 'playwright/test';

export const PHONE = { width: 360, height: 640 };
/** For journeys that are not about motion, and so need not wait for it. */
export const STILL = { contextOptions: { reducedMotion: 'reduce' } };
export const BEST = 'TB BA AX BA TB BA';
export const DETOUR = 'TA AX TB BA AX BA TB BA';

/** Plays the game through the names that `docs/playing.md` promises. */
export class Player {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole('status');
    this.alert = page.getByRole('alert');
    this.timer = page.getByRole('timer');
    this.slider = page.getByRole('slider', { name: 'Replay position' });
    this.dialog = page.getByRole('dialog');
    this.scoreboard = page.getByTestId('scoreboard');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** A text that is shown, and not its echo for screen readers. */
  note(text) {
    return this.page.getByText(text).and(this.page.locator(':not(output)'));
  }

  place(letter) {
    return this.button(new RegExp(`^(Jug|Peg|Tube) ${letter},`));
  }

  /** The drawn jugs or discs, or those in one state. The drawing has no roles. */
  pieces(name, state = '') {
    return this.page.getByTestId(new RegExp(`^${name} .*${state}`));
  }

  async open(notation = '', site = './') {
    await this.page.goto(notation ? `${site}#${notation.replaceAll(' ', '&')}` : site);
    await expect(this.place('A')).toBeVisible();
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async fromMenu(name) {
    await this.press('Menu');
    if (/^(Map|Search|Recursion|Warmer|Hide warmer|Check)/.test(name)) await this.press('Learn');
    if (/^(For a class|Mark|Worksheet)/.test(name)) await this.press('For teachers');
    await this.dialog.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  }

  async play(moves) {
    for (const [from, to] of moves.split(' ')) {
      if (from === 'T') await this.press(`Fill ${to}`);
      else if (to === 'X') await this.press(`Empty ${from}`);
      else for (const letter of [from, to]) await this.place(letter).click();
    }
  }

  /** Watches all of the solution but its last move, since a replay's end cannot be taken over, and plays that as a hint. */
  async winWithHelp() {
    await this.press('Solve');
    for (const key of ['End', 'ArrowLeft']) await this.slider.press(key);
    await this.press('Take over', 'Hint', 'Play hint');
  }

  /** Real keys, because React does not hear Playwright's `fill` in Firefox. */
  async type(field, text) {
    await field.selectText();
    await field.pressSequentially(text);
  }

  async drag(from, to) {
    const start = await from.boundingBox();
    const end = await to.boundingBox();
    await this.page.mouse.move(start.x + start.width / 2, start.y + start.height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x + end.width / 2, end.y + end.height / 2, { steps: 5 });
    await this.page.mouse.up();
  }

  async expectJugs(...amounts) {
    for (const [jug, amount] of amounts.entries()) {
      await expect(this.place('ABCDEFGH'[jug])).toHaveAccessibleName(new RegExp(`, ${amount} of `));
    }
  }

  async expectMoves(count) {
    await expect(this.scoreboard.getByText(/^Moves/)).toHaveText(`Moves ${count}`);
  }

  /** From here on, time passes only when a test says so. */
  async freezeTime(at = '2026-12-25T12:00:00Z') {
    await this.page.clock.install({ time: new Date(at).getTime() - 60_000 });
    await this.page.clock.pauseAt(new Date(at));
  }

  async setHidden(isHidden) {
    await this.page.evaluate(
      (value) => {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      },
      isHidden ? 'hidden' : 'visible',
    );
  }

  stored() {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  }
}

/** Every test also fails on an uncaught error, a breach of the security policy, or a request to another site. */
export const test = base.extend({
  player: async ({ page }, run) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on(
      'console',
      (message) => /content.security.policy/i.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      'request',
      (request) => /^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url()) && faults.push(request.url()),
    );
    await run(new Player(page));
    expect(faults.filter((fault) => !fault.includes('on purpose'))).toEqual([]);
  },
});

export { expect };

// Takes the doors' preview pictures from the last build. They have next to no words, so they serve every language.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';

const SIZE = { width: 1200, height: 630 };

/** Leaves only the sky, the board and the map. */
const BARE = `
  [data-part=dock], [data-part=toolbar], [data-part=disc-count], [data-part=stage] > button, div:has(> #goal) { display: none }
  [data-part=board] button { opacity: 0 }
  [data-part=stage] { margin-top: 28px }
  [data-part=panel] > * { visibility: hidden }
  [data-part=panel] * { overflow: visible }
  [data-testid=map] { visibility: visible; position: fixed; top: 50%; right: 44px; translate: 0 -50%; scale: 1.08 }`;

const NAMED = `
  [data-part=stage] { margin-block: 84px -52px }
  body::after { content: 'Four Gallons'; position: fixed; inset: 14px 0 auto; font-size: 76px; font-weight: 900; text-align: center }`;

/** A move is caught at `moment`, from 0 to 1. */
const SCENES = {
  preview: { link: 'jugs=3,5&goal=4&time=60', fill: 'B', move: 'BA', moment: 0.58, styles: NAMED },
  'preview-water-jug-solver': { link: 'jugs=5,7&goal=4&start=4,7' },
  'preview-tower-of-hanoi': { link: 'hanoi=7&start=BBCCAAA', move: 'BC', moment: 0.36 },
  'preview-water-sort-solver': { link: 'tubes=RYBG,GBRO,YOGB,ORYR,BGOY,0,0', move: 'DF', moment: 0.55 },
  'preview-teachers': { link: 'jugs=5,7&goal=4&start=2,7&view=map' },
};

function addStyles(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [sheet];
}

function seek(moment) {
  for (const animation of document.getAnimations()) {
    const { duration } = animation.effect.getComputedTiming();
    animation.currentTime = duration * (animation instanceof CSSTransition ? 1 : moment);
  }
}

async function catchMove(page, move, moment) {
  const device = await page.context().newCDPSession(page);
  await device.send('Animation.setPlaybackRate', { playbackRate: 0 });
  for (const place of move) await page.locator(`[data-place=${place}]`).dispatchEvent('click', { detail: 0 });
  await page.locator('[data-state~=moving]').first().waitFor({ state: 'attached' });
  await page.evaluate(seek, moment);
}

const server = spawn(process.execPath, ['dist/cli/four-gallons.js', '--port', '0']);
const [site] = /http\S+/.exec(String(await once(server.stdout, 'data')));
const { chromium: executablePath } = JSON.parse(readFileSync('node_modules/.cache/browsers.json', 'utf8'));
const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
try {
  for (const [name, { link, fill, move, moment, styles = '' }] of Object.entries(SCENES)) {
    const page = await browser.newPage({ viewport: SIZE, reducedMotion: 'reduce' });
    await page.goto(`${site}#${link}&embed=yes`);
    await page.locator('#painted').waitFor({ state: 'detached' });
    await page.locator('[data-scenery] > g > *').first().waitFor({ state: 'attached' });
    if (link.includes('view=map')) await page.getByTestId('map').waitFor();
    if (fill) await page.locator(`[data-move=T${fill}]`).dispatchEvent('click', { detail: 0 });
    await page.evaluate(addStyles, BARE + styles);
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    await page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState !== 'running'),
    );
    if (move) {
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await catchMove(page, move, moment);
    }
    await page.screenshot({ path: `public/${name}.png` });
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}

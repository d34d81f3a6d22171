// Takes the doors' preview pictures from the last build. They have next to no words, so they serve every language.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';

const SIZE = { width: 1200, height: 630 };
const SCENES = {
  'water-jug-solver': 'jugs=5,7&goal=4&start=4,7',
  'tower-of-hanoi': 'hanoi=7&start=BBCCAAA',
  'water-sort-solver': 'tubes=RYBG,GBRO,YOGB,ORYR,BGOY,0,0',
  teachers: 'jugs=5,7&goal=4&start=2,7&view=map',
};

/** Runs in the page. Leaves only the sky, the board and the map. */
function clearStage() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    [data-part=dock], [data-part=toolbar], [data-part=stage] button, div:has(> #goal) { display: none }
    [data-part=stage] { margin-top: 28px }
    [data-part=panel] > * { visibility: hidden }
    [data-part=panel] * { overflow: visible }
    [data-testid=map] { visibility: visible; position: fixed; top: 50%; right: 44px; translate: 0 -50%; scale: 1.08 }`);
  document.adoptedStyleSheets = [sheet];
}

const server = spawn(process.execPath, ['dist/cli/four-gallons.js', '--port', '0']);
const [site] = /http\S+/.exec(String(await once(server.stdout, 'data')));
const { chromium: executablePath } = JSON.parse(readFileSync('node_modules/.cache/browsers.json', 'utf8'));
const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
try {
  for (const [door, notation] of Object.entries(SCENES)) {
    const page = await browser.newPage({ viewport: SIZE, reducedMotion: 'reduce' });
    await page.goto(`${site}#${notation}&embed=yes`);
    await page.locator('[data-place=A]').waitFor();
    await page.evaluate(clearStage);
    await page.locator('[data-scenery] > g > *').first().waitFor({ state: 'attached' });
    if (notation.includes('view=map')) await page.getByTestId('map').waitFor();
    await page.screenshot({ path: `public/preview-${door}.png` });
  }
} finally {
  await browser.close();
  server.kill();
}

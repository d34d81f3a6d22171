// How long a visitor waits to see the board and to pour, beside a released build in the same run.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright';
import { CHROMIUM } from '../launch';
import { BASELINE, buildBaseline } from './baseline';
import { sumShifts, watchLoad, type Load } from './probes';
import { heading, ms, percentile, report } from './report';
import { serveBuild } from './server';

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };
const ROUNDS = 11;
const SLOWDOWN = 4;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
/** Not a budget. It only rings if something large lands in the first script by accident. */
const ALARM_KB = 250;

interface Visits {
  readonly first: Load;
  readonly again: Load;
}

async function newSlowPage(context: BrowserContext): Promise<{ page: Page; speedUp: () => Promise<void> }> {
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  await device.send('Network.enable');
  await device.send('Network.emulateNetworkConditions', SLOW_4G);
  await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return { page, speedUp: () => device.detach() };
}

/** Leaves the game saved at its start, and the offline copy made. */
async function timeVisit(context: BrowserContext, site: string): Promise<Load> {
  const { page, speedUp } = await newSlowPage(context);
  await page.addInitScript(`window.load = (${String(watchLoad)})()`);
  await page.goto(site, { waitUntil: 'commit' });
  const load = await page.evaluate<Load>('window.load');
  await speedUp();
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.close();
  return load;
}

async function timeVisits(browser: Browser, site: string): Promise<Visits> {
  const context = await browser.newContext({ viewport: PHONE });
  const first = await timeVisit(context, site);
  const again = await timeVisit(context, site);
  await context.close();
  return { first, again };
}

/** In a visit of its own, as a pour moves things too. It lasts until the solver has given the par. */
async function measureShift(browser: Browser, site: string, viewport: typeof PHONE): Promise<number> {
  const context = await browser.newContext({ viewport });
  const { page } = await newSlowPage(context);
  await page.goto(site);
  await page.getByText('Par 6').waitFor();
  const shift = await page.evaluate(sumShifts);
  await context.close();
  return shift;
}

const beside = ([own, other]: number[]): string => `${ms(own)}; ${BASELINE}, ${ms(other)}`;

function reportVisits(ours: readonly Visits[], theirs: readonly Visits[]): void {
  const medians = (read: (visits: Visits) => number): number[] =>
    [ours, theirs].map((runs) => percentile(runs.map(read), 0.5));
  const painted = medians(({ first }) => first.painted);
  const poured = medians(({ first }) => first.poured);
  const again = medians((visits) => visits.again.poured);

  heading(`A visit to the root, on Slow 4G with the CPU slowed ${SLOWDOWN} times: medians of ${ROUNDS}`);
  report('The scene, the jugs and the goal are painted', beside(painted), {
    text: '1,200 ms, and half of the time to a first pour',
    isMet: painted[0] <= 1200 && painted[0] < poured[0] / 2,
  });
  report('A first pour', beside(poured), { text: 'no later', isMet: poured[0] <= poured[1] });
  report('A pour on a return visit', beside(again), { text: 'no later', isMet: again[0] <= again[1] });
}

function reportSize({ files }: Load): void {
  const scripts = files.filter((name) => name.endsWith('.js') && !/worker|workbox/.test(name));
  const [code, words] = [false, true].map((isCatalogue) =>
    scripts
      .filter((name) => name.includes('/en-') === isCatalogue)
      .reduce((sum, name) => sum + gzipSync(readFileSync(`dist/web${name}`)).length / 1000, 0),
  );
  report(
    'Gzipped before the first pour',
    `${code.toFixed(1)} kB of script, and ${words.toFixed(1)} kB for the language`,
    { text: `${ALARM_KB} kB of script`, isMet: code <= ALARM_KB },
  );
}

export async function benchLoad(): Promise<void> {
  const servers = [await serveBuild('.'), await serveBuild(buildBaseline())];
  const browser = await chromium.launch(CHROMIUM);
  try {
    const runs: Visits[][] = [[], []];
    // The two take turns, so that a busy moment of the machine slows both.
    for (let round = 0; round < ROUNDS; round++)
      for (const [build, { site }] of servers.entries()) runs[build].push(await timeVisits(browser, site));
    reportVisits(runs[0], runs[1]);
    for (const viewport of [PHONE, DESKTOP]) {
      const ours = await measureShift(browser, servers[0].site, viewport);
      const theirs = await measureShift(browser, servers[1].site, viewport);
      report(
        `Layout shift at ${viewport.width} × ${viewport.height}`,
        `${ours.toFixed(3)}; ${BASELINE}, ${theirs.toFixed(3)}`,
        { text: '0.05', isMet: ours < 0.05 },
      );
    }
    reportSize(runs[0][0].first);
  } finally {
    await browser.close();
    for (const { stop } of servers) stop();
  }
}

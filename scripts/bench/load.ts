// How long a visitor waits before they can pour, beside a released build in the same run.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from 'playwright';
import { CHROMIUM } from '../launch';
import { BASELINE, buildBaseline } from './baseline';
import { pourAtOnce } from './probes';
import { heading, ms, percentile, report } from './report';
import { serveBuild } from './server';

const ROUNDS = 15;
const SLOWDOWN = 4;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
/** Not a budget. It only rings if something large lands in the first script by accident. */
const ALARM_KB = 210;

interface Visits {
  readonly first: number;
  readonly again: number;
  /** What had been asked for when the first board showed. */
  readonly files: readonly string[];
}

async function timeFirstPour(page: Page, site: string): Promise<Awaited<ReturnType<typeof pourAtOnce>>> {
  const device = await page.context().newCDPSession(page);
  await device.send('Network.enable');
  await device.send('Network.emulateNetworkConditions', SLOW_4G);
  await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(site, { waitUntil: 'commit' });
  const timed = await page.evaluate(pourAtOnce);
  await device.detach();
  return timed;
}

async function timeVisits(browser: Browser, site: string): Promise<Visits> {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
  const page = await context.newPage();
  const { at: first, files } = await timeFirstPour(page, site);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.goto(`${site}icon.svg`);
  await page.evaluate(() => localStorage.clear());
  await page.close();
  const { at: again } = await timeFirstPour(await context.newPage(), site);
  await context.close();
  return { first, again, files };
}

export async function benchLoad(): Promise<void> {
  const servers = [await serveBuild('.'), await serveBuild(buildBaseline())];
  const browser = await chromium.launch(CHROMIUM);
  try {
    const runs: Visits[][] = [[], []];
    // The two take turns, so that a busy moment of the machine slows both.
    for (let round = 0; round < ROUNDS; round++)
      for (const [build, { site }] of servers.entries()) runs[build].push(await timeVisits(browser, site));

    heading(`From navigation to a first pour, on Slow 4G with the CPU slowed ${SLOWDOWN} times`);
    for (const [visit, name, most] of [
      ['first', 'A first visit', 1.4],
      ['again', 'A return visit', 1],
    ] as const) {
      const [ours, theirs] = runs.map((each) =>
        percentile(
          each.map((visits) => visits[visit]),
          0.5,
        ),
      );
      report(`${name}, the median of ${ROUNDS}`, `${ms(ours)}; ${BASELINE}, ${ms(theirs)}`, {
        text: `${most} times`,
        isMet: ours <= most * theirs,
      });
    }
    const scripts = runs[0][0].files.filter((name) => name.endsWith('.js') && !/worker|workbox/.test(name));
    const [code, words] = [false, true].map((isCatalogue) =>
      scripts
        .filter((name) => name.includes('/en-') === isCatalogue)
        .reduce((sum, name) => sum + gzipSync(readFileSync(`dist/web${name}`)).length / 1000, 0),
    );
    report(
      'Gzipped before the first board',
      `${code.toFixed(1)} kB of script, and ${words.toFixed(1)} kB for the language`,
      { text: `${ALARM_KB} kB of script`, isMet: code <= ALARM_KB },
    );
  } finally {
    await browser.close();
    for (const { stop } of servers) stop();
  }
}

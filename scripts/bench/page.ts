import { chromium, type Page } from 'playwright';
import { solve } from '../../src/kinds/engines';
import { LEVELS, setupOf } from '../../src/levels/path';
import { puzzleOf } from '../../src/notation/notation';
import { CHROMIUM } from '../launch';
import { recordFrames, saveGames, timeFromPressTo, timeMoves, timeScrubs, watchLoad } from './probes';
import { heading, ms, percentile, report } from './report';
import { serveBuild } from './server';
import { FOURTEEN_TUBES } from './tubes';

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };
const SLOWDOWN = 4;

type Open = (notation: string, viewport?: typeof PHONE, place?: 'alone' | 'beside') => Promise<Page>;

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click({ force: true });

async function settle(page: Page, hidesPar = false): Promise<void> {
  await page.locator('button[data-place]').first().waitFor();
  await page.getByText(hidesPar ? 'Par ?' : /^(Par \d|No solution$)/).waitFor();
}

/** At each level's start, and after a move that the solver did not choose, which needs a new search. */
async function hintLatency(open: Open): Promise<void> {
  const page = await open('');
  const hints: number[] = [];
  const baseline: number[] = [];
  const timePress = async (name: string, selector: string): Promise<number> =>
    (await Promise.all([page.evaluate(timeFromPressTo, selector), press(page, name)]))[0];
  for (const level of LEVELS.filter(({ mayBeImpossible }) => !mayBeImpossible)) {
    const { puzzle } = setupOf(level);
    const move = puzzle.moves.findLast((each) => puzzle.play(puzzle.start, each).ok) ?? '';
    for (const notation of [level.notation, `${level.notation} moves=${move}`]) {
      await page.goto(new URL(`#${notation.replaceAll(' ', '&')}`, page.url()).href);
      await settle(page, level.hidesPar && notation === level.notation);
      hints.push(await timePress('Hint', '[aria-label=Hint] h2'));
      baseline.push(await timePress('Redo', 'body'));
    }
  }
  const figure = `95% of ${hints.length} within ${ms(percentile(hints, 0.95))}; a press that does nothing, ${ms(percentile(baseline, 0.95))}`;
  report('Press on Hint to painted hint, over all levels', figure, {
    text: '50 ms',
    isMet: percentile(hints, 0.95) <= 50,
  });
}

async function replayFrames(open: Open, notation: string, viewport: typeof PHONE): Promise<void> {
  const page = await open(notation, viewport);
  await press(page, 'Solve');
  await press(page, 'Pause');
  // At this speed a move follows each second, as a step no longer waits to be read.
  await press(page, 'Steps and speed');
  await page.getByLabel('Replay speed').selectOption('4');
  await press(page, 'Steps and speed');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const still = await page.evaluate(recordFrames, 1500);
  await press(page, 'Play');
  const { gaps, longTasks } = await page.evaluate(recordFrames, 8000);
  const typical = percentile(gaps, 0.95);
  const late = gaps.filter((gap) => gap > 20).length;
  const figure = `95% within ${typical.toFixed(1)} ms (${late} of ${gaps.length} late), ${longTasks.length} long tasks; paused, ${percentile(still.gaps, 0.95).toFixed(1)} ms`;
  report(
    `Frames in a replay of ${notation}, ${viewport.width} px wide, CPU slowed ${SLOWDOWN} times`,
    figure,
    { text: '20 ms, and no task over 50 ms', isMet: typical <= 20 && longTasks.length === 0 },
  );
}

/** A link whose moves win the puzzle, where it can be won. */
function withSolution(notation: string): string {
  const answer = solve(puzzleOf(notation));
  if (answer.status !== 'solved') return notation;
  return `${notation} moves=${answer.solution.movesAfter(0n, Number(answer.solution.length)).join()}`;
}

/** Each picture of "Why?" as it plays. */
async function whyFrames(open: Open, viewport: typeof PHONE): Promise<void> {
  for (const [picture, notation] of [
    ['billiards', 'jugs=3,5 goal=4'],
    ['blocks', 'jugs=12,20,28 goal=10'],
    ['the triangle', 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no'],
    ['the binary counter', 'hanoi=3'],
    ['the marks of 14 tubes', FOURTEEN_TUBES],
  ]) {
    const page = await open(withSolution(notation), viewport);
    await press(page, 'Why?');
    await press(page, 'Pause');
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const still = await page.evaluate(recordFrames, 1500);
    await press(page, 'Play');
    const { gaps, longTasks } = await page.evaluate(recordFrames, 6000);
    const typical = percentile(gaps, 0.95);
    report(
      `Frames in "Why?" with ${picture}, ${viewport.width} px wide, CPU slowed ${SLOWDOWN} times`,
      `95% within ${typical.toFixed(1)} ms, ${longTasks.length} long tasks; paused, ${percentile(still.gaps, 0.95).toFixed(1)} ms`,
      { text: '20 ms, and no task over 50 ms', isMet: typical <= 20 && longTasks.length === 0 },
    );
  }
}

/** The winning pour with its celebration, and the last seconds with the blast. */
async function endingFrames(open: Open, viewport: typeof PHONE): Promise<void> {
  for (const [ending, notation, keys, lastKeys] of [
    ['a win', 'jugs=3,5 goal=4 time=60', '2f211e212f', '21'],
    ['a time-out', 'jugs=3,5 goal=4 time=3', '', '2f'],
  ]) {
    const page = await open(notation, viewport);
    await page.keyboard.type(keys);
    await page.waitForTimeout(2500);
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.keyboard.type(lastKeys);
    const { gaps, longTasks } = await page.evaluate(recordFrames, 5000);
    const typical = percentile(gaps, 0.95);
    report(
      `Frames in ${ending}, ${viewport.width} px wide, CPU slowed ${SLOWDOWN} times`,
      `95% within ${typical.toFixed(1)} ms; the longest task, ${ms(Math.max(0, ...longTasks))}`,
      { text: '20 ms', isMet: typical <= 20 },
    );
  }
}

async function idleWork(open: Open): Promise<void> {
  const page = await open('jugs=3,5 goal=4');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const scriptMs = async (): Promise<number> =>
    1000 *
    ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')
      ?.value ?? NaN);
  // The first pour ends the newcomer's cue, whose repeats each send an event.
  await press(page, 'Fill B');
  await press(page, /^Jug B/);
  await page.waitForTimeout(2000);
  const before = await scriptMs();
  await press(page, /^Jug A/);
  await page.waitForTimeout(2000);
  const moved = await scriptMs();
  await page.waitForTimeout(3000);
  const idle = (await scriptMs()) - moved;
  report('Script in 3 s of an idle board', `${ms(idle)}; one move, ${ms(moved - before)}`, {
    text: 'none',
    isMet: idle === 0,
  });
}

/** A new game and a long one take turns, so that a busy moment of the machine slows both. */
async function longGame(open: Open): Promise<void> {
  const pages = [await open('jugs=3,5 goal=4'), await open('jugs=3,5 goal=4', PHONE, 'beside')];
  for (const page of pages) {
    // A first game warms the JIT, which would otherwise flatter the late moves.
    await page.evaluate(timeMoves, 300);
    await press(page, 'Restart');
  }
  await pages[1].evaluate(timeMoves, 1900);
  const times: number[][] = [[], []];
  while (times[0].length < 100) {
    for (const [game, page] of pages.entries()) times[game].push(...(await page.evaluate(timeMoves, 10)));
  }
  const [first, last] = times.map((each) => percentile(each, 0.5));
  report(
    'A game of 2,000 moves',
    `median ${ms(first)} a move in the first 100, ${ms(last)} in the last 100`,
    { text: '1.5 times', isMet: last <= 1.5 * first },
  );
}

async function importing(open: Open): Promise<void> {
  const timeImport = async (count: number): Promise<number> => {
    const page = await open('jugs=3,5 goal=4');
    await press(page, 'Menu');
    await press(page, 'Settings');
    const results = Array.from({ length: count }, (_, index) => ({
      puzzle: `jugs=1,${index + 100} goal=1`,
      moves: '1',
    }));
    const buffer = Buffer.from(JSON.stringify({ app: 'four-gallons', version: 1, games: [], results }));
    const picker = page.locator('input[type=file]');
    await picker.waitFor({ state: 'attached' });
    const started = performance.now();
    await picker.setInputFiles({ name: 'progress.json', mimeType: 'application/json', buffer });
    await page.getByText(/^Merged/).waitFor();
    return performance.now() - started;
  };
  const few = await timeImport(2000);
  const many = await timeImport(20_000);
  report('Importing 20,000 results', `${ms(many)}; 2,000 take ${ms(few)}`, {
    text: '2 s',
    isMet: many <= 2000,
  });
}

async function manySaves(open: Open): Promise<void> {
  const timeWith = async (count: number): Promise<[start: number, levels: number]> => {
    const page = await open('jugs=3,5 goal=4');
    await page.evaluate(saveGames, count);
    await page.reload({ waitUntil: 'commit' });
    const { poured } = await page.evaluate(watchLoad);
    const [levels] = await Promise.all([
      page.evaluate(timeFromPressTo, '[data-testid=unfinished] li'),
      press(page, 'Levels'),
    ]);
    return [poured, levels];
  };
  const few = await timeWith(5);
  const many = await timeWith(5000);
  report(
    'With 5,000 saved games',
    `a first pour after ${ms(many[0])}, and Levels in ${ms(many[1])}; with 5, ${ms(few[0])} and ${ms(few[1])}`,
    { text: '200 ms more', isMet: many.every((time, index) => time <= few[index] + 200) },
  );
}

async function scrubbing(open: Open): Promise<void> {
  const figures = [];
  for (const notation of ['jugs=3,5 goal=4', 'jugs=1,1000000 goal=A0,B499991', 'hanoi=64']) {
    const page = await open(notation);
    await press(page, 'Solve');
    await page.getByRole('slider').waitFor();
    figures.push(`${notation}: ${ms(percentile(await page.evaluate(timeScrubs, 120), 0.95))}`);
  }
  report('One scrub of the replay, 95th percentile', figures.join('; '));
}

export async function benchPage(): Promise<void> {
  const { site, stop } = await serveBuild('.');
  const browser = await chromium.launch(CHROMIUM);
  try {
    const open: Open = async (notation, viewport = PHONE, place = 'alone') => {
      if (place === 'alone') for (const context of browser.contexts()) await context.close();
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      await page.goto(`${site}#${notation.replaceAll(' ', '&')}`);
      await settle(page);
      return page;
    };
    heading(`The built page, in Chromium ${browser.version()}`);
    await hintLatency(open);
    for (const viewport of [PHONE, DESKTOP]) {
      for (const notation of ['jugs=3,5 goal=4 time=60', 'hanoi=8', FOURTEEN_TUBES])
        await replayFrames(open, notation, viewport);
      await endingFrames(open, viewport);
      await whyFrames(open, viewport);
    }
    await idleWork(open);
    await longGame(open);
    await scrubbing(open);
    await importing(open);
    await manySaves(open);
  } finally {
    await browser.close();
    stop();
  }
}

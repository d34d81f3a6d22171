// These run inside the page, so each must stand alone.

export interface Frames {
  readonly gaps: number[];
  readonly longTasks: number[];
}

export function recordFrames(milliseconds: number): Promise<Frames> {
  const frames: Frames = { gaps: [], longTasks: [] };
  const observer = new PerformanceObserver((list) =>
    frames.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  );
  observer.observe({ type: 'longtask' });
  return new Promise((resolve) => {
    requestAnimationFrame((start) => {
      let before = start;
      const tick = (now: number): void => {
        frames.gaps.push(now - before);
        before = now;
        if (now - start < milliseconds) requestAnimationFrame(tick);
        else {
          observer.disconnect();
          resolve(frames);
        }
      };
      requestAnimationFrame(tick);
    });
  });
}

/** From the next press to the end of the first frame that has the selector in it. */
export function timeFromPressTo(selector: string): Promise<number> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No ${selector} came at ${location.hash}.`)), 10_000);
    const measure = ({ timeStamp }: Event): void => {
      const check = (): void => {
        if (document.querySelector(selector)) setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(check);
      };
      requestAnimationFrame(check);
    };
    addEventListener('click', measure, { capture: true, once: true });
  });
}

/** Fills and empties jug A. Each time covers the store, the save, React's render and the layout. */
export async function timeMoves(count: number): Promise<number[]> {
  const times: number[] = [];
  for (let move = 0; move < count; move++) {
    const button = document.querySelector<HTMLElement>(`[aria-label="${move % 2 ? 'Empty' : 'Fill'} A"]`);
    if (!button) throw new Error('Jug A has no buttons.');
    const started = performance.now();
    button.click();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    times.push(performance.now() - started);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return times;
}

/** Moves the replay's slider to scattered places, one in each frame. */
export async function timeScrubs(count: number): Promise<number[]> {
  const slider = document.querySelector<HTMLInputElement>('input[type=range]');
  if (!slider) throw new Error('The replay is not open.');
  const times: number[] = [];
  for (let scrub = 1; scrub <= count; scrub++) {
    const started = performance.now();
    Reflect.set(
      HTMLInputElement.prototype,
      'value',
      Math.round(((scrub * 0.618) % 1) * Number(slider.max)),
      slider,
    );
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    document.body.getBoundingClientRect();
    times.push(performance.now() - started);
    await new Promise((resolve) => requestAnimationFrame(resolve));
  }
  return times;
}

export interface Load {
  /** When the scene, the jugs and the goal were first on the screen, in milliseconds since navigation. */
  readonly painted: number;
  readonly poured: number;
  /** What had been asked for when the game first answered. */
  readonly files: readonly string[];
}

/** Runs before the page's own scripts. Fills B and pours it into A as soon as the game's own buttons allow. */
export async function watchLoad(): Promise<Load> {
  // A page has no frame until its styles have come. The scene is drawn with the jugs.
  for (let isShown = false; !isShown;) {
    await new Promise(requestAnimationFrame);
    isShown = ['#goal', '[data-vessel], [data-testid^=jug]'].every((part) =>
      [...document.querySelectorAll(part)].some((each) => each.checkVisibility({ visibilityProperty: true })),
    );
  }
  const painting = new Promise<number>((resolve) => setTimeout(() => resolve(performance.now())));

  let files: string[] = [];
  for (const name of ['Fill B', 'Jug B, 5', 'Jug A, 0', 'Jug A, 3']) {
    const selector = `[aria-label^="${name}"]`;
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    if (name === 'Fill B')
      files = performance.getEntriesByType('resource').map((entry) => new URL(entry.name).pathname);
    if (name !== 'Jug A, 3') document.querySelector<HTMLElement>(selector)?.click();
  }
  // The pour must reach the screen, and not only the document.
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  const poured = performance.now();
  const [firstPaint] = performance.getEntriesByName('first-contentful-paint');
  const painted = Math.max(await painting, firstPaint?.startTime ?? 0);
  return { painted, poured, files };
}

/** The sum of all layout shifts since navigation. */
export async function sumShifts(): Promise<number> {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, entry) => sum + Number(Reflect.get(entry, 'value')), 0);
}

/** One move in each of many puzzles. */
export function saveGames(count: number): void {
  const timeline = { branches: [{ moves: ['TA'] }], index: 0, cursor: 1 };
  for (let playedAt = 1; playedAt <= count; playedAt++) {
    const puzzle = `jugs=3,${playedAt + 50} goal=4`;
    localStorage.setItem(
      `four-gallons/game/${puzzle}`,
      JSON.stringify({ version: 2, puzzle, playedAt, ...timeline }),
    );
  }
}

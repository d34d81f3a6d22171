import axe from 'axe-core';

/** Getting to a screen takes longer than inspecting it, so one journey shows it on several devices. */
export async function devicesFor(page) {
  const devTools = await page.context().newCDPSession(page);
  let shown = {};
  // Each of these lays the page out again, even if it changes nothing.
  return async ({ width, height, fontSize = 16, colorScheme = 'light', forcedColors = 'none' }) => {
    await Promise.all([
      (width !== shown.width || height !== shown.height) && page.setViewportSize({ width, height }),
      (colorScheme !== shown.colorScheme || forcedColors !== shown.forcedColors) &&
        page.emulateMedia({ colorScheme, forcedColors }),
      fontSize !== shown.fontSize &&
        devTools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } }),
    ]);
    shown = { width, height, fontSize, colorScheme, forcedColors };
    await page.evaluate(async (size) => {
      while (getComputedStyle(document.documentElement).fontSize !== `${size}px`)
        await new Promise(requestAnimationFrame);
      // The board follows in the next frame.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, fontSize);
  };
}

export async function axeFaults(page, within = 'html') {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (include) => {
    // What happens to be scrolled halfway under a dialog's heading is not too small.
    document.querySelector('dialog[open]')?.scrollTo(0, 0);
    const { violations } = await window.axe.run(include, {
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target.join()} ${failureSummary}`),
    );
  }, within);
}

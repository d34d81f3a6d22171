import { AxeBuilder } from '@axe-core/playwright';

/** Getting to a screen takes longer than inspecting it, so one journey shows it on several devices. */
export async function devicesFor(page) {
  const devTools = await page.context().newCDPSession(page);
  return async ({ width, height, fontSize = 16, colorScheme = 'light', forcedColors = 'none' }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, forcedColors });
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
    await page.waitForFunction(
      (size) => getComputedStyle(document.documentElement).fontSize === `${size}px`,
      fontSize,
    );
    // The board follows in the next frame.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  };
}

export async function axeFaults(page, within = 'html') {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include(within)
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target.join()} ${failureSummary}`),
  );
}

import { defineConfig } from 'playwright/test';
import { CHROMIUM, FIREFOX, WEBKIT_DRIVER } from '../scripts/launch';

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  // Any free port: the address that the command prints becomes the tests' base.
  webServer: {
    command: 'node dist/cli/four-gallons.js --port 0',
    cwd: '..',
    wait: { stdout: /ready at (?<PLAYWRIGHT_TEST_BASE_URL>\S+)/ },
  },
  projects: [
    {
      name: 'chromium',
      grepInvert: /@webkit/,
      use: {
        launchOptions: CHROMIUM,
        serviceWorkers: 'block',
        // Or the server would compress the whole game for every test.
        extraHTTPHeaders: { 'accept-encoding': 'identity' },
      },
    },
    ...(FIREFOX
      ? [
          {
            name: 'firefox',
            grep: /@main/,
            grepInvert: /@chromium/,
            use: { browserName: 'firefox', launchOptions: FIREFOX },
          },
        ]
      : []),
    ...(WEBKIT_DRIVER ? [{ name: 'webkit', grep: /@webkit/ }] : []),
  ],
});

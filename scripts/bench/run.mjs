// Builds the benchmark as the command is built, so both measure the same bundled code, and runs it.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, loadConfigFromFile } from 'vite';

const outDir = 'node_modules/.cache/bench';
const { config } = await loadConfigFromFile({ command: 'build', mode: 'production', isSsrBuild: true });
await build({
  plugins: config.plugins,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir,
    rolldownOptions: {
      input: [
        'scripts/bench/main.ts',
        'scripts/bench/child.ts',
        'scripts/bench/exploreChild.ts',
        'scripts/bench/screenshotChild.ts',
      ],
      output: { topLevelVar: false },
    },
  },
});
await import(pathToFileURL(resolve(outDir, 'main.js')).href);

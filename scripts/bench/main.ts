import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { benchExplore } from './explore';
import { benchLoad } from './load';
import { benchMarking } from './marking';
import { benchPage } from './page';
import { benchScreenshot } from './screenshot';
import { benchSolvers } from './solvers';
import { benchTubes } from './tubes';

const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  tubes: benchTubes,
  screenshot: benchScreenshot,
  solvers: benchSolvers,
  explore: benchExplore,
  marking: benchMarking,
  page: benchPage,
  load: benchLoad,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (chosen.length === 1) {
  console.log(`\n${chosen[0]}: ${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
  await PARTS[chosen[0]]();
} else {
  // A process for each part, because a child's peak memory starts from its parent's.
  for (const part of chosen)
    if (
      spawnSync(process.execPath, [fileURLToPath(import.meta.url), part], { stdio: 'inherit' }).status !== 0
    )
      process.exitCode = 1;
}

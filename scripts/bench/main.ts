import { cpus } from 'node:os';
import { benchExplore } from './explore';
import { benchLoad } from './load';
import { benchPage } from './page';
import { benchSolvers } from './solvers';
import { benchTubes } from './tubes';

const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  tubes: benchTubes,
  solvers: benchSolvers,
  explore: benchExplore,
  page: benchPage,
  load: benchLoad,
};

const chosen = process.argv.slice(2);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const [name, run] of Object.entries(PARTS))
  if (chosen.length === 0 || chosen.includes(name)) await run();

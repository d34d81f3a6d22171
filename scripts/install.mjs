// Installs the locked packages when they are not what is in node_modules, so one command is enough.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    !path || (installed[path] ? installed[path].version === version : optional),
);

if (!isCurrent) {
  console.log('Installing packages…');
  // The last two flags undo what an outer `npm install --global` passes down.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --prefix .';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}

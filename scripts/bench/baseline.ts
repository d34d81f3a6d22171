import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Version 2.0.0. */
export const BASELINE = 'b79bf0d';

/** Builds the baseline once, with today's packages, and gives its folder. */
export function buildBaseline(): string {
  const folder = join(tmpdir(), `four-gallons-${BASELINE}`);
  if (existsSync(join(folder, 'dist/library'))) return folder;
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', BASELINE], { maxBuffer: 2 ** 28 }),
  });
  if (!existsSync(join(folder, 'node_modules')))
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  execSync('npx vite build && npx vite build --ssr && npx vite build --mode library', { cwd: folder });
  return folder;
}

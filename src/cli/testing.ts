// Shared by the tests that run the built command, so `npm run build` comes first.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
export const { version } = manifest;
export const COMMAND = manifest.bin['four-gallons'];
// The test runner asks its children for colours, and Node warns of that where NO_COLOR is set.
export const env = { ...process.env, FORCE_COLOR: undefined };

export function run(args, input = '', command = COMMAND) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [command, ...(Array.isArray(args) ? args : args.split(' '))],
    {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
      env,
    },
  );
  return { status, stdout, stderr };
}

export const answered = (...lines) => ({ status: 0, stdout: `${lines.join('\n')}\n`, stderr: '' });

/** A folder with these files that lasts as long as the test. It is outside the project, and so finds none of its packages. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'four-gallons-'));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

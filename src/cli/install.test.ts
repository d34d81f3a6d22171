import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './testing';

const LOCKED = {
  'node_modules/tool': { version: '1.0.0' },
  'node_modules/native': { version: '1.0.0', optional: true, os: [process.platform], cpu: [process.arch] },
  'node_modules/foreign': { version: '1.0.0', optional: true, os: ['another'], cpu: [process.arch] },
};

/** A project in which these of the locked packages are installed. */
function projectWith(...names) {
  const paths = names.map((name) => `node_modules/${name}`);
  const packages = Object.fromEntries(paths.map((path) => [path, LOCKED[path]]));
  return folderWith({
    ...Object.fromEntries(paths.map((path) => [`${path}/package.json`, '{}'])),
    'node_modules/.package-lock.json': JSON.stringify({ packages }),
    'package-lock.json': JSON.stringify({ packages: LOCKED }),
  });
}

/** With no path, npm is not found, so the script only says what it would do. */
function install(cwd, node = process.versions.node) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
  const options = { cwd, env: { PATH: cwd }, encoding: 'utf8' };
  return spawnSync(process.execPath, ['--import', pretend, resolve('scripts/install.mjs')], options);
}

test('an install that lacks this machine’s native part, or a folder, is done again', () => {
  const whole = projectWith('tool', 'native');
  expect(install(whole)).toMatchObject({ status: 0, stdout: '' });
  expect(install(projectWith('tool')).stdout).toContain('Installing');
  rmSync(join(whole, 'node_modules/tool'), { recursive: true });
  expect(install(whole).stdout).toContain('Installing');
});

test('a Node that cannot build is told so before anything is installed', () => {
  const folder = projectWith('tool');
  for (const node of ['18.20.8', '20.18.3', '21.7.3', '22.11.0'])
    expect(install(folder, node)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(node),
    });
  for (const node of ['20.19.0', '22.12.0', '24.0.0'])
    expect(install(folder, node).stdout).toContain('Installing');
});

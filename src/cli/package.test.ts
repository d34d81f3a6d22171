import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { answered, COMMAND, folderWith, run, version } from './testing';

test('packed and installed elsewhere, it solves, serves, and is a library with types', async () => {
  const folder = folderWith({ 'package.json': '{ "type": "module" }' });
  // Without scripts, or packing would rebuild the site under the other tests.
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`);
  execSync(`npm install --offline --no-audit --silent --prefix . ./four-gallons-${version}.tgz`, {
    cwd: folder,
  });
  const installed = join(folder, 'node_modules', 'four-gallons', COMMAND);
  expect(run('solve 3 5 4 --count', '', installed)).toEqual(answered(6));

  const tarball = join(folder, `four-gallons-${version}.tgz`);
  expect(execSync(`npx publint run "${tarball}" --strict`, { encoding: 'utf8' })).toContain('All good');
  // It fails on any problem but that `require` meets an ES module, which `.attw.json` allows.
  execSync(`npx attw "${tarball}"`);

  const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```ts\n([^]+?)```/g)].map(
    ([, code]) => code,
  );
  expect(examples).toHaveLength(9);
  const sources = examples.map((code, index) => {
    const source = join(folder, `example${index}.ts`);
    writeFileSync(source, code);
    return `"${source}"`;
  });
  execSync(`npx tsc --ignoreConfig --strict --module node20 --target es2023 ${sources.join(' ')}`);
  for (const [index, code] of examples.entries()) {
    const said = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    expect(run([], '', join(folder, `example${index}.js`))).toEqual(answered(...said));
  }

  // Bundled for a browser, it runs with nothing of Node's and no DOM.
  const lib = { entry: join(folder, 'example0.js'), formats: ['iife'], name: 'example' };
  const [{ output }] = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  const logged = [];
  runInNewContext(output[0].code, { console: { log: (value) => logged.push(value) } });
  expect(logged[0]).toBe(6n);

  const server = spawn(process.execPath, [installed, '--port', '0'], { cwd: folder });
  try {
    const [line] = await once(server.stdout, 'data');
    expect(await (await fetch(/http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0])).text()).toContain(
      '<title>Four Gallons',
    );
  } finally {
    server.kill();
  }
}, 180_000);

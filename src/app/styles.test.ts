// TypeScript accepts any name on a CSS module, and a selector that matches nothing is no error. These tests catch both.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const files = readdirSync('src', { recursive: true }).map((name) => join('src', name));
const sheets = files.filter((file) => file.endsWith('.css'));
const modules = sheets.filter((file) => file.endsWith('.module.css'));
const scripts = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const components = scripts.filter((file) => file.endsWith('.tsx'));

const read = (file) => readFileSync(file, 'utf8').replace(/\/\*.*?\*\//gs, '');
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const ownerOf = (file) => file.split(sep).slice(0, 3).join('/');
const classesIn = (sheet) => matches(read(sheet).replace(/'[^']*'/g, ''), /\.([a-z][\w-]*)/gi);

/** Each import of a module, with the names that are read from it. */
const imports = components.flatMap((file) =>
  [...read(file).matchAll(/^import (\w+) from '(.+\.module\.css)';/gm)].map(([, name, path]) => ({
    file,
    sheet: join(dirname(file), path),
    names: matches(read(file), new RegExp(`(?<![\\w/])${name}\\.(\\w+)`, 'g')),
  })),
);

test.each(modules)('%s has exactly the classes that its components use', (sheet) => {
  const used = imports.filter((each) => each.sheet === sheet).flatMap(({ names }) => names);
  expect(new Set(used)).toEqual(new Set(classesIn(sheet)));
});

test('a class that is written as text is one of the global utilities', () => {
  const utilities = classesIn(join('src', 'app', 'base.css'));
  const written = components
    .flatMap((file) => matches(read(file), /className=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g))
    .flatMap((value) => [
      ...matches(value, /(?:^|[?:]\s+)["']([^"']*)/g),
      ...matches(value.replace(/\$\{[^}]*\}/g, ''), /`([^`]*)`/g),
    ])
    .flatMap((text) => text.split(' ').filter(Boolean));
  expect(new Set(written)).toEqual(new Set(utilities));
});

test('every part that a style or a script looks for is one that a component names', () => {
  const named = components.flatMap((file) => matches(read(file), /data-part="([\w-]+)"/g));
  const sought = [...sheets, ...scripts].flatMap((file) => matches(read(file), /\[data-part='?([\w-]+)/g));
  expect(new Set(sought)).toEqual(new Set(named));
});

test('a module reaches no global class, and asks only about the named screen sizes', () => {
  expect(modules.filter((sheet) => /:global|@media[^{]*(width|height)/.test(read(sheet)))).toEqual([]);
});

test('the modules of a feature or a kind are used only inside it', () => {
  const strays = imports.filter(
    ({ file, sheet }) => /^src\/(features|kinds)\//.test(ownerOf(sheet)) && ownerOf(sheet) !== ownerOf(file),
  );
  expect(strays).toEqual([]);
});

// These search the built site, so they need `npm run build` first.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The built files that have a match, without their hashes. */
const filesWith = (extension, pattern) =>
  readdirSync('dist/web/assets')
    .filter(
      (name) => name.endsWith(extension) && pattern.test(readFileSync(`dist/web/assets/${name}`, 'utf8')),
    )
    .map((name) => name.split('-')[0]);

test('the scripts use nothing that the oldest browsers lack', () => {
  const tooNew =
    /\b(Map|Object)\.groupBy|\.withResolvers|\.fromAsync|AbortSignal\.any|URL\.(canParse|parse)\b|\.(union|intersection|difference|isSubsetOf|toArray|checkVisibility|showPopover)\(|requestIdleCallback/;
  expect(filesWith('.js', tooNew)).toEqual([]);
});

test('the styles use nothing that the oldest browsers lack', () => {
  expect(filesWith('.css', /light-dark\(|&|@scope|@property|[ :]linear\(/)).toEqual([]);
});

// Reads one screenshot with the built library, in a process of its own: as cold as a player's first, and with its own peak memory.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Library from '../../src/library';

export interface Read {
  readonly elapsed: number;
  readonly megabytes: number;
}

const { readTubes }: typeof Library = await import(pathToFileURL(resolve('dist/library/index.js')).href);
const [width, height] = process.argv.slice(2).map(Number);
const data = readFileSync(0);
const started = performance.now();
readTubes({ width, height, data });
const read: Read = {
  elapsed: performance.now() - started,
  megabytes: Math.round(process.resourceUsage().maxRSS / 1024),
};
console.log(JSON.stringify(read));

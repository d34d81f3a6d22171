// Puts a Brotli copy beside each of the site's text files. At its best, Brotli is too slow to run for each request.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

const SITE = 'dist/web';

const names = await readdir(SITE, { recursive: true });
const texts = names.filter((name) => /\.(html|js|css)$/.test(name)).map((name) => join(SITE, name));
await Promise.all(
  texts.map(async (file) => writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file)))),
);

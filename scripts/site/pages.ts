import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import type * as Renderer from '../../src/pages/render';

const CACHE = 'node_modules/.cache/pages';
const APART: InlineConfig = { configFile: false, logLevel: 'warn' };

/** Builds `src/pages` for Node, with the site's own messages and class names. */
async function loadRenderer(sources: InlineConfig): Promise<typeof Renderer> {
  await build({
    ...sources,
    ...APART,
    build: { ssr: 'src/pages/render.tsx', outDir: CACHE, copyPublicDir: false },
  });
  return import(pathToFileURL(resolve(CACHE, 'render.js')).href);
}

/** A classic script, because a module cannot run before the first paint. */
async function buildEarlyScript({ build: options }: InlineConfig): Promise<string> {
  const outDir = join(CACHE, 'early');
  const output = { format: 'iife', entryFileNames: 'early.js' } as const;
  await build({
    ...APART,
    build: {
      ...options,
      outDir,
      copyPublicDir: false,
      rolldownOptions: { input: 'src/app/early/main.ts', output },
    },
  });
  return readFileSync(join(outDir, 'early.js'), 'utf8');
}

const sheetsOf = (chunk: Rolldown.OutputChunk): string[] => [...(chunk.viteMetadata?.importedCss ?? [])];

/** The chunks that have styles for any class in a screen, with all that they import and all their sheets. */
function filesFor(html: string, bundle: Rolldown.OutputBundle): string[] {
  const classes = new Set([...html.matchAll(/class="(.*?)"/g)].flatMap(([, names]) => names.split(' ')));
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const isUsed = (sheet: Rolldown.OutputBundle[string]): boolean =>
    sheet.type === 'asset' &&
    [...String(sheet.source).matchAll(/\.([a-zA-Z]+_[\w-]+)/g)].some(([, name]) => classes.has(name));
  const needed = new Set(chunks.filter((chunk) => sheetsOf(chunk).some((path) => isUsed(bundle[path]))));
  for (const { imports } of needed)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed].flatMap((chunk) => [chunk.fileName, ...sheetsOf(chunk)]);
}

/** Writes every page, with the built `index.html` as its template, before the service worker lists the site's files. */
export const pages = (sources: InlineConfig): Plugin => ({
  name: 'pages',
  apply: 'build',
  async writeBundle({ dir = '' }, bundle) {
    function addFile(path: string, text: string): void {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    }
    function addAsset(file: string, text: string): string {
      const { name, ext } = parse(file);
      const path = `assets/${name}-${createHash('sha256').update(text).digest('base64url').slice(0, 8)}${ext}`;
      addFile(path, text);
      return path;
    }
    const { SITE_URL } = process.env;
    const template = readFileSync(join(dir, 'index.html'), 'utf8');
    const { renderSite } = await loadRenderer(sources);
    await renderSite({
      template,
      site: SITE_URL ? new URL(SITE_URL.replace(/\/?$/, '/')) : undefined,
      earlyScript: addAsset('early.js', await buildEarlyScript(sources)),
      catalogueOf: (language) => Object.values(bundle).find(({ name }) => name === language)?.fileName ?? '',
      filesFor: (html) => filesFor(html, bundle).filter((path) => !template.includes(path)),
      addAsset,
      addFile,
    });
  },
});

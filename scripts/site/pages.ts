import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type InlineConfig, type Plugin } from 'vite';
import type * as Renderer from '../../src/pages/render';

const CACHE = 'node_modules/.cache/pages';

/** Builds `src/pages` for Node, with the site's own messages and class names. */
async function loadRenderer(sources: InlineConfig): Promise<typeof Renderer> {
  await build({
    ...sources,
    configFile: false,
    logLevel: 'warn',
    build: { ssr: 'src/pages/render.tsx', outDir: CACHE, copyPublicDir: false },
  });
  return import(pathToFileURL(resolve(CACHE, 'render.js')).href);
}

/** Writes every page, with the built `index.html` as its template, before the service worker lists the site's files. */
export const pages = (sources: InlineConfig): Plugin => ({
  name: 'pages',
  apply: 'build',
  async writeBundle({ dir = '' }) {
    const { SITE_URL } = process.env;
    const { renderSite } = await loadRenderer(sources);
    const files = await renderSite({
      template: readFileSync(join(dir, 'index.html'), 'utf8'),
      site: SITE_URL ? new URL(SITE_URL.replace(/\/?$/, '/')) : undefined,
    });
    for (const [path, text] of files) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    }
  },
});

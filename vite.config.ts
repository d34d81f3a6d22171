import { appendFileSync, readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { transformAsync } from '@babel/core';
import { getConfig } from '@lingui/conf';
import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import type { CSSOptions, Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { pages } from './scripts/site/pages.ts';

/** Added to the build alone, because the dev server injects inline scripts and styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'" />`,
    ),
};

/** Vite gathers the licences of scripts alone, and the typeface's must travel with it too. */
const fontLicense: Plugin = {
  name: 'font-license',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource-variable/nunito/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
  },
};

/** The service worker is bundled apart, so Vite does not see Workbox. All its packages have one licence. */
const workboxLicense: Plugin = {
  name: 'workbox-license',
  writeBundle({ dir }) {
    const { version, license } = JSON.parse(readFileSync('node_modules/workbox-core/package.json', 'utf8'));
    const notice = readFileSync('node_modules/workbox-core/LICENSE', 'utf8');
    appendFileSync(`${dir}/licenses.txt`, `\n## Workbox - ${version} (${license})\n\n${notice}`);
  },
};

/** The first script comes in two halves, which a browser compiles side by side. An update seldom changes the libraries. */
const FIRST_CHUNKS = [
  { name: 'libraries', test: /node_modules/, tags: ['$initial' as const] },
  { name: 'index', tags: ['$initial' as const] },
];

/** Chromium then compiles the first script in the background, and not piecemeal while the page waits. */
const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    // It must be the first line, and Vite puts its own above any banner.
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle))
        if (chunk.type === 'chunk' && FIRST_CHUNKS.some(({ name }) => name === chunk.name))
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
    },
  },
};

/** A later layer overrides an earlier one, whatever the specificity and whichever sheet loads first. */
const LAYERS = ['base', 'controls', 'kinds', 'parts', 'features', 'app'];

/** Puts each CSS module in the cascade layer of its folder under `src`, and gives it the named screen sizes. */
const styleLayers: Plugin = {
  name: 'style-layers',
  enforce: 'pre',
  transform: {
    filter: { id: /\.module\.css$/ },
    handler(source, id) {
      const [folder] = relative('src', id).split(sep);
      if (!LAYERS.includes(folder)) this.error(`There is no cascade layer for src/${folder}.`);
      const code = `@import '/src/app/sizes.css'; @layer ${LAYERS.join()}; @layer ${folder} { ${source} }`;
      return { code, map: null };
    },
  },
};

const configPath = 'src/locales/lingui.config.mjs';

/** The site, its worker and its pages are built in one process, from much the same files. */
const transformed = new Map<string, ReturnType<typeof transformAsync>>();

/** Only files that use a macro go through Babel, which is far slower than the rest of the build. */
const messageMacros: Plugin = {
  name: 'message-macros',
  enforce: 'pre',
  transform: {
    filter: { id: /\.tsx?$/, code: /@lingui\/\w+\/macro/ },
    async handler(source, filename) {
      const transforming =
        transformed.get(filename + source) ??
        transformAsync(source, {
          filename,
          sourceMaps: true,
          parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
          plugins: [['@lingui/babel-plugin-lingui-macro', { linguiConfig: getConfig({ configPath }) }]],
        });
      transformed.set(filename + source, transforming);
      const result = await transforming;
      return { code: result?.code ?? source, map: result?.map };
    },
  },
};

/**
 * Vitest reads an import through a getter at every use, which makes the searches three times slower than in a build.
 * Reading it once is the same, as the linter allows no cycle of imports and no export that changes.
 */
const constantImports: Plugin = {
  name: 'constant-imports',
  apply: (_, { mode }) => mode === 'test',
  enforce: 'post',
  transform: (source) => ({
    code: source.replace(
      /^import (\{[^}]*\}) from ("\.[^"]+");/gm,
      (_, names: string, path: string) => `const ${names.replaceAll(' as ', ': ')} = await import(${path});`,
    ),
    map: null,
  }),
};

const catalogues = [messageMacros, lingui({ configPath, failOnCompileError: true })];

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Four Gallons',
    short_name: 'Four Gallons',
    description: 'Water-jug puzzles, colour sort and the Tower of Hanoi, with hints that say why.',
    display: 'standalone',
    theme_color: '#fdf4e3',
    background_color: '#fdf4e3',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    share_target: {
      action: './?screenshot',
      method: 'POST',
      enctype: 'multipart/form-data',
      params: { files: [{ name: 'screenshot', accept: ['image/*'] }] },
    },
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2,txt}'],
    directoryIndex: 'offline.html',
    ignoreURLParametersMatching: [/./],
    // Other pages may share the folder. Their addresses and their caches are not the game's.
    navigateFallback: null,
    cleanupOutdatedCaches: false,
    clientsClaim: true,
    importScripts: ['share-target.js'],
    inlineWorkboxRuntime: true,
  },
});

/** Vite would turn a top-level `const` into a `var`, which the JIT cannot fold into the search loop. */
const keepConstants = { topLevelVar: false };

/** Syntax and styles are lowered to these. `index.html` and `docs/hosting.md` name them too. */
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'];

const css: CSSOptions = {
  transformer: 'lightningcss',
  lightningcss: {
    drafts: { customMedia: true },
    // Grid areas and containers are named by one component for the others inside it.
    cssModules: { pattern: '[local]_[hash]', grid: false, container: false },
  },
};

const site: ViteUserConfig = {
  base: './',
  plugins: [
    catalogues,
    react(),
    styleLayers,
    contentSecurityPolicy,
    pages({ plugins: [catalogues, react(), styleLayers], css, build: { target: OLDEST_BROWSERS } }),
    fontLicense,
    workboxLicense,
    compileHint,
    constantImports,
    offline,
  ],
  css,
  worker: { format: 'es', plugins: () => [messageMacros], rolldownOptions: { output: keepConstants } },
  build: {
    outDir: 'dist/web',
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: FIRST_CHUNKS } } },
    license: { fileName: 'licenses.txt' },
  },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: 'src/testing.ts',
    // Files share a process, as starting one for each is slow.
    isolate: false,
    unstubGlobals: true,
    testTimeout: 60_000,
    chaiConfig: { truncateThreshold: 200 },
    maxWorkers: 2,
  },
};

const command: ViteUserConfig = {
  publicDir: false,
  plugins: catalogues,
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { input: { 'four-gallons': 'src/cli/main.ts' }, output: keepConstants },
  },
};

/** Not a server build, so that nothing of Node's can get in. */
const library: ViteUserConfig = {
  publicDir: false,
  plugins: catalogues,
  define: command.define,
  build: {
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.txt' },
    lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { output: keepConstants },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'library') return library;
  return isSsrBuild ? command : site;
});

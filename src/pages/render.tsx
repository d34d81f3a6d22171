// Renders the site's pages, at build time.
import { t } from '@lingui/core/macro';
import { renderToStaticMarkup } from 'react-dom/server';
import { DOOR_NAMES, pathOf, type Page } from '../app/doors/page';
import { loadCatalogue } from '../locales/catalogue';
import { LANGUAGES, type Language } from '../notation/options';
import { hrefFrom, rootFrom, sitemapOf, tagOf } from './addresses';
import { Article } from './Article';
import { SIZE_RULES } from './boardSizes';
import { Head } from './Head';
import { paint, paintSky } from './paint';
import { asPicture, InlineStyles } from './picture';

/** What Vite has built. Every path is from the site's root. */
interface Build {
  /** `index.html`, as it is for the root. */
  readonly template: string;
  readonly site?: URL;
  readonly earlyScript: string;
  readonly catalogueOf: (language: Language) => string;
  /** The sheets and scripts that the template lacks for a screen. */
  readonly filesFor: (html: string) => string[];
  /** Gives the file's path. */
  readonly addAsset: (name: string, text: string) => string;
  readonly addFile: (path: string, text: string) => void;
}

const activate = async (language: Language): Promise<string> => (await loadCatalogue(language, []))();

function renderPage(page: Page, screen: string, sheets: readonly string[], build: Build): string {
  const { door, language } = page;
  const html = `<html lang="${tagOf(language)}" data-door="${door}" data-language="${language}" data-root="${rootFrom(page)}">`;
  const catalogues = LANGUAGES.map((each) => ` data-${each}="${hrefFrom(page, build.catalogueOf(each))}"`);
  // Last in the head: under a policy in a `meta`, Chromium asks for nothing that follows a script until it has run.
  const earlyScript = `<script src="${hrefFrom(page, build.earlyScript)}"${catalogues.join('')}></script>`;
  const links = [...build.filesFor(screen), ...sheets].map(
    (path) =>
      `<link rel="${path.endsWith('.css') ? 'stylesheet' : 'modulepreload'}" crossorigin href="${hrefFrom(page, path)}">`,
  );
  const head = renderToStaticMarkup(<Head page={page} site={build.site} />);
  const notice = renderToStaticMarkup(<p>{t`Playing and solving need JavaScript.`}</p>);
  const article = renderToStaticMarkup(<Article page={page} />);
  const body = `<noscript>${notice}</noscript><div id="root"><div id="painted">${screen}</div></div>${article}`;
  return build.template
    .replace(/(?<=\b(?:href|src)=")\.\//g, hrefFrom(page, ''))
    .replace(/<html[^>]*>/, html)
    .replace(/<title>.*<\/title>/, () => head)
    .replace('</head>', `${links.join('')}${earlyScript}</head>`)
    .replace('<div id="root"></div>', () => body);
}

export async function renderSite(build: Build): Promise<void> {
  for (const door of DOOR_NAMES) {
    // A door has one sheet for all languages, so that the early script can swap one's screen for another's.
    const styles = new InlineStyles();
    const screens = new Map<Language, string>();
    for (const language of LANGUAGES) {
      await activate(language);
      screens.set(language, styles.moveOutOf(asPicture(await paint(door))));
    }
    const sheet = build.addAsset('painted.css', [...SIZE_RULES, ...styles.rules()].join('\n'));
    for (const [language, screen] of screens) {
      await activate(language);
      const page = { door, language };
      build.addFile(`${pathOf(page)}index.html`, renderPage(page, screen, [sheet], build));
      // The offline copy brings the script at once, and a painted board would only delay it.
      const sky = styles.moveOutOf(asPicture(paintSky()));
      build.addFile(`${pathOf(page)}offline.html`, renderPage(page, sky, [], build));
    }
  }
  if (build.site) build.addFile('sitemap.xml', sitemapOf(build.site));
}

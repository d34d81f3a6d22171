// Renders the site's pages, at build time.
import { t } from '@lingui/core/macro';
import { renderToStaticMarkup } from 'react-dom/server';
import { DOORS } from '../app/doors/doors';
import { pathOf, type Page } from '../app/doors/page';
import { loadCatalogue } from '../locales/catalogue';
import { hrefFrom, PAGES, rootFrom, sitemapOf, tagOf } from './addresses';
import { Article } from './Article';
import { Head } from './Head';

export interface Build {
  /** `index.html`, as Vite has built it for the root. */
  readonly template: string;
  readonly site?: URL;
}

function renderPage(page: Page, { template, site }: Build): string {
  const { door, language } = page;
  const html = `<html lang="${tagOf(language)}" data-door="${door}" data-language="${language}" data-root="${rootFrom(page)}">`;
  const head = renderToStaticMarkup(<Head page={page} site={site} />);
  const body = renderToStaticMarkup(
    <>
      <div id="root" />
      <noscript>
        <h1>{DOORS[door].name()}</h1>
        {t`Playing and solving need JavaScript.`}
      </noscript>
      <Article page={page} />
    </>,
  );
  return template
    .replace(/(?<=\b(?:href|src)=")\.\//g, hrefFrom(page, ''))
    .replace(/<html[^>]*>/, html)
    .replace(/<title>.*<\/title>/, () => head)
    .replace('<div id="root"></div>', () => body);
}

/** Each file's text, by its path in the site. */
export async function renderSite(build: Build): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const page of PAGES) {
    (await loadCatalogue(page.language, []))();
    files.set(`${pathOf(page)}index.html`, renderPage(page, build));
  }
  if (build.site) files.set('sitemap.xml', sitemapOf(build.site));
  return files;
}

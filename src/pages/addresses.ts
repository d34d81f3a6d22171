import { DOOR_NAMES, pathOf, type Page } from '../app/doors/page';
import { varietyOf } from '../locales/format';
import { LANGUAGES, type Language } from '../notation/options';

export const PAGES: readonly Page[] = LANGUAGES.flatMap((language) =>
  DOOR_NAMES.map((door) => ({ door, language })),
);

export const tagOf = (language: Language): string => (language === 'en' ? language : varietyOf(language));

/** The way up from a page to the site's root. */
export const rootFrom = (page: Page): string => pathOf(page).replace(/[^/]+/g, '..');

/** Relative, so that the site works from any sub-path. */
export const hrefFrom = (page: Page, path: string): string => (rootFrom(page) || './') + path;

export function sitemapOf(site: URL): string {
  const entries = PAGES.map((page) => new URL(pathOf(page), site).href.replaceAll('&', '&amp;'));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries.map((address) => `  <url><loc>${address}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

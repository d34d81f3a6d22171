// The site's pages: one for each door in each language.
import { LANGUAGES, type Language } from '../../notation/options';
import { siteUrl } from '../../parts/siteUrl';

export const DOOR_NAMES = [
  'root',
  'water-jug-solver',
  'tower-of-hanoi',
  'water-sort-solver',
  'teachers',
] as const;

export type DoorName = (typeof DOOR_NAMES)[number];

export interface Page {
  readonly door: DoorName;
  readonly language: Language;
}

/** From the site's root. */
export const pathOf = ({ door, language }: Page): string =>
  (language === 'en' ? '' : `${language}/`) + (door === 'root' ? '' : `${door}/`);

/** The build writes it into the page, since an address does not say where the site's own part of it begins. */
export function thisPage(): Page {
  const { door, language } = document.documentElement.dataset;
  return {
    door: DOOR_NAMES.find((each) => each === door) ?? 'root',
    language: LANGUAGES.find((each) => each === language) ?? 'en',
  };
}

/** For its screen or its article in another language. */
export async function fetchPage(page: Page): Promise<Document> {
  const response = await fetch(siteUrl(pathOf(page)));
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** The player's choice comes first, then a language in the address, and then the browser's. */
export function languageAt(page: Page, chosen: string | undefined): Language {
  const inBrowser = navigator.languages.map((tag) => tag.split('-')[0]);
  const wanted = [chosen, page.language === 'en' ? undefined : page.language, ...inBrowser];
  return wanted.flatMap((tag) => LANGUAGES.filter((each) => each === tag))[0] ?? 'en';
}

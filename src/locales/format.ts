// Numbers and dates as the player's region writes them, and lists as the language in use does.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Day } from '../core/calendar';

const VARIETIES: Readonly<Record<string, string>> = { en: 'en-GB', zh: 'zh-Hans', pt: 'pt-BR' };

/** The variety of a language that its catalogue is written in. */
export const varietyOf = (language: string): string => VARIETIES[language] ?? language;

/** The locale for numbers and dates: a language in the first region that the browser names for it. */
export function regionalLocale(language: string, preferred: readonly string[]): string {
  // Not `Intl.Locale`, which throws on what some systems report, such as en-US@posix.
  const withRegion = new RegExp(`^${language}(?:-[a-z]{4})?-([a-z]{2}|\\d{3})\\b`, 'i');
  const region = preferred.map((tag) => withRegion.exec(tag)?.[1]).find(Boolean);
  return new Intl.Locale(varietyOf(language), { region }).toString();
}

/** Most numbers need no separator, and a board words hundreds of them in a move. */
export const numeral = (value: number | bigint): string =>
  value < 1000 ? String(value) : value.toLocaleString(i18n.locales);

/** A list with "and" or "or". The Chinese catalogue has a space between a word and a digit or letter. */
export const listed = (
  items: readonly string[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string =>
  new Intl.ListFormat(varietyOf(i18n.locale), { type })
    .format(items)
    .replace(/(?<=\w)(?=[和或])|(?<=[和或])(?=\w)/g, ' ');

const SEPARATORS = {
  items: { latin: ', ', chinese: '、' },
  clauses: { latin: ', ', chinese: '，' },
  lists: { latin: '; ', chinese: '；' },
};

/** A list with punctuation alone. `Intl` has none: its list of units runs 3 and 2 together in Chinese. */
export const separated = (parts: readonly string[], kind: keyof typeof SEPARATORS = 'items'): string =>
  parts.join(SEPARATORS[kind][i18n.locale === 'zh' ? 'chinese' : 'latin']);

/** Not `dateStyle: 'medium'`, which in German is all digits beside dates that name their month. */
const SHORT_DATE: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short', year: 'numeric' };

const dateFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(i18n.locales, { ...options, timeZone: 'UTC' });

export const formatDay = (day: Day, options: Intl.DateTimeFormatOptions = SHORT_DATE): string =>
  dateFormat(options).format(new Date(day));

export const formatDayRange = (first: Day, last: Day): string =>
  dateFormat(SHORT_DATE).formatRange(new Date(first), new Date(last));

/** In the reader's own time zone. */
export const formatMoment = (milliseconds: number): string =>
  new Date(milliseconds).toLocaleString(i18n.locales, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

export const clockFace = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

const LONGEST_QUOTE = 40;

/** A user's text for a message: cut short, with nothing that a terminal would obey or Lingui take for an escape. */
export function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `“${short.replace(/\p{C}/gu, ' ').replace(/\\(?=[ux][\da-fA-F]{2})/g, '＼')}”`;
}

/** Whole sentences in a row. What goes between them is for the language to say. */
export const inOneLine = (...sentences: readonly (string | false | undefined)[]): string =>
  sentences
    .filter((sentence) => typeof sentence === 'string')
    .reduce((first, second) =>
      t({ message: `${first} ${second}`, comment: 'Two whole sentences, one after the other' }),
    );

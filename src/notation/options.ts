// A link's options, such as its title and language. They are no part of a puzzle.
import type { Dare } from '../core/dare';
import { DIFFICULTIES } from '../core/engine';
import { itemsOf, readNumber, type BadNumber } from '../core/fields';
import type { Fields, Problem } from '../core/puzzle';
import { fail, ok, type Result } from '../core/result';
import { cleanText, decoded, encoded } from './escapes';

export const LANGUAGES = ['en', 'zh', 'es', 'pt', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own language, so that it can be found from any other. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  zh: '简体中文',
  es: 'Español',
  pt: 'Português',
  de: 'Deutsch',
};

const CHOICES = {
  unit: ['gallons', 'litres'],
  lang: LANGUAGES,
  help: ['no', 'yes'],
  view: ['map', 'search', 'recursion', 'steps'],
  embed: ['yes', 'no'],
  search: ['breadth', 'depth', 'deepening', 'uniform', 'greedy', 'astar'],
  cost: ['moves', 'poured'],
  endless: DIFFICULTIES,
} as const;

export type LinkOptions = {
  readonly title?: string;
  readonly beat?: Dare;
  readonly step?: number;
  /** How many tubes stand in each row. */
  readonly rows?: readonly number[];
  /** How colours are drawn: each a letter, and six hexadecimal digits. */
  readonly colours?: readonly string[];
} & {
  readonly [K in keyof typeof CHOICES]?: (typeof CHOICES)[K][number];
};

export const OPTION_KEYS: readonly string[] = [
  'title',
  'beat',
  'step',
  'rows',
  'colours',
  ...Object.keys(CHOICES),
];

/** They say where the search lesson opens, and so imply `view=search`. */
const SEARCH_KEYS = ['search', 'cost', 'step'];

const DARE = /^([1-9]\d{0,29})(?:\s*,\s*(?:(\d{1,5})|(helped)))?$/i;

const ROWS = /^[1-9]\d?(?:\s*,\s*[1-9]\d?){0,5}$/;

const COLOURS = /^[a-z][\da-f]{6}(?:\s*,\s*[a-z][\da-f]{6}){0,19}$/i;

export const readColours = (text = ''): string[] | undefined =>
  COLOURS.test(text) ? itemsOf(text).map((item) => item[0].toUpperCase() + item.slice(1)) : undefined;

const LONGEST_TITLE = 80;
const LAST_STEP = 1_000_000;

export type OptionProblem = Problem &
  (
    | { readonly is: 'beat' | 'rows' | 'colours'; readonly text: string }
    | { readonly is: 'title-too-long'; readonly most: number }
    | ({ readonly is: 'step' } & BadNumber)
    | {
        readonly is: 'option-value';
        readonly field: string;
        readonly text: string;
        readonly choices: readonly string[];
      }
  );

/** An address bar turns typed spaces into `%20`. A title's own `=` is encoded, so the next key is plain to see. */
const TITLE = /(^|[#&\s]|&amp;|%20)title=((?:(?!(?:\s|%20)[a-z]+=)[^&])*)/i;

/** A title may hold any character, so it comes out before the rest is decoded and split. */
export function takeTitle(link: string): { readonly rest: string; readonly title?: string } {
  // Where even the equals signs are encoded, the title has been encoded twice.
  const text = /title%3D/i.test(link) && !link.includes('=') ? decoded(link) : link;
  const start = /^[^=]*[/?]/.test(text) ? Math.max(0, text.indexOf('#')) : 0;
  const match = TITLE.exec(text.slice(start));
  if (!match) return { rest: link };
  const title = cleanText(match[2]);
  return { rest: text.slice(0, start) + text.slice(start).replace(TITLE, '$1'), title };
}

/** Gives nothing where the link has none. */
export function readOptions(fields: Fields): Result<LinkOptions | undefined, OptionProblem> {
  const { title } = fields;
  if (title && Array.from(title).length > LONGEST_TITLE)
    return fail({ is: 'title-too-long', field: 'title', most: LONGEST_TITLE });
  const entries: [string, string | number | Dare | number[] | string[]][] = title ? [['title', title]] : [];
  if (fields.beat !== undefined) {
    const [, moves, seconds, helped] = DARE.exec(fields.beat) ?? [];
    if (!moves) return fail({ is: 'beat', field: 'beat', text: fields.beat });
    entries.push([
      'beat',
      {
        moves: BigInt(moves),
        seconds: seconds ? Number(seconds) : undefined,
        isHelped: helped ? true : undefined,
      },
    ]);
  }
  if (fields.rows !== undefined) {
    if (!ROWS.test(fields.rows)) return fail({ is: 'rows', field: 'rows', text: fields.rows });
    entries.push(['rows', fields.rows.split(',').map(Number)]);
  }
  if (fields.colours !== undefined) {
    const colours = readColours(fields.colours);
    if (!colours) return fail({ is: 'colours', field: 'colours', text: fields.colours });
    entries.push(['colours', colours]);
  }
  for (const [field, choices] of Object.entries<readonly string[]>(CHOICES)) {
    const text = fields[field]?.toLowerCase().replace('liters', 'litres');
    if (text === undefined) continue;
    if (!choices.includes(text)) return fail({ is: 'option-value', field, text, choices });
    entries.push([field, text]);
  }
  if (fields.step !== undefined) {
    const step = readNumber(fields.step, 0, LAST_STEP, { is: 'step', field: 'step' });
    if (!step.ok) return step;
    entries.push(['step', step.value]);
  }
  if (!fields.view && SEARCH_KEYS.some((key) => fields[key])) entries.push(['view', 'search']);
  return ok(entries.length > 0 ? Object.fromEntries(entries) : undefined);
}

export const writeDare = ({ moves, seconds, isHelped }: Dare): string =>
  [moves, isHelped ? 'helped' : seconds].filter((part) => part !== undefined).join();

function writeValue(value: NonNullable<LinkOptions[keyof LinkOptions]>): string {
  if (typeof value !== 'object') return encoded(String(value));
  return 'moves' in value ? writeDare(value) : value.join();
}

export const writeOptions = (options: LinkOptions = {}): string =>
  Object.entries(options)
    .filter(([key]) => options.view === 'search' || !SEARCH_KEYS.includes(key))
    .map(([key, value]) => (value ? ` ${key}=${writeValue(value)}` : ''))
    .join('');

import type { Fields, Problem } from './puzzle';
import { fail, ok, type Result } from './result';

const PADDING = /[\s&,;"'“”‘’<>()]/;
/** Every word matches, key or not. A pattern that needed the `=` would take quadratic time on a long word. */
const WORD = /([a-z]+)(\s*=)?/gi;
/** After a number or a move, and before the next. */
const SPACE_BETWEEN_ITEMS = /(\d|\b[a-z]{2})\s+(?=([a-z] ?)?\d|[a-z]{2}\b)/gi;

/** A pattern anchored at the end would take quadratic time on a long run of padding. */
function trimmed(text: string): string {
  let first = 0;
  let end = text.length;
  while (first < end && PADDING.test(text[first])) first++;
  while (end > first && (PADDING.test(text[end - 1]) || text[end - 1] === '.')) end--;
  return text.slice(first, end);
}

/** Undoes what keyboards, chat apps and address bars do to notation, and takes a link down to its notation. */
export function plainText(text: string): string {
  const decoded = text
    .replace(/(?:%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`text=${escapes}`).get('text') ?? escapes)
    .normalize('NFKC')
    .replace(/[\u200b\ufeff]/g, '')
    .replaceAll('、', ',')
    .replaceAll('&amp;', '&');
  return trimmed(decoded.slice(decoded.indexOf('#') + 1));
}

export type FieldsProblem =
  | { readonly is: 'not-pairs' | 'key-without-value'; readonly text: string }
  | { readonly is: 'key-twice'; readonly field: string };

export function splitFields(text: string): Result<Fields, FieldsProblem> {
  const keys = [...text.matchAll(WORD)].filter(([, , sign]) => sign);
  const stray = trimmed(text.slice(0, keys[0]?.index));
  if (stray) return fail({ is: 'not-pairs', text: stray });
  // PowerShell turns every comma into a space. But 1 000 is one number, and so may 1 500 be where commas remain.
  const spacedThousands = text.includes(',') ? /\d\s\d{3}\b/ : /\d\s0\d\d\b/;
  const fields = new Map<string, string>();
  for (const [order, match] of keys.entries()) {
    const key = match[1].toLowerCase();
    if (fields.has(key)) return fail({ is: 'key-twice', field: key });
    const written = text.slice(match.index + match[0].length, keys[order + 1]?.index);
    const [value, unfinished] = trimmed(written).split('&');
    if (unfinished) return fail({ is: 'key-without-value', text: unfinished });
    fields.set(key, spacedThousands.test(value) ? value : value.replace(SPACE_BETWEEN_ITEMS, '$1,'));
  }
  return ok(Object.fromEntries(fields));
}

/** A change to `undefined` removes the field. */
export const withChanges = (fields: Fields, changes: Fields): Fields =>
  Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== undefined));

export const itemsOf = (value: string): string[] => value.split(',').map((item) => item.trim());

/** Text that is no whole number in its range. It is empty where the number is missing. */
export interface BadNumber {
  readonly text: string;
  readonly least: number;
  readonly most: number;
}

/** `about` says which number this is, and becomes part of the problem. */
export function readNumber<const About extends Problem>(
  digits: string,
  least: number,
  most: number,
  about: About,
): Result<number, About & BadNumber> {
  const text = digits.trim();
  const value = Number(text);
  return /^\d+$/.test(text) && value >= least && value <= most
    ? ok(value)
    : fail({ ...about, text, least, most });
}

export const errorsOf = <F>(...results: readonly Result<unknown, F | readonly F[]>[]): F[] =>
  results.flatMap((result) => (result.ok ? [] : result.error));

/** Every value, or else every error. */
export function allOf<T, F>(results: readonly Result<T, F>[]): Result<T[], F[]> {
  const values: T[] = [];
  const errors: F[] = [];
  for (const result of results) {
    if (result.ok) values.push(result.value);
    else errors.push(result.error);
  }
  return errors.length > 0 ? fail(errors) : ok(values);
}

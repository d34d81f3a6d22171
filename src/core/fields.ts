import type { Fields } from './puzzle';
import { fail, ok, type Result } from './result';
import { numeral, quoted } from './words';

const PADDING = /[\s&,;"'“”‘’<>()]/;
const KEY = /(?<![a-z])([a-z]+)\s*=/i;

/** A pattern anchored at the end would take quadratic time on a long run of padding. */
function trimmed(text: string): string {
  let [first, end] = [0, text.length];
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

export function splitFields(text: string): Result<Fields> {
  const [stray, ...parts] = text.split(KEY);
  if (trimmed(stray))
    return fail(`Expected key=value pairs, as in jugs=3,5 goal=4, but found ${quoted(trimmed(stray))}.`);
  const fields = new Map<string, string>();
  for (let index = 0; index < parts.length; index += 2) {
    const key = parts[index].toLowerCase();
    if (fields.has(key)) return fail(`The key ${quoted(key)} is given twice.`, key);
    const [value, unfinished] = trimmed(parts[index + 1]).split('&');
    if (unfinished) return fail(`The key ${quoted(unfinished)} is missing its “=” and value.`);
    fields.set(key, value);
  }
  return ok(Object.fromEntries(fields));
}

export const itemsOf = (value: string): string[] => value.split(',').map((item) => item.trim());

interface NumberRule {
  /** Starts the sentence that says what is wrong. */
  readonly name: string;
  readonly least: number;
  readonly most: number;
  readonly field: string;
  readonly item?: number;
}

export function readNumber(text: string, { name, least, most, field, item }: NumberRule): Result<number> {
  const digits = text.trim();
  if (!digits) return fail(`${name} is missing.`, field, item);
  const value = Number(digits);
  if (/^\d+$/.test(digits) && value >= least && value <= most) return ok(value);
  const range = `${numeral(least)} to ${numeral(most)}`;
  return fail(`${name} must be a whole number from ${range}, not ${quoted(digits)}.`, field, item);
}

/** Reads every item, or fails at the first bad one. */
export function readEach<T>(
  items: readonly string[],
  read: (text: string, item: number) => Result<T>,
): Result<T[]> {
  const values: T[] = [];
  for (const text of items) {
    const result = read(text, values.length);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

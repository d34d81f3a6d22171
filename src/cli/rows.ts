// A report as a line of `check`'s output. File names and quoted text stay text in a terminal and in a spreadsheet.
import { stringify, type Options } from 'csv-stringify/sync';
import type { Report } from '../library/types';
import { numeral } from '../locales/format';
import { atLine, describeSkipped } from '../reader/describe';

export type Format = 'table' | 'json' | 'csv';

export const COLUMNS = ['verdict', 'count', 'par', 'line', 'reason', 'reading', 'link', 'skipped'] as const;

/** Excel takes a file as UTF-8 only if it begins with a byte-order mark. */
export const CSV_HEADER = stringify([['file', ...COLUMNS]], { bom: true, eof: false });

/** Control characters, and those that turn or break a line, as JSON writes them. */
export const escaped = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const CSV: Options = {
  eof: false,
  // Where a comma is the decimal mark, spreadsheets split cells at semicolons.
  quoted_match: ';',
  // A dash alone stands for stdin, and is no formula.
  cast: { string: (value) => ({ value: escaped(value), escape_formulas: value !== '-' }) },
};

export const jsonLine = (fields: object): string =>
  escaped(
    JSON.stringify(fields, (_key, value: unknown) => (typeof value === 'bigint' ? String(value) : value)),
  );

export function describeReport({
  count,
  par,
  line,
  reason,
  reading,
  skipped,
}: Omit<Report, 'verdict'>): string {
  const moves = count === undefined ? '' : `${numeral(count)} ${count === 1n ? 'move' : 'moves'}`;
  return [
    moves && (par === undefined ? `${moves}.` : `${moves}, par ${numeral(par)}.`),
    reason && atLine(line, reason),
    reading && `Read with ${reading}.`,
    skipped && describeSkipped(skipped),
  ]
    .filter(Boolean)
    .join(' ');
}

/** `width` is that of the table's longest file name. */
export function rowOf(file: string, report: Report, format: Format, width: number): string {
  if (format === 'csv') return stringify([[file, ...COLUMNS.map((column) => report[column])]], CSV);
  if (format === 'json') return jsonLine({ file, ...report, status: undefined });
  const cells = [
    escaped(file).padEnd(width),
    report.verdict.padEnd('unreadable'.length),
    describeReport(report),
    report.link,
  ];
  return cells.filter(Boolean).join('  ');
}

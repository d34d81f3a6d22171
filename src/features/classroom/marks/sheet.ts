// What the table of marks says, on the screen and in a spreadsheet.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { numeral } from '../../../locales/format';
import { sharedName } from '../../../marking/describe';
import { isRight, type Mark, type MarkedPupil } from '../../../marking/marks';
import { describePlace, type Unread } from '../../../marking/search';

export function describeMark({ verdict, saysImpossible }: Mark): string {
  if (verdict === 'missing') return t`Not tried`;
  if (verdict === 'ambiguous') return saysImpossible ? t`Claim not checked` : t`Solved, par unknown`;
  if (saysImpossible) return verdict === 'shortest' ? t`Right claim` : t`Wrong claim`;
  if (verdict === 'shortest') return t`At par`;
  if (verdict === 'longer') return t`Over par`;
  return verdict === 'unsolved' ? t`Not finished` : t`Illegal move`;
}

export const rightAnswers = ({ marks }: MarkedPupil): number => marks.filter(isRight).length;

/** Lower is better. */
function rankOf(mark: Mark): number {
  const { verdict, count = 0n, par = 0n, isHelped } = mark;
  const rank = isRight(mark) ? Number(count - par) : verdict === 'missing' ? 2e9 : 1e9;
  return rank + (isHelped ? 0.5 : 0);
}

/** A number is a puzzle's, from 0. */
export type Column = 'name' | 'right' | number;

export interface Order {
  readonly by: Column;
  readonly isReversed: boolean;
}

export function sorted(pupils: readonly MarkedPupil[], { by, isReversed }: Order): MarkedPupil[] {
  const { compare } = new Intl.Collator(i18n.locale, { numeric: true });
  const keyOf = (pupil: MarkedPupil): number =>
    by === 'name' ? 0 : by === 'right' ? -rightAnswers(pupil) : rankOf(pupil.marks[by]);
  return pupils.toSorted((a, b) => (isReversed ? -1 : 1) * (keyOf(a) - keyOf(b) || compare(a.name, b.name)));
}

export const whereIs = (unread: Unread): string =>
  [describePlace(unread), unread.line && t`Line ${{ line: numeral(unread.line) }}`]
    .filter(Boolean)
    .join(' · ');

export type Separator = ',' | ';';

/** Excel goes by the computer's region, which a page cannot see. The browser's language is only a first guess. */
export const likelySeparator = (locale: string): Separator =>
  (0.5).toLocaleString(locale).includes(',') ? ';' : ',';

export const fileNameOf = (title: string): string =>
  `${title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('-') ?? t`Marks`}.csv`;

const digitOf = (flag: boolean | undefined): number | '' => (flag === undefined ? '' : Number(flag));

const remarkOn = ({ sharesName, earlier }: MarkedPupil): string =>
  [sharesName && sharedName(), earlier.length > 0 && t`Handed in more than once. The latest counts.`]
    .filter(Boolean)
    .join(' ');

/** Numbers have columns of their own, since a spreadsheet would take 6/6 for a date. */
export function csvOf(
  pupils: readonly MarkedPupil[],
  unread: readonly Unread[],
  separator: Separator,
): string {
  const { puzzles } = pupils[0].setup.assignment;
  const headings = puzzles.flatMap(({ puzzle }, index) =>
    [puzzle.notation, t`Moves`, t`Par`, t`Says help was taken`].map((heading) => `${index + 1}: ${heading}`),
  );
  // The clocks come last, so that the other columns are in the same places with or without them.
  const timed = [...puzzles.keys()].filter((index) =>
    pupils.some(({ setup, marks }) => setup.assignment.puzzles[index].seconds ?? marks[index].ranOutOfTime),
  );
  const clocks = timed.map((index) => `${index + 1}: ${t`Out of time`}`);
  const rows = pupils.map((pupil) => [
    pupil.name,
    rightAnswers(pupil),
    ...pupil.marks.flatMap((mark) => [describeMark(mark), mark.count, mark.par, digitOf(mark.isHelped)]),
    remarkOn(pupil),
    ...timed.map((index) => digitOf(pupil.marks[index].ranOutOfTime)),
  ]);
  const unmarked = unread.map((each) => [
    each.name,
    '',
    ...headings.map(() => ''),
    `${each.reason} (${whereIs(each)})`,
    ...clocks.map(() => ''),
  ]);
  return stringify([[t`Name`, t`Right answers`, ...headings, t`Remark`, ...clocks], ...rows, ...unmarked], {
    // Excel takes a file as UTF-8 only with this mark.
    bom: true,
    delimiter: separator,
    quoted_match: /[,;]/,
    record_delimiter: 'windows',
    escape_formulas: true,
  });
}

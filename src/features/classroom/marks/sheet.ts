// What the table of marks says, on the screen and in a spreadsheet.
import { t } from '@lingui/core/macro';
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Unread } from '../../../marking/collect';
import { isRight, sharedName, type Mark, type MarkedPupil } from '../../../marking/marks';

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
export function rankOf(mark: Mark): number {
  const { verdict, count = 0n, par = 0n, isHelped } = mark;
  const rank = isRight(mark) ? Number(count - par) : verdict === 'missing' ? 2e9 : 1e9;
  return rank + (isHelped ? 0.5 : 0);
}

/** Numbers have columns of their own, since a spreadsheet would take 6/6 for a date. */
export function csvOf(pupils: readonly MarkedPupil[], unread: readonly Unread[], locale: string): string {
  const headings = pupils[0].setup.assignment.puzzles.flatMap(({ puzzle }, index) =>
    [puzzle.notation, t`Moves`, t`Par`, t`Says help was taken`].map((heading) => `${index + 1}: ${heading}`),
  );
  const rows = pupils.map((pupil) => [
    pupil.name,
    rightAnswers(pupil),
    ...pupil.marks.flatMap((mark) => [
      describeMark(mark),
      mark.count,
      mark.par,
      mark.isHelped === undefined ? '' : Number(mark.isHelped),
    ]),
    pupil.sharesName ? sharedName() : '',
  ]);
  const unmarked = unread.map(({ name, reason }) => [name, '', ...headings.map(() => ''), reason]);
  return stringify([[t`Name`, t`Right answers`, ...headings, t`Remark`], ...rows, ...unmarked], {
    // Excel takes a file as UTF-8 only with this mark, and splits at semicolons where the comma is the decimal mark.
    bom: true,
    delimiter: (0.5).toLocaleString(locale).includes(',') ? ';' : ',',
    quoted_match: /[,;]/,
    record_delimiter: 'windows',
    escape_formulas: true,
  });
}

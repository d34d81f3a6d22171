import { t } from '@lingui/core/macro';
import { numeral, quoted } from '../../locales/format';
import { readNotation, type Link } from '../../notation/notation';
import { describeProblem } from '../../notation/problems';

export const MOST_PUZZLES = 30;

export interface PastedList {
  readonly links: readonly Link[];
  readonly problems: readonly string[];
}

/** One puzzle or link a line. Blank lines count towards a line's number, and for nothing else. */
export function readList(text: string): PastedList {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line);
  if (lines.length > MOST_PUZZLES) {
    const tooMany = t`A worksheet takes up to ${{ most: MOST_PUZZLES }} puzzles, and this list has ${{ count: numeral(lines.length) }}.`;
    return { links: [], problems: [tooMany] };
  }
  const links: Link[] = [];
  const problems: string[] = [];
  for (const { line, number } of lines) {
    const link = readNotation(line);
    if (link.ok) links.push(link.value);
    else
      problems.push(
        t`Line ${{ number: numeral(number) }}, ${{ text: quoted(line) }}, is left out. ${{ reason: describeProblem(link.fault) }}`,
      );
  }
  return { links, problems };
}

import { t } from '@lingui/core/macro';
import { numeral, quoted } from '../../../locales/format';
import { MOST_PUZZLES } from '../../../notation/assignment';
import { readNotation, type Link } from '../../../notation/notation';
import { describeProblem } from '../../../notation/problems';

export interface PastedList {
  readonly links: readonly Link[];
  readonly problems: readonly string[];
}

const tooMany = (count: number): PastedList => ({
  links: [],
  problems: [
    t`A list may have up to ${{ most: MOST_PUZZLES }} puzzles, and this one has ${{ count: numeral(count) }}.`,
  ],
});

/** An assignment's link stands for all its puzzles. */
const linksIn = (link: Link): Link[] =>
  link.puzzle && link.assignment
    ? link.assignment.puzzles.map((each) => ({ ...each, options: { unit: link.options?.unit } }))
    : [link];

/** One puzzle or link a line. Blank lines count towards a line's number, and for nothing else. */
export function readList(text: string): PastedList {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line);
  if (lines.length > MOST_PUZZLES) return tooMany(lines.length);
  const links: Link[] = [];
  const problems: string[] = [];
  for (const { line, number } of lines) {
    const link = readNotation(line);
    if (link.ok) links.push(...linksIn(link.value));
    else
      problems.push(
        t`Line ${{ number: numeral(number) }}, ${{ text: quoted(line) }}, is left out. ${{ reason: describeProblem(link.error) }}`,
      );
  }
  return links.length > MOST_PUZZLES ? tooMany(links.length) : { links, problems };
}

import { plural, t } from '@lingui/core/macro';
import { letterOf } from '../../../core/puzzle';
import { inOneLine, listed } from '../../../locales/format';
import { nameOf } from '../colours';
import type { Count, TubeProblem } from '../notation';

/** A longer list would say less than the counts on the colours do. */
const MOST_NAMED = 3;

const named = (counts: readonly Count[]): string =>
  listed(
    counts.map(
      (each) => t`${{ count: Math.abs(each.count - each.whole) }} × ${{ colour: nameOf(each.colour) }}`,
    ),
  );

function describeCounts(odd: readonly Count[]): string {
  const short = odd.filter(({ count, whole }) => count < whole);
  const over = odd.filter(({ count, whole }) => count > whole);
  const colours = short.length;
  return inOneLine(
    over.length > 0 && t`Too many: ${{ units: named(over) }}.`,
    colours > MOST_NAMED
      ? plural(colours, { one: '# colour is not complete yet.', other: '# colours are not complete yet.' })
      : colours > 0 && t`Still missing: ${{ units: named(short) }}.`,
  );
}

/** What the tubes in the editor still need. */
export function describeInForm(problem: TubeProblem): string | undefined {
  const tube = letterOf(problem.item ?? 0);
  if (problem.is === 'too-few-colours') return t`Paint at least two colours.`;
  if (problem.is === 'gap') return t`Tube ${tube} has a gap. Tap it, and then its colour.`;
  if (problem.is === 'hidden-top') return t`Tube ${tube} needs a colour on top.`;
  return 'odd' in problem ? describeCounts(problem.odd) : undefined;
}

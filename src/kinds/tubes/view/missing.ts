import { plural, t } from '@lingui/core/macro';
import { inOneLine, listed } from '../../../locales/format';
import { nameOf } from '../colours';
import type { Count, TubeProblem } from '../notation';

/** A longer list would say less than the counts on the colours do. */
const MOST_NAMED = 3;

/** What the tubes in the editor still need. */
export function describeInForm(problem: TubeProblem): string | undefined {
  if (problem.is === 'too-few-colours') return t`Paint at least two colours.`;
  if (problem.is !== 'unequal') return undefined;
  const { odd, depth } = problem;
  const gapOf = ({ count }: Count): number => Math.abs(count - depth);
  const named = (counts: readonly Count[]): string =>
    listed(counts.map((each) => t`${{ count: gapOf(each) }} × ${{ colour: nameOf(each.colour) }}`));
  const [short, over] = [odd.filter(({ count }) => count < depth), odd.filter(({ count }) => count > depth)];
  const colours = short.length;
  return inOneLine(
    over.length > 0 && t`Too many: ${{ units: named(over) }}.`,
    colours > MOST_NAMED
      ? plural(colours, { one: '# colour is not complete yet.', other: '# colours are not complete yet.' })
      : colours > 0 && t`Still missing: ${{ units: named(short) }}.`,
  );
}

// On a long way a reason leaves out what the move does, which its name says. It tells the use, and where that leads.
import { t } from '@lingui/core/macro';
import { letterOf } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import { amountsOf, type JugPuzzle } from '../rules';
import { isMeasuring, type Reason } from './explain';

/** An amount this large leaves no room for a second sentence. */
export const LARGE = 1000;

/** One sentence that stands alone, and the last amount that it names. */
function describeUse({ held, purpose }: Reason): [sentence: string, named: number] | undefined {
  const jug = letterOf('jug' in purpose ? purpose.jug : held.jug);
  const amount = numeral(held.amount);
  const other = 'other' in purpose && purpose.other !== undefined ? letterOf(purpose.other) : '';
  const [poured, left, had] =
    'poured' in purpose ? [purpose.poured, purpose.left, purpose.poured + purpose.left].map(numeral) : [];
  switch (purpose.is) {
    case 'pour-off':
      return [t`${jug} will have ${amount}, and pouring off ${poured} will leave ${left}.`, purpose.left];
    case 'pour-off-later':
      return [t`Later ${jug} will take ${poured} from this ${amount}, leaving ${left}.`, purpose.left];
    case 'room':
      return purpose.isThere
        ? [t`${jug} will have room for just ${poured}, to turn ${had} into ${left}.`, purpose.left]
        : [t`Once in ${jug}, this ${amount} will leave room for just ${poured}.`, 0];
    case 'sum': {
      const added = numeral(purpose.added);
      const made = numeral(purpose.made);
      return [
        other
          ? t`This ${amount} and the ${added} in ${other} will make ${made}.`
          : t`${jug} will have ${amount}, and adding ${added} will make ${made}.`,
        purpose.made,
      ];
    }
    case 'free-to-keep': {
      const kept = numeral(purpose.amount);
      return [
        other
          ? t`That frees ${jug} to keep the ${{ amount: kept }} from ${other}.`
          : t`That frees ${jug} to keep ${{ amount: kept }} later.`,
        purpose.amount,
      ];
    }
    case 'free-to-measure':
      return [
        other
          ? t`That frees ${jug} to take ${poured} from ${other}, leaving ${left}.`
          : t`That frees ${jug} to take ${poured} from ${had} later, leaving ${left}.`,
        purpose.left,
      ];
    default:
      return undefined;
  }
}

/** Where the goal has several amounts, the one that the move serves. Otherwise the next amount on the way. */
function describeLead(
  { goal }: JugPuzzle,
  { amounts, end }: Reason['consequences'],
  named: number,
): string[] {
  const further = amounts.filter(({ amount }) => amount !== named);
  if (further.length > 0) {
    const aim = end && amountsOf(goal).length > 1 ? amounts[amounts.length - 1] : further[0];
    return [t`It is a step towards ${{ amount: numeral(aim.amount) }} in ${{ jug: letterOf(aim.jug) }}.`];
  }
  const amount = numeral(named);
  if (!end) return [];
  if (end.is === 'surplus') return [t`That ${amount} has to be tipped out.`];
  if (end.is !== 'wanted') return [t`That ${amount} is part of the total.`];
  return goal.type === 'named' && goal.wanted.length > 1
    ? [t`The goal wants that ${amount} in ${{ jug: letterOf(end.jug) }}.`]
    : [t`The goal wants that ${amount}.`];
}

export function describeOnTheWay(puzzle: JugPuzzle, reason: Reason): string[] | undefined {
  // Where all leads to one amount, how a pour measures is worth more than where it leads.
  if (isMeasuring(reason.effect) && amountsOf(puzzle.goal).length === 1) return undefined;
  const use = describeUse(reason);
  if (!use) return undefined;
  const [sentence, named] = use;
  return named < LARGE ? [sentence, ...describeLead(puzzle, reason.consequences, named)] : [sentence];
}

import { plural, t } from '@lingui/core/macro';
import { letterOf, type Unit, type Words } from '../../core/puzzle';
import { listed, numeral, separated } from '../../locales/format';
import { DRAIN, TAP, type JugPuzzle, type JugRefusal, type Wanted } from './puzzle';

const volumeOf = (amount: number, unit: Unit): string =>
  unit === 'gallons'
    ? plural(amount, { one: '# gallon', other: '# gallons' })
    : plural(amount, { one: '# litre', other: '# litres' });

/** "4 gallons in B and 5 in C": with a unit, the first amount has it. */
export const listWanted = (wanted: readonly Wanted[], unit?: Unit): string =>
  listed(
    wanted.map(
      ({ jug, amount }, index) =>
        t`${{ amount: unit && index === 0 ? volumeOf(amount, unit) : numeral(amount) }} in ${{ jug: letterOf(jug) }}`,
    ),
  );

function describeGoal({ goal, capacities }: JugPuzzle, unit: Unit): string {
  if (goal.type === 'listed') {
    const [first, ...others] = goal.amounts;
    const volume = volumeOf(first, unit);
    return others.every((amount) => amount === first)
      ? t`Get ${volume} each in ${{ count: goal.amounts.length }} of the jugs.`
      : t`Get ${{ amounts: listed([volume, ...others.map(numeral)]) }}, each in a jug of its own.`;
  }
  if (goal.type === 'named') {
    const [first, ...others] = goal.wanted;
    const [volume, jugs] = [
      volumeOf(first.amount, unit),
      listed(goal.wanted.map(({ jug }) => letterOf(jug))),
    ];
    if (others.length === 0) return t`Get exactly ${volume} in jug ${{ jug: jugs }}.`;
    return others.every(({ amount }) => amount === first.amount)
      ? t`Get ${volume} each in ${jugs}.`
      : t`Get ${{ amounts: listWanted(goal.wanted, unit) }}.`;
  }
  const volume = volumeOf(goal.amount, unit);
  if (capacities.length === 1) return t`Get exactly ${volume} in the jug.`;
  if (goal.type === 'total') return t`Get exactly ${volume} in the jugs together.`;
  return capacities.length === 2
    ? t`Get exactly ${volume} in either jug.`
    : t`Get exactly ${volume} in any jug.`;
}

function describeRefusal(refusal: JugRefusal): string {
  const jug = 'jug' in refusal ? letterOf(refusal.jug) : '';
  switch (refusal.is) {
    case 'not-two-letters':
      return t`A move needs two letters, from and to.`;
    case 'needs-a-jug':
      return t`A move needs a jug.`;
    case 'into-itself':
      return t`A jug cannot be poured into itself.`;
    case 'only-pouring':
      return t`This puzzle has no tap or drain: you can only pour.`;
    case 'no-tap':
      return t`This puzzle has no tap: you can pour and empty, but not fill.`;
    case 'no-drain':
      return t`This puzzle has no drain: you can fill and pour, but not empty.`;
    case 'no-source':
      return t`There is no jug ${{ jug: refusal.letter }} to pour from.`;
    case 'no-target':
      return t`There is no jug ${{ jug: refusal.letter }} to pour into.`;
    case 'full':
      return t`${jug} is already full.`;
    case 'empty':
      return t`${jug} is already empty.`;
    case 'nothing-to-pour':
      return t`${jug} is empty: nothing to pour.`;
  }
}

export const jugsWords: Words<JugPuzzle> = {
  goal: describeGoal,
  move(_before, [from, to]) {
    if (from === TAP) return t`Fill ${{ jug: to }}`;
    return to === DRAIN ? t`Empty ${{ jug: from }}` : t`Pour ${from} into ${to}`;
  },
  position: ({ capacities }, position) =>
    separated(
      position.map(
        (amount, jug) =>
          t`${{ jug: letterOf(jug) }} has ${{ amount: numeral(amount) }} of ${{ capacity: numeral(capacities[jug]) }}`,
      ),
      'clauses',
    ),
  refusal: describeRefusal,
};

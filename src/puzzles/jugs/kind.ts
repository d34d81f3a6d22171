import { letterOf, type Kind, type Unit } from '../../core/puzzle';
import { counted, listed, numeral } from '../../core/words';
import { readBareNumbers, readJugs } from './notation';
import { DRAIN, TAP, type JugPuzzle } from './puzzle';

const volume = (amount: number, unit: Unit): string => counted(amount, unit.slice(0, -1));

function describeGoal({ goal, capacities }: JugPuzzle, unit: Unit): string {
  if (goal.type !== 'named') {
    const anywhere = ['the jug', 'either jug'][capacities.length - 1] ?? 'any jug';
    const where = goal.type === 'total' && capacities.length > 1 ? 'the jugs together' : anywhere;
    return `Get exactly ${volume(goal.amount, unit)} in ${where}.`;
  }
  const [first, ...others] = goal.wanted;
  if (others.length === 0) return `Get exactly ${volume(first.amount, unit)} in jug ${letterOf(first.jug)}.`;
  if (others.every(({ amount }) => amount === first.amount)) {
    return `Get ${volume(first.amount, unit)} each in ${listed(goal.wanted.map(({ jug }) => letterOf(jug)))}.`;
  }
  const rest = others.map(({ jug, amount }) => `${numeral(amount)} in ${letterOf(jug)}`);
  return `Get ${listed([`${volume(first.amount, unit)} in ${letterOf(first.jug)}`, ...rest])}.`;
}

export const jugsKind: Kind<JugPuzzle> = {
  keys: ['goal', 'start', 'tap'],
  read: readJugs,
  readNumbers: readBareNumbers,
  describeGoal,
  describeMove(_before, [from, to]) {
    if (from === TAP) return `Fill ${to}`;
    return to === DRAIN ? `Empty ${from}` : `Pour ${from} into ${to}`;
  },
  describePosition: ({ capacities }, position) =>
    position
      .map((amount, jug) => `${letterOf(jug)} has ${numeral(amount)} of ${numeral(capacities[jug])}`)
      .join(', '),
};

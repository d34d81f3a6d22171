import { letterOf, type Position } from '../../core/puzzle';
import { listed, numeral } from '../../core/words';
import { sumOf, type Goal, type JugPuzzle } from './puzzle';

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const amountsOf = (goal: Goal): number[] =>
  goal.type === 'named' ? goal.wanted.map(({ amount }) => amount) : [goal.amount];

/** Why an unsolved position can never reach the goal, where that is plain without a search. */
export const findObstacle = (puzzle: JugPuzzle, from: Position): string | undefined =>
  tooSmall(puzzle) ?? wrongMultiple(puzzle, from) ?? tooLittleWater(puzzle, from) ?? noneEmptyOrFull(puzzle);

function tooSmall({ goal, capacities }: JugPuzzle): string | undefined {
  if (goal.type === 'named') {
    const overfull = goal.wanted.find(({ jug, amount }) => amount > capacities[jug]);
    if (!overfull) return undefined;
    const { jug, amount } = overfull;
    return `Jug ${letterOf(jug)} is not large enough: it holds ${numeral(capacities[jug])}, and the goal asks for ${numeral(amount)}.`;
  }
  const most = goal.type === 'any' ? Math.max(...capacities) : sumOf(capacities);
  if (goal.amount <= most) return undefined;
  return goal.type === 'any'
    ? `No jug is large enough for ${numeral(goal.amount)}: the largest holds ${numeral(most)}.`
    : `The jugs are not large enough for ${numeral(goal.amount)}: together they hold ${numeral(most)}.`;
}

function wrongMultiple({ goal, capacities, start }: JugPuzzle, from: Position): string | undefined {
  const ofJugs = capacities.reduce(gcd);
  const divisor = from.reduce(gcd, ofJugs);
  const stray = amountsOf(goal).find((amount) => amount % divisor !== 0);
  if (stray === undefined) return undefined;
  const water = divisor === ofJugs ? '' : `, starting from ${listed(from.map(numeral))},`;
  const every = start.every((amount) => amount % divisor === 0) ? 'Every' : 'From here, every';
  return `${every} amount you can make with ${listed(capacities.map(numeral))}${water} is a multiple of ${numeral(divisor)}, and ${numeral(stray)} is not.`;
}

function tooLittleWater({ goal, hasTap }: JugPuzzle, from: Position): string | undefined {
  if (hasTap) return undefined;
  const [needed, water] = [sumOf(amountsOf(goal)), sumOf(from)];
  if (needed <= water) return undefined;
  return `There is not enough water: the goal needs ${numeral(needed)}, the jugs have ${numeral(water)}, and there is no tap.`;
}

function noneEmptyOrFull({ goal, capacities }: JugPuzzle): string | undefined {
  const leavesAllPartFull =
    goal.type === 'named' &&
    goal.wanted.length === capacities.length &&
    goal.wanted.every(({ jug, amount }) => amount > 0 && amount < capacities[jug]);
  return leavesAllPartFull
    ? 'After any move some jug is empty or full, and in this goal none is.'
    : undefined;
}

// A lower bound on the moves from a position to the goal. docs/solvers.md has the argument.
import { sumOf, type Goal } from '../rules';

/** More moves than any search could find: the amount cannot be made at all. */
export const NEVER = 2 ** 26;

/** What a move counts for. Pours and the other moves can be bounded apart, and the bounds added. */
interface Prices {
  readonly pour: number;
  readonly other: number;
}

const ALL_MOVES: Prices = { pour: 1, other: 1 };
const POURS: Prices = { pour: 1, other: 0 };
const OTHER_MOVES: Prices = { pour: 0, other: 1 };

/** An amount that one of several groups of jugs must end up holding. A group has a bit for each of its jugs. */
interface Demand {
  readonly amount: number;
  readonly groups: readonly number[];
}

type Term = Demand & Prices;

/** The groups of `size` jugs, each of which holds at least `least`. */
function groupsOf(capacities: readonly number[], size: number, least: number): number[] {
  return Array.from({ length: 2 ** capacities.length }, (_, group) => group).filter((group) => {
    const members = capacities.filter((_, jug) => group & (1 << jug));
    return members.length === size && members.every((capacity) => capacity >= least);
  });
}

/** What the goal asks of single jugs, and of all those jugs together. */
function demandsOf(capacities: readonly number[], goal: Goal): { parts: Demand[]; whole: Demand } {
  const anywhere = (amount: number): Demand => ({ amount, groups: groupsOf(capacities, 1, amount) });
  switch (goal.type) {
    case 'any':
      return { parts: [], whole: anywhere(goal.amount) };
    case 'total':
      return { parts: [], whole: { amount: goal.amount, groups: [2 ** capacities.length - 1] } };
    case 'listed': {
      const groups = groupsOf(capacities, goal.amounts.length, Math.min(...goal.amounts));
      return { parts: goal.amounts.map(anywhere), whole: { amount: sumOf(goal.amounts), groups } };
    }
    case 'named': {
      const parts = goal.wanted.map(({ jug, amount }) => ({ amount, groups: [1 << jug] }));
      const amount = sumOf(parts.map((part) => part.amount));
      return { parts, whole: { amount, groups: [sumOf(parts.map(({ groups }) => groups[0]))] } };
    }
  }
}

/** Each inner list adds up to a lower bound. */
function boundsOf(capacities: readonly number[], goal: Goal): Term[][] {
  const { parts, whole } = demandsOf(capacities, goal);
  if (parts.length < 2) return [[{ ...whole, ...ALL_MOVES }]];
  return [
    [...parts.map((part) => ({ ...part, ...POURS })), { ...whole, ...OTHER_MOVES }],
    ...[whole, ...parts].map((demand) => [{ ...demand, ...ALL_MOVES }]),
  ];
}

/** For each amount up to `largest`, the fewest capacities that make it when added and subtracted. */
function countMultiples(capacities: readonly number[], largest: number): Int32Array {
  const steps = capacities.flatMap((capacity) => [capacity, -capacity]);
  const fewest = new Int32Array(largest + 1).fill(NEVER);
  const queue = new Int32Array(largest + 1);
  fewest[0] = 0;
  for (let done = 0, found = 1; done < found; done++) {
    for (const step of steps) {
      const amount = Math.abs(queue[done] + step);
      if (amount > largest || fewest[amount] !== NEVER) continue;
      fewest[amount] = fewest[queue[done]] + 1;
      queue[found++] = amount;
    }
  }
  return fewest;
}

/** Every way in which a run of jugs can open: what it adds to the amount, and at what price. */
class Openings {
  readonly amounts: Int32Array;
  readonly prices: Int32Array;
  count = 0;

  constructor(
    private readonly capacities: readonly number[],
    private readonly first: number,
    private readonly end: number,
  ) {
    this.amounts = new Int32Array(3 ** (end - first));
    this.prices = new Int32Array(this.amounts.length);
  }

  /**
   * A jug outside the group adds nothing, or is poured out, or is topped up by a pour.
   * One inside it keeps what it holds, or is emptied, or is filled.
   */
  list(position: Int32Array, group: number, { pour, other }: Prices): void {
    const { amounts, prices, capacities } = this;
    let count = 1;
    let kept = 0;
    for (let jug = this.first; jug < this.end; jug++) if (group & (1 << jug)) kept += position[jug];
    amounts[0] = kept;
    for (let jug = this.first; jug < this.end; jug++) {
      const isInside = (group & (1 << jug)) !== 0;
      const price = isInside ? other : pour;
      // Nothing is saved on a whole jug here, and the table has that already.
      if (price === pour + other && position[jug] % capacities[jug] === 0) continue;
      const out = isInside ? -position[jug] : position[jug];
      const into = isInside ? out + capacities[jug] : out - capacities[jug];
      for (let index = count - 1; index >= 0; index--) {
        if (out !== 0) {
          amounts[count] = amounts[index] + out;
          prices[count++] = prices[index] + price;
        }
        if (into !== 0) {
          amounts[count] = amounts[index] + into;
          prices[count++] = prices[index] + price;
        }
      }
    }
    this.count = count;
  }
}

/** What listing the openings costs, in look-ups. */
const LISTING_WORK = 50;

export class LowerBound {
  /** Look-ups made so far: a measure of time that is the same on every machine. */
  work = 0;
  private readonly bounds: readonly (readonly Term[])[];
  private readonly multiples: Int32Array;
  // Two short lists, paired in a bare loop, are quicker than one long one.
  private readonly left: Openings;
  private readonly right: Openings;

  constructor(capacities: readonly number[], goal: Goal) {
    this.bounds = boundsOf(capacities, goal);
    const largestAmount = Math.max(...this.bounds.flat().map(({ amount }) => amount));
    this.multiples = countMultiples(capacities, largestAmount + sumOf(capacities));
    const middle = capacities.length >> 1;
    this.left = new Openings(capacities, 0, middle);
    this.right = new Openings(capacities, middle, capacities.length);
  }

  /** No solution from here is shorter. It stops looking for a better bound once it has one above `enough`. */
  at(position: Int32Array, enough = NEVER): number {
    let best = 0;
    for (const terms of this.bounds) {
      let moves = 0;
      for (const term of terms) moves += this.cheapest(position, term);
      best = Math.max(best, Math.min(moves, NEVER));
      if (best > enough) break;
    }
    return best;
  }

  private cheapest(position: Int32Array, term: Term): number {
    const { left, right, multiples } = this;
    const { amounts, prices } = right;
    const perMultiple = term.pour + term.other;
    let least = NEVER;
    for (const group of term.groups) {
      left.list(position, group, term);
      right.list(position, group, term);
      const { count } = right;
      this.work += LISTING_WORK + left.count * count;
      for (let outer = 0; outer < left.count; outer++) {
        const missing = term.amount - left.amounts[outer];
        const paid = left.prices[outer];
        for (let inner = 0; inner < count; inner++) {
          const price = paid + prices[inner] + perMultiple * multiples[Math.abs(missing - amounts[inner])];
          if (price < least) least = price;
        }
      }
    }
    return least;
  }
}

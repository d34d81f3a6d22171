import {
  letterOf,
  lettersUpTo,
  movesAmong,
  placeOf,
  type Move,
  type Played,
  type Position,
  type Puzzle,
} from '../../core/puzzle';
import { fail, ok } from '../../core/result';
import { listedSolution, type Route, type Solution } from '../../core/solution';

export const MOST_JUGS = 8;
export const LARGEST_CAPACITY = 1_000_000;
export const TAP = 'T';
export const DRAIN = 'X';

/** In a route, place 0 is the tap or the drain and the jugs follow. A code has four bits for each end of a move. */
export const codeOf = (from: number, to: number): number => (from << 4) | to;
export const sourceOf = (code: number): number => code >> 4;
export const targetOf = (code: number): number => code & 15;

export const MOVE_BY_CODE: readonly Move[] = Array.from(
  { length: codeOf(MOST_JUGS, MOST_JUGS) },
  (_, code) => {
    const [from, to] = [sourceOf(code), targetOf(code)];
    return (from ? letterOf(from - 1) : TAP) + (to ? letterOf(to - 1) : DRAIN);
  },
);

export interface Wanted {
  readonly jug: number;
  readonly amount: number;
}

export type Goal =
  | { readonly type: 'any' | 'total'; readonly amount: number }
  /** In order of jug. */
  | { readonly type: 'named'; readonly wanted: readonly Wanted[] };

export const sumOf = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

function writeGoal(goal: Goal): string {
  if (goal.type === 'named') return goal.wanted.map(({ jug, amount }) => letterOf(jug) + amount).join();
  return goal.type === 'total' ? `total${goal.amount}` : String(goal.amount);
}

const idle = (reason: string): Played => ({ ...fail(reason), isIdle: true });

export class JugPuzzle implements Puzzle {
  readonly kind = 'jugs';

  constructor(
    readonly capacities: readonly number[],
    readonly goal: Goal,
    readonly start: Position = capacities.map(() => 0),
    readonly hasTap = true,
  ) {
    if (!this.isPosition(start))
      throw new RangeError(`Jugs of ${capacities.join()} cannot hold ${start.join()}.`);
  }

  get notation(): string {
    const start = sumOf(this.start) > 0 ? ` start=${this.start.join()}` : '';
    return `jugs=${this.capacities.join()} goal=${writeGoal(this.goal)}${start}${this.hasTap ? '' : ' tap=no'}`;
  }

  get moves(): Move[] {
    const letters = lettersUpTo(this.capacities.length);
    const withTap = this.hasTap ? letters.flatMap((letter) => [TAP + letter, letter + DRAIN]) : [];
    return [...withTap, ...movesAmong(letters)];
  }

  play(position: Position, move: Move): Played {
    const [source, target] = move;
    const [from, to] = [placeOf(source), placeOf(target)];
    const [isFill, isEmptying] = [source === TAP, target === DRAIN];
    if (isFill && isEmptying) return fail('A move needs a jug.');
    if (!isFill && !(from in position)) return fail(`There is no jug ${source} to pour from.`);
    if (!isEmptying && !(to in position)) return fail(`There is no jug ${target} to pour into.`);
    if (from === to) return fail('A jug cannot be poured into itself.');
    if ((isFill || isEmptying) && !this.hasTap)
      return fail('This puzzle has no tap or drain: you can only pour.');

    const available = isFill ? Infinity : position[from];
    const room = isEmptying ? Infinity : this.capacities[to] - position[to];
    if (available === 0)
      return idle(isEmptying ? `${source} is already empty.` : `${source} is empty: nothing to pour.`);
    if (room === 0) return idle(`${target} is already full.`);
    const poured = Math.min(available, room);
    return ok(
      position.map((amount, jug) => amount + (jug === to ? poured : 0) - (jug === from ? poured : 0)),
    );
  }

  isPosition(position: Position): boolean {
    return (
      position.length === this.capacities.length &&
      position.every(
        (amount, jug) => Number.isInteger(amount) && amount >= 0 && amount <= this.capacities[jug],
      )
    );
  }

  isSolved(position: Position): boolean {
    const { goal } = this;
    if (goal.type === 'named') return goal.wanted.every(({ jug, amount }) => position[jug] === amount);
    return goal.type === 'any' ? position.includes(goal.amount) : sumOf(position) === goal.amount;
  }

  follow(route: Route): Solution {
    return listedSolution(this, route, MOVE_BY_CODE);
  }

  /** The jugs that make a solved position a win. */
  winningJugs(position: Position): number[] {
    const { goal } = this;
    if (goal.type === 'named') return goal.wanted.map(({ jug }) => jug);
    return goal.type === 'any'
      ? [position.indexOf(goal.amount)]
      : [...position.keys()].filter((jug) => position[jug] > 0);
  }
}

import {
  isTwoLetters,
  letterOf,
  lettersUpTo,
  movesAmong,
  placeOf,
  targetPlaceOf,
  type Move,
  type Position,
  type Puzzle,
  type Refusal,
} from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';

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
    const from = sourceOf(code);
    const to = targetOf(code);
    return (from ? letterOf(from - 1) : TAP) + (to ? letterOf(to - 1) : DRAIN);
  },
);

export interface Wanted {
  readonly jug: number;
  readonly amount: number;
}

export type Goal =
  | { readonly type: 'any' | 'total'; readonly amount: number }
  /** Each in a jug of its own, whichever jug. Largest first. */
  | { readonly type: 'listed'; readonly amounts: readonly number[] }
  /** In order of jug. */
  | { readonly type: 'named'; readonly wanted: readonly Wanted[] };

export const sumOf = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

function writeGoal(goal: Goal): string {
  if (goal.type === 'named') return goal.wanted.map(({ jug, amount }) => letterOf(jug) + amount).join();
  if (goal.type === 'listed') return goal.amounts.join();
  return goal.type === 'total' ? `total${goal.amount}` : String(goal.amount);
}

export function amountsOf(goal: Goal): readonly number[] {
  if (goal.type === 'listed') return goal.amounts;
  return goal.type === 'named' ? goal.wanted.map(({ amount }) => amount) : [goal.amount];
}

/** A jug for each of the amounts that has one. */
function jugsHolding(amounts: readonly number[], position: Position): number[] {
  const jugs: number[] = [];
  for (const wanted of amounts) {
    const jug = position.findIndex((amount, each) => amount === wanted && !jugs.includes(each));
    if (jug >= 0) jugs.push(jug);
  }
  return jugs;
}

export type JugRefusal = Refusal &
  (
    | {
        readonly is:
          | 'not-two-letters'
          | 'needs-a-jug'
          | 'into-itself'
          | 'no-tap'
          | 'no-drain'
          | 'only-pouring';
      }
    | { readonly is: 'no-source' | 'no-target'; readonly letter: string }
    | { readonly is: 'full' | 'empty' | 'nothing-to-pour'; readonly jug: number; readonly isIdle: true }
  );

export class JugPuzzle implements Puzzle {
  readonly kind = 'jugs';

  constructor(
    readonly capacities: readonly number[],
    readonly goal: Goal,
    readonly start: Position = capacities.map(() => 0),
    readonly hasTap = true,
    readonly hasDrain = hasTap,
  ) {
    if (!this.isPosition(start))
      throw new RangeError(`Jugs of ${capacities.join()} cannot hold ${start.join()}.`);
  }

  get notation(): string {
    const start = sumOf(this.start) > 0 ? ` start=${this.start.join()}` : '';
    const drain = this.hasDrain === this.hasTap ? '' : ` drain=${this.hasDrain ? 'yes' : 'no'}`;
    return `jugs=${this.capacities.join()} goal=${writeGoal(this.goal)}${start}${this.hasTap ? '' : ' tap=no'}${drain}`;
  }

  get moves(): Move[] {
    const letters = lettersUpTo(this.capacities.length);
    const atFountain = letters.flatMap((letter) => [
      ...(this.hasTap ? [TAP + letter] : []),
      ...(this.hasDrain ? [letter + DRAIN] : []),
    ]);
    return [...atFountain, ...movesAmong(letters)];
  }

  play(position: Position, move: Move): Result<Position, JugRefusal> {
    if (!isTwoLetters(move)) return fail({ is: 'not-two-letters' });
    const from = placeOf(move);
    const to = targetPlaceOf(move);
    const isFill = move[0] === TAP;
    const isEmptying = move[1] === DRAIN;
    if (isFill && isEmptying) return fail({ is: 'needs-a-jug' });
    if (!isFill && from >= position.length) return fail({ is: 'no-source', letter: move[0] });
    if (!isEmptying && to >= position.length) return fail({ is: 'no-target', letter: move[1] });
    if (from === to) return fail({ is: 'into-itself' });
    if (isFill && !this.hasTap) return fail({ is: this.hasDrain ? 'no-tap' : 'only-pouring' });
    if (isEmptying && !this.hasDrain) return fail({ is: this.hasTap ? 'no-drain' : 'only-pouring' });

    const available = isFill ? LARGEST_CAPACITY : position[from];
    const room = isEmptying ? LARGEST_CAPACITY : this.capacities[to] - position[to];
    if (available === 0)
      return fail({ is: isEmptying ? 'empty' : 'nothing-to-pour', jug: from, isIdle: true });
    if (room === 0) return fail({ is: 'full', jug: to, isIdle: true });
    const poured = Math.min(available, room);
    const after = position.slice();
    if (!isFill) after[from] -= poured;
    if (!isEmptying) after[to] += poured;
    return ok(after);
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
    if (goal.type === 'listed') return jugsHolding(goal.amounts, position).length === goal.amounts.length;
    return goal.type === 'any' ? position.includes(goal.amount) : sumOf(position) === goal.amount;
  }

  /** The jugs that make a solved position a win. */
  winningJugs(position: Position): number[] {
    const { goal } = this;
    if (goal.type === 'named') return goal.wanted.map(({ jug }) => jug);
    return goal.type === 'total'
      ? [...position.keys()].filter((jug) => position[jug] > 0)
      : jugsHolding(amountsOf(goal), position);
  }
}

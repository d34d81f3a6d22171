import {
  isTwoLetters,
  letterOf,
  lettersUpTo,
  movesAmong,
  placeOf,
  samePosition,
  targetPlaceOf,
  type Move,
  type Position,
  type Puzzle,
  type Refusal,
} from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';
import type { PlannedRoute, Solution } from '../../core/solution';
import { planCalls, recursiveSolution } from './recursion';

export const MOST_DISCS: Readonly<Record<number, number>> = { 3: 64, 4: 12 };

/** Which pegs a disc may move between: any, neighbours only, or one way round. */
export const RULES = ['free', 'adjacent', 'cyclic'] as const;
export type Rule = (typeof RULES)[number];

export const MOST_DISCS_UNDER_RULE = 12;

export function isAllowed(rule: Rule, from: number, to: number): boolean {
  if (rule === 'adjacent') return Math.abs(from - to) === 1;
  return rule === 'cyclic' ? to === (from + 1) % 3 : from !== to;
}

export type HanoiRefusal = Refusal &
  (
    | { readonly is: 'not-two-letters' | 'same-peg' }
    | { readonly is: 'no-peg' | 'no-disc'; readonly letter: string }
    | { readonly is: 'against-rule'; readonly rule: Rule; readonly from: number }
    | { readonly is: 'on-smaller'; readonly disc: number; readonly under: number }
  );

export const isTower = (position: Position): boolean => position.every((peg) => peg === position[0]);

const writeLayout = (position: Position): string =>
  isTower(position) ? letterOf(position[0]) : position.map(letterOf).join('');

/** The numbers of the discs on a peg, from the top down. */
export const discsOn = (position: Position, peg: number): number[] =>
  position.flatMap((each, index) => (each === peg ? index + 1 : []));

/** The number of the top disc, or 0 on an empty peg. */
export const topDisc = (position: Position, letter: string): number => position.indexOf(placeOf(letter)) + 1;

/** A position lists each disc's peg, smallest disc first. */
export class HanoiPuzzle implements Puzzle {
  readonly kind = 'hanoi';

  constructor(
    readonly pegs: number,
    readonly start: Position,
    readonly goal: Position,
    readonly rule: Rule = 'free',
  ) {}

  get notation(): string {
    const start = writeLayout(this.start);
    const goal = writeLayout(this.goal);
    return [
      `hanoi=${this.start.length}`,
      this.pegs !== 3 && `pegs=${this.pegs}`,
      this.rule !== 'free' && `rule=${this.rule}`,
      start !== 'A' && `start=${start}`,
      goal !== letterOf(this.pegs - 1) && `goal=${goal}`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  get moves(): Move[] {
    return movesAmong(lettersUpTo(this.pegs)).filter(([from, to]) =>
      isAllowed(this.rule, placeOf(from), placeOf(to)),
    );
  }

  play(position: Position, move: Move): Result<Position, HanoiRefusal> {
    if (!isTwoLetters(move)) return fail({ is: 'not-two-letters' });
    const from = placeOf(move);
    const to = targetPlaceOf(move);
    if (from >= this.pegs) return fail({ is: 'no-peg', letter: move[0] });
    if (to >= this.pegs) return fail({ is: 'no-peg', letter: move[1] });
    if (from === to) return fail({ is: 'same-peg' });
    const disc = topDisc(position, move[0]);
    const under = topDisc(position, move[1]);
    if (!disc) return fail({ is: 'no-disc', letter: move[0] });
    if (!isAllowed(this.rule, from, to)) return fail({ is: 'against-rule', rule: this.rule, from });
    if (under && under < disc) return fail({ is: 'on-smaller', disc, under });
    const after = position.slice();
    after[disc - 1] = to;
    return ok(after);
  }

  isPosition(position: Position): boolean {
    return (
      position.length === this.start.length &&
      position.every((peg) => Number.isInteger(peg) && peg >= 0 && peg < this.pegs)
    );
  }

  isSolved(position: Position): boolean {
    return samePosition(position, this.goal);
  }

  /** Plan 1 takes the largest misplaced disc round by the spare peg, and plan 0 straight. The recursion gives the rest. */
  follow({ from, plan }: PlannedRoute): Solution {
    return recursiveSolution(planCalls(from, this.goal, plan === 1), from);
  }
}

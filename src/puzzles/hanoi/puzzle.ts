import {
  letterOf,
  lettersUpTo,
  movesAmong,
  placeOf,
  samePosition,
  type Move,
  type Played,
  type Position,
  type Puzzle,
} from '../../core/puzzle';
import { fail, ok } from '../../core/result';
import { listedSolution, type Route, type Solution } from '../../core/solution';
import { planCalls, recursiveSolution } from './recursion';

export const MOST_DISCS: Readonly<Record<number, number>> = { 3: 64, 4: 12 };

/** On four pegs a move's code is `from * 4 + to`. */
const MOVE_BY_CODE: readonly Move[] = lettersUpTo(4).flatMap((from) => lettersUpTo(4).map((to) => from + to));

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
  ) {}

  get notation(): string {
    const [start, goal] = [writeLayout(this.start), writeLayout(this.goal)];
    return [
      `hanoi=${this.start.length}`,
      this.pegs !== 3 && `pegs=${this.pegs}`,
      start !== 'A' && `start=${start}`,
      goal !== letterOf(this.pegs - 1) && `goal=${goal}`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  get moves(): Move[] {
    return movesAmong(lettersUpTo(this.pegs));
  }

  play(position: Position, [from, to]: Move): Played {
    const missing = [from, to].find((letter) => placeOf(letter) >= this.pegs);
    if (missing) return fail(`There is no peg ${missing}.`);
    if (from === to) return fail('A disc has to move to another peg.');
    const [disc, under] = [topDisc(position, from), topDisc(position, to)];
    if (!disc) return fail(`Peg ${from} has no disc to move.`);
    if (under && under < disc) return fail(`Disc ${disc} cannot go on disc ${under}, which is smaller.`);
    return ok(position.with(disc - 1, placeOf(to)));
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

  /** On three pegs the one code says whether the largest misplaced disc goes round; the recursion gives the rest. */
  follow(route: Route): Solution {
    if (this.pegs === 4) return listedSolution(this, route, MOVE_BY_CODE);
    const [from] = route.checkpoints;
    return recursiveSolution(planCalls(from, this.goal, route.codes[0] === 1), from);
  }
}

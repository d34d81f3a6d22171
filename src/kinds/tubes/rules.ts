import {
  isTwoLetters,
  lettersUpTo,
  movesAmong,
  placeOf,
  type Move,
  type Position,
  type Puzzle,
  type Refusal,
} from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';

/** The letter of each colour. Colours are numbered from 1 in this order. */
export const PALETTE = 'ROYLGTCBNVPMWK';
export const [LEAST_COLOURS, MOST_COLOURS] = [2, PALETTE.length];
export const [LEAST_DEPTH, MOST_DEPTH] = [2, 6];
export const MOST_TUBES = 18;

export type Colour = number;

/** A hexadecimal digit for each unit, bottom first: 0x112 is red, red, orange. An empty tube is 0. */
export type Tube = number;

export const heightOf = (tube: Tube): number => (35 - Math.clz32(tube)) >> 2;

export const topOf = (tube: Tube): Colour => tube & 15;

export const unitsOf = (tube: Tube): Colour[] => (tube === 0 ? [] : [...unitsOf(tube >> 4), topOf(tube)]);

export const tubeOf = (units: readonly Colour[]): Tube => units.reduce((tube, unit) => (tube << 4) | unit, 0);

const unitsIn = (position: Position): Colour[] => position.flatMap(unitsOf).toSorted((a, b) => a - b);

export const coloursIn = (position: Position): Colour[] => [...new Set(unitsIn(position))];

/** How many units of one colour lie on top. */
export function topRunOf(tube: Tube): number {
  let length = 0;
  for (let rest = tube; rest !== 0 && topOf(rest) === topOf(tube); rest >>= 4) length++;
  return length;
}

/** What lies under the top run. */
export const underTop = (tube: Tube): Tube => tube >> (4 * topRunOf(tube));

export const isMixed = (tube: Tube): boolean => underTop(tube) !== 0;

export const isFinished = (tube: Tube, depth: number): boolean => topRunOf(tube) === depth;

/** How much would run from one tube into another: nothing, where the rules forbid it. */
export const amountPoured = (giver: Tube, taker: Tube, depth: number): number =>
  taker === 0 || topOf(taker) === topOf(giver) ? Math.min(topRunOf(giver), depth - heightOf(taker)) : 0;

export function afterPour(position: Position, from: number, to: number, amount: number): Position {
  const bits = 4 * amount;
  const after = position.slice();
  after[from] >>= bits;
  after[to] = (position[to] << bits) | (position[from] & ((1 << bits) - 1));
  return after;
}

/**
 * Each change of colour within a tube costs a move, and so does each further tube with the same colour at its
 * bottom. A pour lowers this count by at most one, and it is 0 only at the goal, so it never overestimates.
 */
export function leastMoves(position: Position): number {
  const bottoms = new Set<Colour>();
  let runs = 0;
  for (const tube of position) {
    for (let rest = tube; rest !== 0; rest = underTop(rest)) {
      runs++;
      if (!isMixed(rest)) bottoms.add(topOf(rest));
    }
  }
  return runs - bottoms.size;
}

export type TubeRefusal = Refusal &
  (
    | { readonly is: 'not-two-letters' | 'same-tube' }
    | { readonly is: 'no-tube' | 'empty' | 'full'; readonly letter: string }
    | { readonly is: 'other-colour'; readonly colour: Colour; readonly onto: Colour }
  );

/** A position lists the tubes. */
export class TubePuzzle implements Puzzle {
  readonly kind = 'tubes';
  readonly moves: readonly Move[];

  constructor(
    readonly start: Position,
    readonly depth: number,
    /** The letter that this puzzle writes each colour with, in the order of `PALETTE`. */
    readonly letters: string = PALETTE,
  ) {
    this.moves = movesAmong(lettersUpTo(start.length));
  }

  get notation(): string {
    return `tubes=${this.write(this.start)}`;
  }

  get usesPaletteLetters(): boolean {
    return this.letters === PALETTE;
  }

  /** A tube's letters, from the bottom up. */
  spell(tube: Tube): string {
    return unitsOf(tube)
      .map((colour) => this.letters[colour - 1])
      .join('');
  }

  write(position: Position): string {
    return position.map((tube) => this.spell(tube) || '0').join();
  }

  play(position: Position, move: Move): Result<Position, TubeRefusal> {
    const from = placeOf(move);
    const to = placeOf(move.slice(1));
    // The plain searches try hundreds of moves in each position, and a pattern is slow.
    const areTubes = move.length === 2 && Math.min(from, to) >= 0 && Math.max(from, to) < position.length;
    if (!areTubes && !isTwoLetters(move)) return fail({ is: 'not-two-letters' });
    if (from >= position.length) return fail({ is: 'no-tube', letter: move[0] });
    if (to >= position.length) return fail({ is: 'no-tube', letter: move[1] });
    if (from === to) return fail({ is: 'same-tube' });
    const giver = position[from];
    const taker = position[to];
    if (giver === 0) return fail({ is: 'empty', letter: move[0] });
    if (heightOf(taker) === this.depth) return fail({ is: 'full', letter: move[1] });
    const amount = amountPoured(giver, taker, this.depth);
    return amount > 0
      ? ok(afterPour(position, from, to, amount))
      : fail({ is: 'other-colour', colour: topOf(giver), onto: topOf(taker) });
  }

  isPosition(position: Position): boolean {
    return (
      position.length === this.start.length &&
      position.every((tube) => Number.isInteger(tube) && tube >= 0 && tube < 16 ** this.depth) &&
      unitsIn(position).join() === unitsIn(this.start).join()
    );
  }

  isSolved(position: Position): boolean {
    return position.every((tube) => tube === 0 || isFinished(tube, this.depth));
  }
}

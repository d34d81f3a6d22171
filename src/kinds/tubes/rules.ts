import {
  isTwoLetters,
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
import { canEndIn, endingsOf, type Ending } from './endings';
import {
  coloursIn,
  countColours,
  heightOf,
  HIDDEN,
  lettersFor,
  PALETTE,
  topOf,
  topRunOf,
  tubeOf,
  unitsOf,
  withoutUnits,
  withUnit,
  type Colour,
  type Tube,
} from './tube';

export const LEAST_COLOURS = 2;
export const MOST_COLOURS = PALETTE.length;
const COLOURS_IN_VERSION_2 = 14;
export const MOST_TUBES = 24;
export const LARGEST_SIZE = 8;

/** A move carries the whole top run of water, as far as it fits, or else one ball. */
export const RULES = ['water', 'balls'] as const;
export type Rule = (typeof RULES)[number];

export type TubeRefusal = Refusal &
  (
    | { readonly is: 'not-two-letters' | 'same-tube' }
    | { readonly is: 'no-tube' | 'empty' | 'full' | 'hidden-top'; readonly letter: string }
    | { readonly is: 'other-colour'; readonly colour: Colour; readonly onto: Colour }
  );

/** Why a position with hidden units has no answer yet. `unnamed` is a tube with one on top. */
export type HiddenFact =
  | { readonly is: 'uncover'; readonly moves: readonly Move[]; readonly letter: string }
  | { readonly is: 'unnamed'; readonly letter: string }
  | { readonly is: 'nothing-to-uncover' };

export interface Variant {
  readonly rule?: Rule;
  /** The letter that the puzzle writes each colour with, in the order of `PALETTE`. */
  readonly letters?: string;
  /** For each tube, how many of its bottom units another game hides at the start, though they may be known here. */
  readonly covered?: readonly number[];
}

/** A position lists the tubes. */
export class TubePuzzle implements Puzzle {
  readonly kind = 'tubes';
  readonly moves: readonly Move[];
  readonly rule: Rule;
  readonly letters: string;
  readonly covered?: readonly number[];
  /** By colour. */
  readonly counts: readonly number[];
  readonly endings: readonly Ending[];

  constructor(
    readonly start: Position,
    /** What each tube holds. */
    readonly sizes: readonly number[],
    { rule = 'water', letters = PALETTE, covered }: Variant = {},
  ) {
    this.moves = movesAmong(lettersUpTo(start.length));
    this.rule = rule;
    this.letters = letters;
    this.covered = covered?.some((count) => count > 0) ? covered : undefined;
    this.counts = countColours(start);
    this.endings = endingsOf(this.counts, sizes);
  }

  get notation(): string {
    const { sizes, rule, covered } = this;
    return [
      `tubes=${this.write(this.start)}`,
      !this.hasImpliedSizes && `sizes=${this.hasEqualSizes ? sizes[0] : sizes.join()}`,
      rule !== 'water' && `rule=${rule}`,
      covered && `covered=${covered.join()}`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  get usesPaletteLetters(): boolean {
    return this.letters === PALETTE;
  }

  get hasHidden(): boolean {
    return this.counts[HIDDEN] > 0;
  }

  get hasEqualSizes(): boolean {
    return this.sizes.every((size) => size === this.sizes[0]);
  }

  get largestSize(): number {
    return Math.max(...this.sizes);
  }

  /** The notation gives these sizes without `sizes`: each colour fills exactly one tube. */
  get hasImpliedSizes(): boolean {
    const [size] = this.sizes;
    if (!this.hasEqualSizes || size === 1) return false;
    return this.hasHidden
      ? this.start.some((tube) => heightOf(tube) === size) &&
          this.counts.every((count, colour) => count <= size || colour === HIDDEN)
      : this.counts.every((count) => count === 0 || count === size);
  }

  /** A tube's letters, from the bottom up. */
  spell(tube: Tube): string {
    return unitsOf(tube)
      .map((colour) => this.letters[colour - 1] ?? '?')
      .join('');
  }

  write(position: Position): string {
    return position.map((tube) => this.spell(tube) || '0').join();
  }

  /** How many units a move would carry: none, where the rules forbid it. */
  amountMoved(position: Position, from: number, to: number): number {
    const colour = topOf(position[from]);
    const taker = position[to];
    if (colour === HIDDEN || (taker !== 0 && topOf(taker) !== colour)) return 0;
    const most = this.rule === 'balls' ? 1 : LARGEST_SIZE;
    return Math.min(most, topRunOf(position[from]), this.sizes[to] - heightOf(taker));
  }

  play(position: Position, move: Move): Result<Position, TubeRefusal> {
    if (!isTwoLetters(move)) return fail({ is: 'not-two-letters' });
    const from = placeOf(move);
    const to = targetPlaceOf(move);
    if (from >= position.length) return fail({ is: 'no-tube', letter: move[0] });
    if (to >= position.length) return fail({ is: 'no-tube', letter: move[1] });
    if (from === to) return fail({ is: 'same-tube' });
    const colour = topOf(position[from]);
    const onto = topOf(position[to]);
    if (position[from] === 0) return fail({ is: 'empty', letter: move[0] });
    if (heightOf(position[to]) === this.sizes[to]) return fail({ is: 'full', letter: move[1] });
    if (colour === HIDDEN || onto === HIDDEN)
      return fail({ is: 'hidden-top', letter: move[colour === HIDDEN ? 0 : 1] });
    const amount = this.amountMoved(position, from, to);
    if (amount === 0) return fail({ is: 'other-colour', colour, onto });
    const after = position.with(from, withoutUnits(position[from], amount));
    for (let unit = 0; unit < amount; unit++) after[to] = withUnit(after[to], colour);
    return ok(after);
  }

  isPosition(position: Position): boolean {
    const isTube = (tube: Tube, place: number): boolean =>
      Number.isSafeInteger(tube) &&
      tube >= 0 &&
      heightOf(tube) <= this.sizes[place] &&
      tubeOf(unitsOf(tube)) === tube;
    return (
      position.length === this.start.length &&
      position.every(isTube) &&
      countColours(position).join() === this.counts.join()
    );
  }

  /** Version 2.0 had fewer colours, and so gave other numbers to the letters that now have colours of their own. */
  upgradePosition(position: Position): Position {
    const used = coloursIn(this.start).map((colour) => this.letters[colour - 1]);
    const old = lettersFor(used, PALETTE.slice(0, COLOURS_IN_VERSION_2));
    return position.map((tube) =>
      tubeOf(unitsOf(tube >>> 0).map((colour) => this.letters.indexOf(old[colour - 1]) + 1)),
    );
  }

  /** Full of one colour, which can end in a tube of this size. */
  isFinished(tube: Tube, place: number): boolean {
    const size = this.sizes[place];
    return topRunOf(tube) === size && topOf(tube) !== HIDDEN && canEndIn(this.endings[topOf(tube)], size);
  }

  /** Finished, and no shortest solution ever moves it again. */
  isFinishedForGood(tube: Tube, place: number): boolean {
    return this.isFinished(tube, place) && this.endings[topOf(tube)].overflow > 0;
  }

  isSolved(position: Position): boolean {
    return position.every((tube, place) => tube === 0 || this.isFinished(tube, place));
  }
}

// Packs any position that can follow a given one into 32 hexadecimal digits, and so into four integers.
//
// A pour never puts one colour on another, so a mixed tube is always some of its first runs, and a top run of a new
// length. That makes at most 15 contents: one digit for each of 18 tubes, which is 0 once the tube is no longer mixed.
// The rest of each colour is in plain tubes, those of one colour. Their order does not matter, and the mixed tubes
// tell how much they hold together, so one digit for each of 14 colours says how that amount is split among them.
// The goal packs to 0.
import type { Position } from '../../../core/puzzle';
import {
  heightOf,
  isMixed,
  MOST_COLOURS,
  MOST_DEPTH,
  MOST_TUBES,
  topOf,
  topRunOf,
  underTop,
  type Colour,
  type Tube,
} from '../rules';

export const WORDS = 4;

export type Key = Int32Array;

export const digitAt = (key: Key, place: number): number => (key[place >> 3] >>> (place << 2)) & 15;

export function setDigit(key: Key, place: number, digit: number): void {
  key[place >> 3] = (key[place >> 3] & ~(15 << (place << 2))) | (digit << (place << 2));
}

export const placeOfColour = (colour: Colour): number => MOST_TUBES - 1 + colour;

/** One way to share an amount of a colour among plain tubes. */
export interface Split {
  /** 0 for a single tube, or none. */
  readonly digit: number;
  /** Largest first. */
  readonly sizes: readonly number[];
  /** By size: the split with one more such tube, and with one fewer. Size 0 changes nothing. */
  readonly plus: Split[];
  readonly minus: Split[];
}

const partitionsOf = (amount: number, largest: number): number[][] =>
  amount === 0
    ? [[]]
    : Array.from(
        { length: Math.min(amount, largest) },
        (_, less) => Math.min(amount, largest) - less,
      ).flatMap((first) => partitionsOf(amount - first, first).map((rest) => [first, ...rest]));

function listSplits(): Split[][] {
  const splits = Array.from({ length: MOST_DEPTH + 1 }, (_, amount) =>
    partitionsOf(amount, amount).map((sizes, digit): Split => ({ digit, sizes, plus: [], minus: [] })),
  );
  const bySizes = new Map(splits.flat().map((split) => [split.sizes.join(), split]));
  for (const split of bySizes.values()) {
    split.plus[0] = split.minus[0] = split;
    for (let size = 1; size <= MOST_DEPTH; size++) {
      const larger = bySizes.get([...split.sizes, size].toSorted((a, b) => b - a).join());
      if (larger) [split.plus[size], larger.minus[size]] = [larger, split];
    }
  }
  return splits;
}

/** By amount, and then by digit. Six units split in 11 ways. */
export const SPLITS: readonly (readonly Split[])[] = listSplits();

/** What a mixed tube may hold. One more unit on top is the next digit. */
export interface Contents {
  readonly tube: Tube;
  readonly top: Colour;
  readonly run: number;
  readonly room: number;
  /** The digit once the top run is gone. */
  readonly uncovered: number;
  readonly bottom: Colour;
  readonly bottomRun: number;
  /** The units of each colour, a digit each: colours 1 to 7, and 8 to 14. */
  readonly lowCounts: number;
  readonly highCounts: number;
}

const COLOURS_PER_WORD = 7;

/** Reads one colour from a sum of `lowCounts` and one of `highCounts`. */
export const countIn = (low: number, high: number, colour: Colour): number =>
  (colour <= COLOURS_PER_WORD ? low >> (4 * (colour - 1)) : high >> (4 * (colour - 1 - COLOURS_PER_WORD))) &
  15;

function describe(tube: Tube, depth: number, uncovered: number): Contents {
  let lowCounts = 0;
  let highCounts = 0;
  for (let rest = tube; rest !== 0; rest >>= 4) {
    if (topOf(rest) <= COLOURS_PER_WORD) lowCounts += 1 << (4 * (topOf(rest) - 1));
    else highCounts += 1 << (4 * (topOf(rest) - 1 - COLOURS_PER_WORD));
  }
  let lowest = tube;
  while (isMixed(lowest)) lowest = underTop(lowest);
  return {
    tube,
    top: topOf(tube),
    run: topRunOf(tube),
    room: depth - heightOf(tube),
    uncovered,
    bottom: topOf(lowest),
    bottomRun: heightOf(lowest),
    lowCounts,
    highCounts,
  };
}

/** All that a tube can hold while it stays mixed, by digit. Digit 0 holds nothing. */
export function contentsOf(first: Tube, depth: number): Contents[] {
  if (!isMixed(first)) return [describe(0, depth, 0)];
  const base = underTop(first);
  const contents = contentsOf(base, depth);
  const uncovered = digitOf(base, contents);
  for (let tube = (base << 4) | topOf(first); heightOf(tube) <= depth; tube = (tube << 4) | topOf(first))
    contents.push(describe(tube, depth, uncovered));
  return contents;
}

function digitOf(tube: Tube, contents: readonly Contents[]): number {
  let digit = contents.length - 1;
  while (digit > 0 && contents[digit].tube !== tube) digit--;
  return digit;
}

/** `contents` is `contentsOf` each tube, in this position or an earlier one. */
export function pack(position: Position, contents: readonly (readonly Contents[])[]): Key {
  const key = new Int32Array(WORDS);
  const splits = Array<Split>(MOST_COLOURS + 1).fill(SPLITS[0][0]);
  for (let place = 0; place < position.length; place++) {
    const tube = position[place];
    const digit = digitOf(tube, contents[place]);
    if (digit > 0) setDigit(key, place, digit);
    else if (tube !== 0) {
      const colour = topOf(tube);
      splits[colour] = splits[colour].plus[heightOf(tube)];
      setDigit(key, placeOfColour(colour), splits[colour].digit);
    }
  }
  return key;
}

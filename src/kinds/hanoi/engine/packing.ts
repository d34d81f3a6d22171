// For the searches, a position is a key of two bits for each disc, smallest disc lowest.
import { lettersUpTo, type Move, type Position } from '../../../core/puzzle';

export const MOST_DISCS_PACKED = 15;

/** Larger than any disc's bit. */
export const NO_DISC = 1 << (2 * MOST_DISCS_PACKED);

export const codeOf = (from: number, to: number): number => (from << 2) | to;

export const MOVE_BY_CODE: readonly Move[] = lettersUpTo(4).flatMap((from) =>
  lettersUpTo(4).map((to) => from + to),
);

export const pack = (position: Position): number =>
  position.reduce((key, peg, index) => key | (peg << (2 * index)), 0);

export function unpack(key: number, discs: number): Position {
  const position = Array<number>(discs);
  for (let index = 0; index < discs; index++) position[index] = (key >> (2 * index)) & 3;
  return position;
}

export const lowBitsOf = (position: Position): number => pack(position.map(() => 1));

/** The low bit of a peg's top disc, given the low bits of all discs. */
export function topOf(key: number, peg: number, lowBits: number): number {
  const difference = key ^ (peg * lowBits);
  const onPeg = (~(difference | (difference >> 1)) & lowBits) | NO_DISC;
  return onPeg & -onPeg;
}

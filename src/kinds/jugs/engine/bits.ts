/** A table of clear bits, in `spare` if they fit. */
export function newBits(count: number, spare?: Int32Array): Int32Array {
  const words = (count >> 5) + 1;
  return spare && words <= spare.length ? spare.fill(0, 0, words) : new Int32Array(words);
}

/** Sets a bit, and says whether it was clear. */
export function markBit(table: Int32Array, slot: number): boolean {
  const word = table[slot >> 5];
  const bit = 1 << slot;
  if (word & bit) return false;
  table[slot >> 5] = word | bit;
  return true;
}

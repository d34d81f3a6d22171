/** Reused by small searches, where allocating would cost more than searching. */
const smallTable = new Int32Array(2 ** 12);

/** A table of clear bits. Only one is in use at a time. */
export function newBits(count: number): Int32Array {
  const words = (count >> 5) + 1;
  return words > smallTable.length ? new Int32Array(words) : smallTable.fill(0, 0, words);
}

/** Sets a bit, and says whether it was clear. */
export function markBit(table: Int32Array, slot: number): boolean {
  const word = table[slot >> 5];
  const bit = 1 << slot;
  if (word & bit) return false;
  table[slot >> 5] = word | bit;
  return true;
}

const FIRST_BITS = 14;
const GROWTH_BITS = 2;
const MOST_LOAD = 0.65;

/** Few enough that their slots stay in the cache, and that they fit in the free part of the first table. */
export const LARGEST_BATCH = 2 ** 11;
const homes = new Int32Array(LARGEST_BATCH);

export function homeOf(stored: number, bits: number): number {
  const mixed = Math.imul((stored >>> 0) ^ Math.imul((stored / 2 ** 32) | 0, 0x85ebca6b), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - bits);
}

/** The slot that holds a value, or else the free one where it belongs. */
export function slotFor(stored: number, home: number, slots: Float64Array): number {
  let slot = home;
  while (slots[slot] !== stored && slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
  return slot;
}

/** An open-addressed set of whole numbers below 2^53, whose size follows its contents. */
export class HashedSet {
  private bits = FIRST_BITS;
  /** Holds each key plus one, so that zero marks a free slot. */
  private slots = new Float64Array(2 ** FIRST_BITS);
  private size = 0;
  /** Keeps the compiler from dropping the early reads in `sift`. */
  prefetched = 0;

  /** Adds a batch from the end of a queue, drops from it those that were there already, and gives its new end. */
  sift(keys: Float64Array, links: Int32Array, first: number, end: number): number {
    const { slots, bits } = this;
    const count = end - first;
    for (let index = 0; index < count; index++) homes[index] = homeOf(keys[first + index] + 1, bits);
    // Reads of memory overlap in a loop as bare as this one. In the next, each would wait for the last.
    let sum = 0;
    for (let index = 0; index < count; index++) sum += slots[homes[index]];
    this.prefetched = sum;

    let kept = first;
    for (let index = 0; index < count; index++) {
      const key = keys[first + index];
      const slot = slotFor(key + 1, homes[index], slots);
      if (slots[slot] !== 0) continue;
      slots[slot] = key + 1;
      keys[kept] = key;
      links[kept++] = links[first + index];
    }
    this.size += kept - first;
    if (this.size > slots.length * MOST_LOAD) this.grow();
    return kept;
  }

  private grow(): void {
    const bits = (this.bits += GROWTH_BITS);
    const slots = new Float64Array(2 ** bits);
    for (const stored of this.slots)
      if (stored !== 0) slots[slotFor(stored, homeOf(stored, bits), slots)] = stored;
    this.slots = slots;
  }
}

const FIRST_BITS = 12;
const GROWTH_BITS = 2;
const MOST_LOAD = 0.65;

/** An open-addressed set of whole numbers below 2^53, whose size follows its contents. */
export class HashedSet {
  private bits = FIRST_BITS;
  /** Holds each key plus one, so that zero marks a free slot. */
  private slots = new Float64Array(2 ** FIRST_BITS);
  private size = 0;
  /** Keeps the compiler from dropping the reads in `prefetch`. */
  prefetched = 0;

  /** Says whether the key is new. */
  add(key: number): boolean {
    const stored = key + 1;
    const slot = this.slotFor(stored);
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = stored;
    if (++this.size > this.slots.length * MOST_LOAD) this.grow();
    return true;
  }

  /** Brings these keys' slots into the cache. The reads overlap here, where those of `add` would queue. */
  prefetch(keys: Float64Array, count: number): void {
    let sum = 0;
    for (let index = 0; index < count; index++) sum += this.slots[this.homeOf(keys[index] + 1)];
    this.prefetched = sum;
  }

  private homeOf(stored: number): number {
    const mixed = Math.imul((stored >>> 0) ^ Math.imul((stored / 2 ** 32) | 0, 0x85ebca6b), 0x9e3779b1);
    return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - this.bits);
  }

  private slotFor(stored: number): number {
    const { slots } = this;
    let slot = this.homeOf(stored);
    while (slots[slot] !== 0 && slots[slot] !== stored) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.bits += GROWTH_BITS;
    this.slots = new Float64Array(2 ** this.bits);
    for (const stored of old) if (stored !== 0) this.slots[this.slotFor(stored)] = stored;
  }
}

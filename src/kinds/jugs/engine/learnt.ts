import { homeOf, slotFor } from './hashed';

const FIRST_BITS = 12;
const GROWTH_BITS = 2;
const MOST_LOAD = 0.7;

/** For the key of each position met, a number of moves that it is known to need. */
export class LearntBounds {
  size = 0;
  private bits = FIRST_BITS;
  /** Holds each key plus one, so that zero marks a free slot. */
  private slots = new Float64Array(2 ** FIRST_BITS);
  private moves = new Int32Array(2 ** FIRST_BITS);

  get(key: number): number {
    return this.moves[slotFor(key + 1, homeOf(key + 1, this.bits), this.slots)];
  }

  set(key: number, moves: number): void {
    const slot = slotFor(key + 1, homeOf(key + 1, this.bits), this.slots);
    this.moves[slot] = moves;
    if (this.slots[slot] !== 0) return;
    this.slots[slot] = key + 1;
    if (++this.size > this.slots.length * MOST_LOAD) this.grow();
  }

  private grow(): void {
    const { slots, moves } = this;
    this.bits += GROWTH_BITS;
    this.slots = new Float64Array(2 ** this.bits);
    this.moves = new Int32Array(2 ** this.bits);
    this.size = 0;
    for (let slot = 0; slot < slots.length; slot++)
      if (slots[slot] !== 0) this.set(slots[slot] - 1, moves[slot]);
  }
}

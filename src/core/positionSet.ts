import type { Position } from './puzzle';

const FIRST_CAPACITY = 2 ** 6;

/** Narrowest first. Most puzzles have small numbers, and should not pay in memory for those that have large ones. */
const ROW_TYPES = [Uint8Array, Uint16Array, Uint32Array, Float64Array];

function hashOf(position: Position): number {
  let hash = 0;
  for (let piece = 0; piece < position.length; piece++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ position[piece], 0x9e3779b1);
  return hash;
}

/** Distinct positions, numbered in the order found. Typed arrays, as ten million strings would take a gigabyte. */
export class PositionSet {
  size = 0;
  private readonly width: number;
  private rowType = 0;
  /** The positions, one after another. */
  private rows: Uint8Array | Uint16Array | Uint32Array | Float64Array;
  /**
   * An open-addressed table, at most two thirds full. A slot is a position's number plus one, and then its hash,
   * which spares a look at any row but the right one.
   */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  constructor(first: Position) {
    this.width = first.length;
    this.rows = new ROW_TYPES[0](this.width * FIRST_CAPACITY);
    this.include(first);
  }

  at(id: number): number[] {
    const { rows, width } = this;
    const position = Array<number>(width);
    for (let piece = 0; piece < width; piece++) position[piece] = rows[id * width + piece];
    return position;
  }

  /** The number of a position, which is added if it is new. */
  include(position: Position): number {
    const { slots } = this;
    const hash = hashOf(position);
    let slot = this.firstSlot(hash);
    for (; slots[slot] !== 0; slot = this.nextSlot(slot))
      if (slots[slot + 1] === hash && this.isAt(slots[slot] - 1, position)) return slots[slot] - 1;
    this.append(position);
    slots[slot] = this.size;
    slots[slot + 1] = hash;
    if (3 * this.size > slots.length) this.grow();
    return this.size - 1;
  }

  private firstSlot(hash: number): number {
    return (hash >>> (Math.clz32(this.slots.length) + 1)) & ~1;
  }

  private nextSlot(slot: number): number {
    return (slot + 2) & (this.slots.length - 1);
  }

  private isAt(id: number, position: Position): boolean {
    const { rows, width } = this;
    for (let piece = 0; piece < width; piece++)
      if (rows[id * width + piece] !== position[piece]) return false;
    return true;
  }

  private append(position: Position): void {
    const row = this.size++ * this.width;
    for (let piece = 0; piece < this.width; piece++) {
      this.rows[row + piece] = position[piece];
      while (this.rows[row + piece] !== position[piece]) {
        this.rows = new ROW_TYPES[++this.rowType](this.rows);
        this.rows[row + piece] = position[piece];
      }
    }
  }

  private grow(): void {
    const { rows, slots } = this;
    this.rows = new ROW_TYPES[this.rowType](2 * rows.length);
    this.rows.set(rows.subarray(0, this.width * this.size));
    this.slots = new Int32Array(2 * slots.length);
    for (let old = 0; old < slots.length; old += 2) {
      if (slots[old] === 0) continue;
      let slot = this.firstSlot(slots[old + 1]);
      while (this.slots[slot] !== 0) slot = this.nextSlot(slot);
      this.slots[slot] = slots[old];
      this.slots[slot + 1] = slots[old + 1];
    }
  }
}

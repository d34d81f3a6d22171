import type { Position } from './puzzle';

const FIRST_CAPACITY = 2 ** 6;

/** Distinct positions in the order found, each with the way to it. Typed arrays, as ten million strings would take a gigabyte. */
export class SearchQueue {
  length = 0;
  /** A row is a position, then the index of the one before it, then the index of the move between them. */
  private rows: Int32Array | Float64Array;
  private readonly width: number;
  /** An open-addressed set of row indexes plus one, at most half full. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  constructor(origin: Position) {
    this.width = origin.length + 2;
    this.rows = new Int32Array(this.width * FIRST_CAPACITY);
    this.add(origin, 0, 0);
  }

  positionAt(index: number): Position {
    const position = [];
    for (let piece = 0; piece < this.width - 2; piece++) position.push(this.rows[index * this.width + piece]);
    return position;
  }

  /** The indexes of the moves from the origin to the position added last. */
  movesToLast(): Uint16Array {
    const moves = [];
    for (let index = this.length - 1; index > 0; index = this.rows[(index + 1) * this.width - 2])
      moves.push(this.rows[(index + 1) * this.width - 1]);
    return Uint16Array.from(moves).toReversed();
  }

  /** Says whether the position was new. */
  add(position: Position, parent: number, move: number): boolean {
    if (2 * this.length === this.slots.length) this.grow();
    const slot = this.slotFor(position);
    if (this.slots[slot] !== 0) return false;
    // Few puzzles have numbers past 32 bits, and the rest should not pay for them in memory.
    if (this.rows instanceof Int32Array && position.some((value) => (value | 0) !== value))
      this.rows = Float64Array.from(this.rows);
    const row = this.length * this.width;
    this.rows.set(position, row);
    this.rows[row + position.length] = parent;
    this.rows[row + position.length + 1] = move;
    this.slots[slot] = ++this.length;
    return true;
  }

  /** The index of a position, which is added if it is new. For a search that keeps the ways to positions itself. */
  include(position: Position): number {
    const index = this.slots[this.slotFor(position)] - 1;
    if (index >= 0) return index;
    this.add(position, 0, 0);
    return this.length - 1;
  }

  /** The slot that holds a position, or else the free one where it belongs. */
  private slotFor(position: Position): number {
    const { rows, slots, width } = this;
    const hash = position.reduce((mixed, value) => Math.imul(mixed ^ (mixed >>> 15) ^ value, 0x9e3779b1), 0);
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) % slots.length) {
      const row = (slots[slot] - 1) * width;
      if (row < 0 || position.every((value, piece) => value === rows[row + piece])) return slot;
    }
  }

  private grow(): void {
    const rows = new (this.rows instanceof Int32Array ? Int32Array : Float64Array)(2 * this.rows.length);
    rows.set(this.rows);
    this.rows = rows;
    this.slots = new Int32Array(2 * this.slots.length);
    for (let index = 0; index < this.length; index++)
      this.slots[this.slotFor(this.positionAt(index))] = index + 1;
  }
}

import { letterOf, type Move } from '../../../core/puzzle';
import type { Catalogue, Contents } from './contents';

const FIRST_CAPACITY = 2 ** 7;
/** More than the moves that one position can have. */
const SLACK = 2 ** 10;
/** A link is the index of the position before, and then two places of five bits each. */
const INDEX_BITS = 22;
const PLACE_BITS = 5;
const PLACE_MASK = 2 ** PLACE_BITS - 1;
const MOST_DISTANCE = 255;

/**
 * The positions that a search has met, numbered in order. Two positions are the same if they have the same contents in
 * any order, and the same flags. They are compared whole, so no answer rests on a hash.
 */
export class Visited {
  size = 0;
  /** The position that was last opened, which `add` makes moves from. */
  readonly tubes: Contents[];
  flags = 0;
  private opened = 0;
  private hash = 0;

  /** A row is the id of each tube's contents, and then the flags in two halves. */
  private rows: Uint16Array;
  private readonly width: number;
  private links = new Int32Array(FIRST_CAPACITY);
  private distances = new Uint8Array(FIRST_CAPACITY);
  /** Pairs of a hash and an index plus one. */
  private table = new Int32Array(4 * FIRST_CAPACITY);
  private readonly unmatched: number[];

  /** It makes room for little more than `limit` positions, which must be under four million. */
  constructor(
    private readonly catalogue: Catalogue,
    start: readonly Contents[],
    private readonly limit: number,
  ) {
    this.tubes = [...start];
    this.unmatched = start.map(() => 0);
    this.width = start.length + 2;
    this.rows = new Uint16Array(FIRST_CAPACITY * this.width);
    this.restart(start);
  }

  /** Forgets all but a new first position. */
  restart(start: readonly Contents[]): void {
    this.table.fill(0);
    this.rows.fill(0, 0, this.width);
    for (let place = 0; place < start.length; place++) this.rows[place] = start[place].id;
    this.size = 0;
    this.distances[0] = 0;
    this.open(0);
    this.add(0, start[0], 0, start[0], 0);
  }

  open(index: number): void {
    const { rows, tubes } = this;
    const { all } = this.catalogue;
    const row = index * this.width;
    let hash = 0;
    for (let place = 0; place < tubes.length; place++) {
      const contents = all[rows[row + place]];
      tubes[place] = contents;
      hash = (hash + contents.hash) | 0;
    }
    this.opened = index;
    this.hash = hash;
    this.flags = rows[row + tubes.length] | (rows[row + tubes.length + 1] << 16);
  }

  /**
   * Adds the open position with new contents in two places, and says whether it is new. Where the two places are the
   * same, only the flags change, and the step is no move.
   */
  add(from: number, left: Contents, to: number, filled: Contents, flags: number): boolean {
    if (this.size === this.links.length) this.grow();
    const { rows, table, tubes, size, width, opened } = this;
    const row = size * width;
    const parent = opened * width;
    for (let place = 0; place < tubes.length; place++) rows[row + place] = rows[parent + place];
    rows[row + from] = left.id;
    rows[row + to] = filled.id;
    rows[row + width - 2] = flags;
    rows[row + width - 1] = flags >>> 16;

    const change = (left.hash - tubes[from].hash + filled.hash - tubes[to].hash) | 0;
    const hash = (this.hash + change + Math.imul(flags, 0x27d4eb2f)) | 0;
    const mask = table.length - 2;
    let slot = (hash ^ (hash >> 15)) & mask;
    for (; table[slot + 1] !== 0; slot = (slot + 2) & mask)
      if (table[slot] === hash && this.areSame((table[slot + 1] - 1) * width, row)) return false;
    table[slot] = hash;
    table[slot + 1] = ++this.size;
    this.links[size] = opened | (((from << PLACE_BITS) | to) << INDEX_BITS);
    this.distances[size] = Math.min(MOST_DISTANCE, this.distances[opened] + 1);
    return true;
  }

  /** The moves from the first position to another. */
  movesTo(index: number): Move[] {
    const moves: Move[] = [];
    for (let step = index; step !== 0; step = this.links[step] & (2 ** INDEX_BITS - 1)) {
      const from = this.links[step] >>> (INDEX_BITS + PLACE_BITS);
      const to = (this.links[step] >>> INDEX_BITS) & PLACE_MASK;
      if (from !== to) moves.push(letterOf(from) + letterOf(to));
    }
    return moves.toReversed();
  }

  /** The indices of positions, those farthest from the start first. It is a counting sort. */
  farthestFirst(indices: readonly number[]): Int32Array {
    const { distances } = this;
    const starts = new Int32Array(MOST_DISTANCE + 2);
    for (let at = 0; at < indices.length; at++) starts[MOST_DISTANCE - distances[indices[at]] + 1]++;
    for (let rank = 1; rank <= MOST_DISTANCE; rank++) starts[rank] += starts[rank - 1];
    const order = new Int32Array(indices.length);
    for (let at = 0; at < indices.length; at++)
      order[starts[MOST_DISTANCE - distances[indices[at]]]++] = indices[at];
    return order;
  }

  private areSame(first: number, second: number): boolean {
    const { rows, unmatched } = this;
    const { length } = unmatched;
    if (rows[first + length] !== rows[second + length]) return false;
    if (rows[first + length + 1] !== rows[second + length + 1]) return false;
    let count = 0;
    let differing = 0;
    for (let place = 0; place < length; place++) {
      if (rows[first + place] === rows[second + place]) continue;
      unmatched[count++] = rows[first + place];
      differing |= 1 << place;
    }
    for (; differing !== 0; differing &= differing - 1) {
      const id = rows[second + lowestBit(differing)];
      let match = 0;
      while (match < count && unmatched[match] !== id) match++;
      if (match === count) return false;
      unmatched[match] = unmatched[--count];
    }
    return true;
  }

  private grow(): void {
    const { size, rows, links, distances, table: old } = this;
    const capacity = Math.min(size * 4, Math.max(size, this.limit) + SLACK);
    this.rows = new Uint16Array(capacity * this.width);
    this.links = new Int32Array(capacity);
    this.distances = new Uint8Array(capacity);
    this.rows.set(rows);
    this.links.set(links);
    this.distances.set(distances);
    const table = new Int32Array(2 * 2 ** Math.ceil(Math.log2(capacity * 1.35)));
    const mask = table.length - 2;
    for (let pair = 0; pair < old.length; pair += 2) {
      if (old[pair + 1] === 0) continue;
      const hash = old[pair];
      let slot = (hash ^ (hash >> 15)) & mask;
      while (table[slot + 1] !== 0) slot = (slot + 2) & mask;
      table[slot] = hash;
      table[slot + 1] = old[pair + 1];
    }
    this.table = table;
  }
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

// The best way to each position that `explore` has met. An object for each of ten million would take a gigabyte, so
// they are kept as numbers, and become objects again when the search asks for them.
import type { BestWays, SearchNode } from '../core/searchMethods';

export interface Way extends SearchNode {
  readonly poured: number;
}

/** A slot is an id plus one, the depth and the water poured. */
const SLOT = 3;
const MOST_FULL = 3 / 4;
/** Doubled 17 times, this just holds the ten million positions of the search limit. */
const FIRST_SLOTS = 103;
/** Below this, memory is no concern, and the table doubles twice at a time to save copying. */
const SMALL_SLOTS = 1_000_000;

/** An open-addressed table. */
export class WayTable implements BestWays<Way> {
  size = 0;
  private slots = FIRST_SLOTS;
  /** Narrow for as long as the numbers allow. */
  private table: Int32Array | Float64Array = new Int32Array(SLOT * FIRST_SLOTS);

  get(id: number): Way | undefined {
    const { table } = this;
    const at = this.placeOf(id);
    return table[at] === 0 ? undefined : { id, depth: table[at + 1] | 0, poured: table[at + 2] };
  }

  set(id: number, { depth, poured }: Way): void {
    if (Math.max(id + 1, poured) >= 2 ** 31 && this.table instanceof Int32Array)
      this.table = new Float64Array(this.table);
    const at = this.placeOf(id);
    if (this.table[at] === 0) this.size++;
    this.write(at, id, depth, poured);
    if (this.size > MOST_FULL * this.slots) this.grow();
  }

  /** Where an id is in the table, or else the free slot where it belongs. */
  private placeOf(id: number): number {
    const { table } = this;
    const hash = Math.imul(id ^ Math.imul(id / 2 ** 32, 0x85ebca6b), 0x9e3779b1) >>> 0;
    let at = SLOT * (((hash / 2 ** 32) * this.slots) | 0);
    while (table[at] !== 0 && table[at] !== id + 1) at = at + SLOT < table.length ? at + SLOT : 0;
    return at;
  }

  private write(at: number, id: number, depth: number, poured: number): void {
    this.table[at] = id + 1;
    this.table[at + 1] = depth;
    this.table[at + 2] = poured;
  }

  private grow(): void {
    const old = this.table;
    this.slots *= this.slots < SMALL_SLOTS ? 4 : 2;
    this.table = new (old instanceof Int32Array ? Int32Array : Float64Array)(SLOT * this.slots);
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at] !== 0) this.write(this.placeOf(old[at] - 1), old[at] - 1, old[at + 1], old[at + 2]);
  }
}

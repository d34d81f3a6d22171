import { PriorityQueue } from '../core/priorityQueue';
import type { Frontier } from '../core/searchMethods';
import type { Cost } from '../core/trace';
import type { Way } from './ways';

const RADIX = 2 ** 8;
/** A layer of fewer ways than this is sorted by insertion. */
const SMALL_LAYER = 64;

/** The ways of one cost, oldest first. */
class Layer {
  size = 0;
  private least = Infinity;
  private most = 0;

  constructor(
    readonly cost: number,
    /** Each way's id, and then its other measure, which breaks ties. */
    public pairs = new Float64Array(8),
  ) {}

  add(id: number, other: number): void {
    if (2 * this.size === this.pairs.length) {
      const pairs = new Float64Array(2 * this.pairs.length);
      pairs.set(this.pairs);
      this.pairs = pairs;
    }
    this.pairs[2 * this.size] = id;
    this.pairs[2 * this.size + 1] = other;
    this.size++;
    this.least = Math.min(this.least, other);
    this.most = Math.max(this.most, other);
  }

  idAt(index: number): number {
    return Math.trunc(this.pairs[2 * index]);
  }

  otherAt(index: number): number {
    return Math.trunc(this.pairs[2 * index + 1]);
  }

  /** The indexes by the other measure, and equal ones oldest first. `Array.sort` would take longer than the search. */
  order(): number[] {
    return this.size < SMALL_LAYER ? this.insertionSort() : this.radixSort();
  }

  private insertionSort(): number[] {
    const order: number[] = [];
    for (let index = 0; index < this.size; index++) {
      let at = index;
      for (; at > 0 && this.otherAt(order[at - 1]) > this.otherAt(index); at--) order[at] = order[at - 1];
      order[at] = index;
    }
    return order;
  }

  private radixSort(): number[] {
    const { size, least, most } = this;
    let order = Array<number>(size);
    for (let index = 0; index < size; index++) order[index] = index;
    for (let unit = 1; unit <= most - least; unit *= RADIX) {
      const digitAt = (index: number): number => ((this.otherAt(index) - least) / unit) & (RADIX - 1);
      const starts = Array<number>(RADIX + 1).fill(0);
      for (let index = 0; index < size; index++) starts[digitAt(index) + 1]++;
      for (let digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1];
      const sorted = Array<number>(size);
      for (const index of order) sorted[starts[digitAt(index)]++] = index;
      order = sorted;
    }
    return order;
  }
}

/** Every move adds to the cost, so a layer is complete by the time that it is the cheapest. It is then sorted, once. */
export class LayeredFrontier implements Frontier<Way> {
  private readonly waiting = new PriorityQueue<Layer>((a, b) => a.cost - b.cost);
  private readonly waitingByCost = new Map<number, Layer>();
  /** The room of layers that are done with. Typed arrays are slow to make, and there may be millions of layers. */
  private readonly spare: Layer['pairs'][] = [];
  private open = new Layer(0);
  private order = this.open.order();
  private taken = 0;

  constructor(private readonly by: Cost) {}

  get isEmpty(): boolean {
    return this.taken === this.order.length && this.waiting.isEmpty;
  }

  add({ id, depth, poured }: Way): void {
    const cost = this.by === 'moves' ? depth : poured;
    let layer = this.waitingByCost.get(cost);
    if (!layer) {
      layer = new Layer(cost, this.spare.pop());
      this.waiting.add(layer);
      this.waitingByCost.set(cost, layer);
    }
    layer.add(id, this.by === 'moves' ? poured : depth);
  }

  take(): Way {
    if (this.taken === this.order.length) {
      this.spare.push(this.open.pairs);
      this.open = this.waiting.take();
      this.waitingByCost.delete(this.open.cost);
      this.order = this.open.order();
      this.taken = 0;
    }
    const { cost } = this.open;
    const index = this.order[this.taken++];
    const id = this.open.idAt(index);
    const other = this.open.otherAt(index);
    return this.by === 'moves' ? { id, depth: cost, poured: other } : { id, depth: other, poured: cost };
  }
}

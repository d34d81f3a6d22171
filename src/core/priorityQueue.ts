/** A binary heap that gives its least item first, and equal items in the order in which they were added. */
export class PriorityQueue<Item> {
  private readonly items: Item[] = [];
  /** When each item was added. An array of its own, as an object for each of millions of items would double the memory. */
  private readonly arrivals: number[] = [];
  private added = 0;

  constructor(private readonly compare: (a: Item, b: Item) => number) {}

  get isEmpty(): boolean {
    return this.items.length === 0;
  }

  add(item: Item): void {
    this.items.push(item);
    this.arrivals.push(this.added++);
    for (let child = this.items.length - 1; child > 0;) {
      const parent = (child - 1) >> 1;
      if (!this.precedes(child, parent)) return;
      this.swap(child, parent);
      child = parent;
    }
  }

  /** The queue must not be empty. */
  take(): Item {
    const [first] = this.items;
    const size = this.items.length - 1;
    this.swap(0, size);
    this.items.pop();
    this.arrivals.pop();
    for (let parent = 0, child = 1; child < size; parent = child, child = 2 * child + 1) {
      if (child + 1 < size && this.precedes(child + 1, child)) child++;
      if (!this.precedes(child, parent)) break;
      this.swap(child, parent);
    }
    return first;
  }

  private precedes(a: number, b: number): boolean {
    return (this.compare(this.items[a], this.items[b]) || this.arrivals[a] - this.arrivals[b]) < 0;
  }

  private swap(a: number, b: number): void {
    const { items, arrivals } = this;
    [items[a], items[b]] = [items[b], items[a]];
    [arrivals[a], arrivals[b]] = [arrivals[b], arrivals[a]];
  }
}

import { WORDS, type Key } from './packing';

const FIRST_CAPACITY = 2 ** 10;
/** An index takes the low 24 bits of a word, which leaves 8 for something else. */
const INDEX_BITS = 24;
const INDEX_MASK = 2 ** INDEX_BITS - 1;
const MOST_DISTANCE = 255;

const rankOf = (link: number): number => MOST_DISTANCE - (link >>> INDEX_BITS);

function hashAt(words: Int32Array, at: number): number {
  let hash = Math.imul(words[at], 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ words[at + 1], 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13) ^ words[at + 2], 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 16) ^ words[at + 3], 0x27d4eb2f);
  return hash ^ (hash >>> 15);
}

/** The positions that a search has met, numbered in order. Each takes 20 bytes, and about 8 in the hash table. */
export class Visited {
  size = 0;
  private keys = new Int32Array(FIRST_CAPACITY * WORDS);
  /** The index of the position that each was reached from, under its distance from the first. */
  private links = new Int32Array(FIRST_CAPACITY);
  /** An index plus one, under the top of its hash, so that most misses need not read a key. */
  private table = new Int32Array(FIRST_CAPACITY * 2);

  /** It makes room for little more than `limit` positions. */
  constructor(private readonly limit: number) {}

  /** Does nothing if the position is there already. The first is its own parent. */
  add(key: Key, parent: number): void {
    if (this.size === this.links.length) this.grow();
    const { keys, table, links } = this;
    const hash = hashAt(key, 0);
    const mask = table.length - 1;
    let slot = hash & mask;
    for (let entry = table[slot]; entry !== 0; entry = table[(slot = (slot + 1) & mask)]) {
      if ((entry ^ hash) >>> INDEX_BITS !== 0) continue;
      const at = ((entry & INDEX_MASK) - 1) * WORDS;
      if (
        keys[at] === key[0] &&
        keys[at + 1] === key[1] &&
        keys[at + 2] === key[2] &&
        keys[at + 3] === key[3]
      )
        return;
    }
    for (let word = 0; word < WORDS; word++) keys[this.size * WORDS + word] = key[word];
    links[this.size] = parent | (Math.min(MOST_DISTANCE, (links[parent] >>> INDEX_BITS) + 1) << INDEX_BITS);
    table[slot] = ++this.size | (hash & ~INDEX_MASK);
  }

  isGoal(index: number): boolean {
    const { keys } = this;
    const at = index * WORDS;
    return (keys[at] | keys[at + 1] | keys[at + 2] | keys[at + 3]) === 0;
  }

  read(index: number, into: Key): void {
    for (let word = 0; word < WORDS; word++) into[word] = this.keys[index * WORDS + word];
  }

  /** The keys on the way to a position, the first included. */
  pathTo(index: number): Key[] {
    const key = this.keys.slice(index * WORDS, (index + 1) * WORDS);
    return index === 0 ? [key] : [...this.pathTo(this.links[index] & INDEX_MASK), key];
  }

  /** The indices from `first` on, those farthest from the start first. It is a counting sort. */
  deepestFirst(first: number): Int32Array {
    const { links, size } = this;
    const starts = new Int32Array(MOST_DISTANCE + 2);
    for (let index = first; index < size; index++) starts[rankOf(links[index]) + 1]++;
    for (let rank = 1; rank <= MOST_DISTANCE; rank++) starts[rank] += starts[rank - 1];
    const order = new Int32Array(size - first);
    for (let index = first; index < size; index++) order[starts[rankOf(links[index])]++] = index;
    return order;
  }

  private grow(): void {
    const { size } = this;
    const capacity = Math.min(size * 4, Math.max(size, this.limit) + FIRST_CAPACITY);
    const [keys, links] = [new Int32Array(capacity * WORDS), new Int32Array(capacity)];
    keys.set(this.keys);
    links.set(this.links);
    const table = new Int32Array(2 ** Math.ceil(Math.log2(capacity * 1.5)));
    const mask = table.length - 1;
    for (let index = 0; index < size; index++) {
      const hash = hashAt(keys, index * WORDS);
      let slot = hash & mask;
      while (table[slot] !== 0) slot = (slot + 1) & mask;
      table[slot] = (index + 1) | (hash & ~INDEX_MASK);
    }
    this.keys = keys;
    this.links = links;
    this.table = table;
  }
}

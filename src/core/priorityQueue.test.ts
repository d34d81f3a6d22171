import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../kinds/testing';
import { PriorityQueue } from './priorityQueue';

const byRank = (a, b) => a.rank - b.rank;

test('it gives what a stable sort would, however adding and taking are mixed', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(5), { freq: 3 }), { maxLength: 80, size: 'max' }), (ranks) => {
      const queue = new PriorityQueue(byRank);
      const list = [];
      const taken = [];
      const expected = [];
      for (const rank of [...ranks, ...ranks.map(() => null)]) {
        if (rank !== null) {
          const item = { rank, arrival: list.length + taken.length };
          queue.add(item);
          list.push(item);
          list.sort(byRank);
        } else if (!queue.isEmpty) {
          taken.push(queue.take());
          expected.push(list.shift());
        }
      }
      expect([taken, list]).toEqual([expected, []]);
    }),
    seeded(200),
  );
});

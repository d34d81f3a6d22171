import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { PositionSet } from '../core/positionSet';
import { PriorityQueue } from '../core/priorityQueue';
import { frontierSearch } from '../core/searchMethods';
import { kindOf } from '../kinds';
import { jugPuzzles, leastWater, plainSearch, seeded, smallPuzzles } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { reachable } from './reachable';
import { explore } from '.';

const lines = (ways) => ways.map((way) => way.join(' ')).toSorted();
const isAscending = (values) => values.every((value, index) => index === 0 || value >= values[index - 1]);

test('by moves, it gives each position once, in order, at the distance that breadth-first search finds', () => {
  fc.assert(
    fc.property(smallPuzzles, (puzzle) => {
      const ways = [...reachable(puzzle, puzzle.start, 'moves')];
      expect(lines(ways.map(({ position, moves }) => [position, moves]))).toEqual(
        lines(plainSearch(puzzle).map(({ position, distance }) => [position, distance])),
      );
      expect(isAscending(ways.map(({ moves }) => moves))).toBe(true);
    }),
    seeded(150),
  );
});

test('by water, it gives each position once, in order, at the cost that Dijkstra’s algorithm finds', () => {
  fc.assert(
    fc.property(jugPuzzles({ jugs: [1, 3], largest: 8 }), (puzzle) => {
      const ways = [...reachable(puzzle, puzzle.start, 'poured')];
      const [own, expected] = [ways, leastWater(puzzle)].map((each) =>
        lines(each.map(({ position, poured, moves }) => [position, poured, moves])),
      );
      expect(own).toEqual(expected);
      expect(isAscending(ways.map(({ poured }) => poured))).toBe(true);
    }),
    seeded(150),
  );
});

test('it needs no goal, and passes through one that is given', () => {
  expect([...explore('jugs=3,5')]).toHaveLength(16);
  for (const puzzle of ['jugs=3,5 goal=3', '3 5 4', 'https://example.com/#jugs=3,5&title=Two'])
    expect([...explore(puzzle)]).toEqual([...explore('jugs=3,5')]);
});

test('it starts where the moves lead, and counts fills and empties as water moved', () => {
  expect([...explore('jugs=4 moves=TA')]).toEqual([
    { position: [4], moves: 0, poured: 0 },
    { position: [0], moves: 1, poured: 4 },
  ]);
});

test('of the shortest ways to a position, it gives the one that moves the least water', () => {
  fc.assert(
    fc.property(jugPuzzles({ jugs: [2, 3], largest: 6 }), (puzzle) => {
      const ways = new Map([...explore(puzzle.notation)].map((way) => [way.position.join(), way]));
      const bettered = [...ways.values()].filter(({ position, moves, poured }) =>
        puzzle.moves.some((move) => {
          const { value: after = position } = puzzle.play(position, move);
          const moved = Math.max(...after.map((amount, jug) => Math.abs(amount - position[jug])));
          const next = ways.get(after.join());
          return next.moves === moves + 1 && poured + moved < next.poured;
        }),
      );
      expect(bettered).toEqual([]);
    }),
    seeded(60),
  );
});

/** With no packing: the lesson's containers, and an object for each way. */
function* plainly(puzzle, by) {
  const positions = new PositionSet(puzzle.start);
  const other = by === 'depth' ? 'poured' : 'depth';
  const order = (a, b) => a[by] - b[by] || a[other] - b[other];
  const childrenOf = ({ position, depth, poured }) =>
    puzzle.moves.flatMap((move) => {
      const { value: after } = puzzle.play(position, move);
      if (!after) return [];
      const moved = kindOf(puzzle).water?.moved(position, after) ?? 0;
      return { id: positions.include(after), position: after, depth: depth + 1, poured: poured + moved };
    });
  for (const { is, node } of frontierSearch(
    { start: { id: 0, position: puzzle.start, depth: 0, poured: 0 }, childrenOf, isGoal: () => false },
    { frontier: new PriorityQueue(order), reached: new Map(), isBetter: (a, b) => order(a, b) < 0 },
  ))
    if (is === 'take') yield { position: node.position, moves: node.depth, poured: node.poured };
}

const firstOf = (ways, count) => JSON.stringify(Array.from({ length: count }, () => ways.next().value));

test.each([
  ['jugs=31,37,41 goal=1', 'moves'],
  ['jugs=31,37,41 goal=1', 'poured'],
  ['jugs=999983,1000000 goal=1', 'moves'],
  ['jugs=999983,1000000 goal=1', 'poured'],
  ['jugs=131071,262143,262143 goal=1 start=131071,262142,262143', 'moves'],
  ['jugs=31,37,41,43,47,53,59,61 goal=1', 'moves'],
  ['jugs=31,37,41,43,47,53,59,61 goal=1 start=30,0,9,0,47,1,0,60 tap=no drain=yes', 'poured'],
  ['hanoi=15 start=ABCABCABCABCABC', 'moves'],
  ['hanoi=16 start=ABCABCABCABCABCC', 'moves'],
  ['hanoi=12 pegs=4 start=D goal=A', 'moves'],
])('packing changes neither the ways nor their order: %s by %s', (notation, by) => {
  const puzzle = puzzleOf(notation);
  const count = puzzle.moves.length > 12 ? 1000 : 10_000;
  expect(firstOf(reachable(puzzle, puzzle.start, by), count)).toBe(
    firstOf(plainly(puzzle, by === 'moves' ? 'depth' : by), count),
  );
});

test('the first ten positions of the tallest tower take only ten expansions', () => {
  const puzzle = puzzleOf('hanoi=64');
  const play = vi.spyOn(puzzle, 'play');
  const ways = reachable(puzzle, puzzle.start, 'moves');
  expect(Array.from({ length: 10 }, () => ways.next().value.moves)).toEqual([0, 1, 1, 2, 2, 3, 3, 3, 3, 4]);
  expect(play.mock.calls.length).toBeLessThanOrEqual(10 * puzzle.moves.length);
});

test('changing a position that it gave does not disturb it', () => {
  let count = 0;
  for (const { position } of explore('hanoi=3')) {
    position.fill(2);
    count++;
  }
  expect(count).toBe(27);
});

test.each([
  [['jugs=3,x'], 'Jug B’s capacity must be a whole number'],
  [['jugs=3,5 goal=Z1'], 'The goal names jug Z'],
  [[35], 'The puzzle must be a string.'],
  [['jugs=3,5', 'poured'], 'The options must be an object'],
  [['jugs=3,5', { by: 'water' }], 'must be “moves” or “poured”'],
  [['hanoi=3', { by: 'poured' }], 'Only jugs can be explored by “poured”.'],
])('%j throws a TypeError at the call, with the reason', (input, reason) => {
  expect(() => explore(...input)).toThrow(TypeError);
  expect(() => explore(...input)).toThrow(reason);
});

test('it throws past its limit, and ends quietly only when nothing is left', () => {
  const puzzle = puzzleOf('hanoi=3');
  expect([...reachable(puzzle, puzzle.start, 'moves', 27)]).toHaveLength(27);
  expect(() => [...reachable(puzzle, puzzle.start, 'moves', 26)]).toThrow(
    new RangeError('Too large to explore: more than 26 positions can be reached.'),
  );
});

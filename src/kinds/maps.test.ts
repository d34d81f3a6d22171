import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exploreGraph, shortestWay } from '../core/graph';
import { puzzleOf } from '../notation/notation';
import { fewestMoves, plainSearch, seeded, smallPuzzles } from './testing';
import { hasMap, layOutMap } from './index';

test('under every rule, each position has a place of its own and its true distance to the goal', () => {
  fc.assert(
    fc.property(smallPuzzles, fc.nat(), (puzzle, pick) => {
      const layout = layOutMap(puzzle);
      fc.pre(layout !== undefined);
      const nodes = exploreGraph(puzzle);
      expect(new Set(nodes.map(({ position }) => JSON.stringify(layout.place(position)))).size).toBe(
        nodes.length,
      );
      const { position, toGoal } = nodes[pick % nodes.length];
      expect(toGoal).toBe(fewestMoves(puzzle, position));
    }),
    seeded(300),
  );
});

test('no move of the cyclic tower has a move back', () => {
  const nodes = exploreGraph(puzzleOf('hanoi=4 rule=cyclic'));
  expect(nodes).toHaveLength(81);
  expect(nodes.filter(({ next }, index) => next.some((other) => nodes[other].next.includes(index)))).toEqual(
    [],
  );
});

describe('the map', () => {
  test.each([
    '3 5 4',
    'jugs=6,4 start=1,1 goal=3',
    'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no',
    'hanoi=4 start=ABCA goal=BBAC',
  ])('of %s has each position once, in a place of its own, at its true distances', (notation) => {
    const puzzle = puzzleOf(notation);
    const nodes = exploreGraph(puzzle);
    expect(nodes.map(({ position, fromStart }) => ({ position, distance: fromStart }))).toEqual(
      plainSearch(puzzle),
    );
    expect(nodes.map(({ toGoal }) => toGoal)).toEqual(
      nodes.map(({ position }) => fewestMoves(puzzle, position)),
    );
    expect(shortestWay(nodes, 0)).toHaveLength(fewestMoves(puzzle) + 1);
    expect(new Set(nodes.map(({ position }) => JSON.stringify(layOutMap(puzzle).place(position)))).size).toBe(
      nodes.length,
    );
  });

  test('of three pegs joins neighbours by lines of one unit', () => {
    const puzzle = puzzleOf('hanoi=5');
    const nodes = exploreGraph(puzzle);
    const points = nodes.map(({ position }) => layOutMap(puzzle).place(position));
    const lengths = nodes.flatMap(({ next }, index) =>
      next.map((other) => Math.hypot(points[index].x - points[other].x, points[index].y - points[other].y)),
    );
    expect(new Set(lengths.map((length) => length.toFixed(6)))).toEqual(new Set(['1.000000']));
  });

  test.each(['hanoi=7', 'hanoi=3 pegs=4', 'jugs=3,5,7 goal=1', '3 500 1'])(
    'of %s is left to the census',
    (notation) => {
      expect(hasMap(puzzleOf(notation))).toBe(false);
    },
  );
});

test.each([
  ['hanoi=6', true],
  ['hanoi=6 rule=cyclic', true],
  ['hanoi=7', false],
  ['hanoi=3 pegs=4', false],
  ['jugs=3,40 goal=4', true],
  ['jugs=3,41 goal=4', false],
  ['jugs=5 goal=5', false],
  ['jugs=40,5,3 goal=4 start=40,0,0 tap=no', true],
  ['jugs=41,5,3 goal=4 start=41,0,0 tap=no', false],
  ['jugs=8,5,3 goal=4 start=8,0,0', false],
])('a map is promised exactly where there is one: %s', (notation, isMapped) => {
  const puzzle = puzzleOf(notation);
  expect([hasMap(puzzle), layOutMap(puzzle) !== undefined]).toEqual([isMapped, isMapped]);
});

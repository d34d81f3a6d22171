// All that the two billiard tables show of a puzzle.
import {
  exploreGraph,
  latticePoint,
  type GraphNode,
  type MapLabel,
  type MapLayout,
} from '../../../../core/graph';
import type { Position } from '../../../../core/puzzle';
import { jugsMap } from '../../map';
import { sumOf, type JugPuzzle } from '../../rules';
import { amountsAt } from './variations';
import { bestWay, round, type Way } from './ways';

export interface JugTable {
  readonly puzzle: JugPuzzle;
  readonly layout: MapLayout;
  /** The reachable positions. Where none is a goal, the goals that are out of reach follow them. */
  readonly nodes: readonly GraphNode[];
  readonly ways: readonly Way[];
  /** The amounts that can be made. */
  readonly possible: ReadonlySet<number>;
}

const pairsUpTo = (first: number, second: number): Position[] =>
  Array.from({ length: (first + 1) * (second + 1) }, (_, index) => [
    index % (first + 1),
    Math.floor(index / (first + 1)),
  ]);

function tableOf(
  puzzle: JugPuzzle,
  layout: MapLayout,
  onTable: readonly Position[],
  rounds: readonly Way[],
): JugTable {
  const reachable = exploreGraph(puzzle);
  const par = reachable[0].toGoal;
  const missed = par === undefined ? onTable.filter((position) => puzzle.isSolved(position)) : [];
  return {
    puzzle,
    layout,
    nodes: [...reachable, ...missed.map((position) => ({ position, fromStart: Infinity, next: [] }))],
    ways: rounds.some(({ goalStep }) => goalStep === par) ? rounds : [...rounds, bestWay(puzzle, reachable)],
    possible: amountsAt(
      puzzle,
      reachable.map(({ position }) => position),
    ),
  };
}

/** How far outside the table its numbers stand, in steps of the lattice. */
export const labelGap = (capacities: readonly number[]): number =>
  Math.max(0.75, Math.max(...capacities) / 12, Math.min(...capacities) / 4.5);

/** Its ways are the two rounds, and a third where the goal can be reached sooner than either does. */
export function billiardsOf(puzzle: JugPuzzle): JugTable {
  const [first, second] = puzzle.capacities;
  const map = jugsMap(puzzle);
  const gap = labelGap(puzzle.capacities);
  // The numbers stand where the rulers start. The rulers name the jugs, which leaves the table more room.
  const labels = map.labels.flatMap(({ text, side, amount }): MapLabel[] => {
    if (amount === undefined) return [];
    const point = side === 'left' ? latticePoint(-gap, amount) : latticePoint(amount, -gap);
    return [{ ...point, text, side: 'on', amount }];
  });
  return tableOf(puzzle, { ...map, labels }, pairsUpTo(first, second), [round(puzzle, 0), round(puzzle, 1)]);
}

/** It has one way. */
export function triangleOf(puzzle: JugPuzzle): JugTable {
  const water = sumOf(puzzle.start);
  const onTable = pairsUpTo(water, water)
    .map((pair) => [...pair, water - sumOf(pair)])
    .filter((position) => puzzle.isPosition(position));
  const map = jugsMap(puzzle);
  // The corners' names stand farther off, so that the rulers can pass inside them.
  const labels = map.labels.map((label) => ({
    ...label,
    y: label.y + (label.side === 'above' ? -water : water) / 8,
  }));
  return tableOf(puzzle, { ...map, labels }, onTable, []);
}

export function quickest(ways: readonly Way[]): number {
  const lengths = ways.map(({ goalStep }) => goalStep ?? Infinity);
  return lengths.indexOf(Math.min(...lengths));
}

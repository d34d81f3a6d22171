// All that the two billiard tables show of a puzzle.
import { exploreGraph, type GraphNode, type MapLayout } from '../../../../core/graph';
import type { Position } from '../../../../core/puzzle';
import { jugsMap } from '../../map';
import { sumOf, type JugPuzzle } from '../../rules';
import { amountsAt } from './variations';
import { bestWay, round, type Way } from './ways';

export interface JugTable {
  readonly puzzle: JugPuzzle;
  readonly layout: MapLayout;
  /** Every point of the lattice, row by row. */
  readonly onTable: readonly Position[];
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

/** Those on a cushion, unless all lie out in the open. */
function goalsAmong(puzzle: JugPuzzle, positions: readonly Position[]): Position[] {
  const goals = positions.filter((position) => puzzle.isSolved(position));
  const onCushions = goals.filter((goal) =>
    goal.some((amount, jug) => amount === 0 || amount === puzzle.capacities[jug]),
  );
  return onCushions.length > 0 ? onCushions : goals;
}

function tableOf(puzzle: JugPuzzle, onTable: readonly Position[], rounds: readonly Way[]): JugTable {
  const reachable = exploreGraph(puzzle);
  const par = reachable[0].toGoal;
  const missed = par === undefined ? goalsAmong(puzzle, onTable) : [];
  return {
    puzzle,
    layout: jugsMap(puzzle),
    onTable,
    nodes: [...reachable, ...missed.map((position) => ({ position, fromStart: Infinity, next: [] }))],
    ways: rounds.some(({ goalStep }) => goalStep === par) ? rounds : [...rounds, bestWay(puzzle, reachable)],
    possible: amountsAt(
      puzzle,
      reachable.map(({ position }) => position),
    ),
  };
}

/**
 * Its ways are the two rounds, and a third where the goal can be reached sooner than either does.
 * A round needs a tap and a drain, so without them there is one way.
 */
export function billiardsOf(puzzle: JugPuzzle): JugTable {
  const [first, second] = puzzle.capacities;
  const rounds = puzzle.hasTap && puzzle.hasDrain ? [round(puzzle, 0), round(puzzle, 1)] : [];
  return tableOf(puzzle, pairsUpTo(first, second), rounds);
}

/** It has one way. */
export function triangleOf(puzzle: JugPuzzle): JugTable {
  const water = sumOf(puzzle.start);
  const onTable = pairsUpTo(water, water)
    .map((pair) => [...pair, water - sumOf(pair)])
    .filter((position) => puzzle.isPosition(position));
  return tableOf(puzzle, onTable, []);
}

export function quickest(ways: readonly Way[]): number {
  const lengths = ways.map(({ goalStep }) => goalStep ?? Infinity);
  return lengths.indexOf(Math.min(...lengths));
}

import type { Position, Puzzle } from './puzzle';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a puzzle's positions lie on its map. Neighbours on the lattice are one unit apart. */
/** Lettering beside a point. It keeps its size at any scale, so the drawing decides how far away it goes. */
export interface MapLabel extends Point {
  readonly text: string;
  readonly side: 'left' | 'above' | 'below' | 'below-left' | 'below-right';
  /** A number on an axis has one. Any other label is a name. */
  readonly amount?: number;
}

export interface MapLayout {
  readonly caption: string;
  place(position: Position): Point;
  /** Short enough to write beside a point. */
  name(position: Position): string;
  /** The shape that holds every position, and a larger one to draw around it. */
  readonly table: readonly Point[];
  readonly frame?: readonly Point[];
  readonly gridLines: readonly (readonly [Point, Point])[];
  readonly labels: readonly MapLabel[];
}

export interface GraphNode {
  readonly position: Position;
  readonly fromStart: number;
  /** Absent in a dead end. */
  readonly toGoal?: number;
  /** The nodes one move away. */
  readonly next: readonly number[];
}

/** Every reachable position, nearest first. Only for puzzles small enough to draw. */
export function exploreGraph(puzzle: Puzzle): GraphNode[] {
  const nodes = [{ position: puzzle.start, fromStart: 0, next: [] as number[] }];
  const previous: number[][] = [[]];
  const indexByKey = new Map([[puzzle.start.join(), 0]]);
  for (const [index, node] of nodes.entries()) {
    for (const move of puzzle.moves) {
      const played = puzzle.play(node.position, move);
      if (!played.ok) continue;
      const key = played.value.join();
      const neighbour = indexByKey.get(key) ?? nodes.length;
      if (neighbour === nodes.length) {
        indexByKey.set(key, neighbour);
        nodes.push({ position: played.value, fromStart: node.fromStart + 1, next: [] });
        previous.push([]);
      }
      node.next.push(neighbour);
      previous[neighbour].push(index);
    }
  }

  const toGoal = new Map(
    nodes.flatMap(({ position }, index) => (puzzle.isSolved(position) ? [[index, 0]] : [])),
  );
  for (const [index, distance] of toGoal) {
    for (const neighbour of previous[index]) if (!toGoal.has(neighbour)) toGoal.set(neighbour, distance + 1);
  }
  return nodes.map((node, index) => ({ ...node, toGoal: toGoal.get(index) }));
}

/** The nodes along a shortest way to the goal, `from` included. */
export function shortestWay(nodes: readonly GraphNode[], from: number): number[] {
  const way = [from];
  for (const index of way) {
    const { toGoal, next } = nodes[index];
    const nearer = toGoal ? next.find((neighbour) => nodes[neighbour].toGoal === toGoal - 1) : undefined;
    if (nearer !== undefined) way.push(nearer);
  }
  return way;
}

/** A point of the triangular lattice, `across` steps to the right and `up` steps at sixty degrees. */
export const latticePoint = (across: number, up: number): Point => ({
  x: across + up / 2,
  y: (-up * Math.sqrt(3)) / 2,
});

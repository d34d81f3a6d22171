// Six searches in one loop, written to be read. They differ in which waiting position they take next.
// The search lesson and the library's `explore` run this code. The game's own solver is a different, tuned one.
import { PriorityQueue } from './priorityQueue';

/** A position, and one way to reach it. */
export interface SearchNode {
  /** Numbers the position, from 0. Two ways to the same position have the same id. */
  readonly id: number;
  /** The moves made from the start. */
  readonly depth: number;
}

export interface ScoredNode extends SearchNode {
  /** g: what the moves made have cost. */
  readonly cost: number;
  /** h: a guess at the cost from here to a goal, which is never too high. */
  readonly estimate: number;
}

export interface SearchProblem<Node> {
  readonly start: Node;
  /** Where each legal move leads. */
  readonly childrenOf: (node: Node) => Node[];
  readonly isGoal: (node: Node) => boolean;
}

/** Whether a new way to a position replaces the known one. */
type IsBetter<Node> = (found: Node, known: Node) => boolean;

interface Strategy<Node> {
  /** Sorts the frontier, next to be taken first. Of two that tie, the older goes first. */
  readonly order: (a: Node, b: Node) => number;
  /** Without this, the first way stands. */
  readonly isBetter?: IsBetter<Node>;
}

/** The positions that wait, which it gives in a strategy's order. */
export interface Frontier<Node> {
  readonly isEmpty: boolean;
  add(node: Node): void;
  take(): Node;
}

/** The best way found to each position, by id. A `Map` will do. */
export interface BestWays<Node> {
  get(id: number): Node | undefined;
  set(id: number, node: Node): void;
}

interface SearchSetup<Node> {
  /** These two begin empty. */
  readonly frontier: Frontier<Node>;
  readonly reached: BestWays<Node>;
  readonly isBetter?: IsBetter<Node>;
  /** The depth past which it does not look. */
  readonly limit?: number;
}

export type SearchEvent<Node> =
  | { readonly is: 'begin'; readonly node: Node; readonly limit?: number }
  /** A position at the depth limit is left, where any other is expanded. */
  | { readonly is: 'take' | 'leave'; readonly node: Node }
  | { readonly is: 'expand'; readonly node: Node; readonly added: readonly Node[] };

/** Yields each thing that it does, for whoever is watching. Returns the goal, if it finds one. */
export type Search<Node> = Generator<SearchEvent<Node>, Node | undefined>;

export function* frontierSearch<Node extends SearchNode>(
  { start, childrenOf, isGoal }: SearchProblem<Node>,
  { frontier, reached, isBetter, limit }: SearchSetup<Node>,
): Search<Node> {
  frontier.add(start);
  reached.set(start.id, start);
  yield { is: 'begin', node: start, limit };

  while (!frontier.isEmpty) {
    const node = frontier.take();
    if (isBetter?.(reached.get(node.id) ?? node, node)) continue; // A better way was found while it waited.
    yield { is: 'take', node };
    if (isGoal(node)) return node;
    if (node.depth === limit) {
      yield { is: 'leave', node };
      continue;
    }
    const added = [];
    for (const child of childrenOf(node)) {
      const known = reached.get(child.id);
      if (known && !isBetter?.(child, known)) continue;
      reached.set(child.id, child);
      frontier.add(child);
      added.push(child);
    }
    yield { is: 'expand', node, added };
  }
  return undefined;
}

export const METHODS = ['breadth', 'depth', 'deepening', 'uniform', 'greedy', 'astar'] as const;
export type Method = (typeof METHODS)[number];

/** f = g + h. */
export const totalOf = ({ cost, estimate }: ScoredNode): number => cost + estimate;

const isShorter = (found: SearchNode, known: SearchNode): boolean => found.depth < known.depth;
const isCheaper = (found: ScoredNode, known: ScoredNode): boolean => found.cost < known.cost;

export const STRATEGIES: Readonly<Record<Method, Strategy<ScoredNode>>> = {
  // Taking the shallowest first makes the frontier a queue, and taking the deepest first makes it a stack.
  breadth: { order: (a, b) => a.depth - b.depth },
  depth: { order: (a, b) => b.depth - a.depth },
  deepening: { order: (a, b) => b.depth - a.depth, isBetter: isShorter },
  uniform: { order: (a, b) => a.cost - b.cost, isBetter: isCheaper },
  greedy: { order: (a, b) => a.estimate - b.estimate },
  astar: { order: (a, b) => totalOf(a) - totalOf(b) || a.estimate - b.estimate, isBetter: isCheaper },
};

/** Iterative deepening runs the loop once for each depth limit. The others run it once. */
export function* search<Node extends ScoredNode>(problem: SearchProblem<Node>, method: Method): Search<Node> {
  const { order, isBetter } = STRATEGIES[method];
  const run = (reached: BestWays<Node>, limit?: number): Search<Node> =>
    frontierSearch(problem, { frontier: new PriorityQueue<Node>(order), reached, isBetter, limit });
  if (method !== 'deepening') return yield* run(new Map());
  for (let limit = 0; ; limit++) {
    const reached = new Map<number, Node>();
    const goal = yield* run(reached, limit);
    // With nothing as far away as the limit, there is nothing beyond it.
    if (goal || ![...reached.values()].some(({ depth }) => depth === limit)) return goal;
  }
}

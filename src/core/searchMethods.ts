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

export interface Strategy<Node> {
  /** Sorts the frontier, next to be taken first. Of two that tie, the older goes first. */
  readonly order: (a: Node, b: Node) => number;
  /** Whether a new way to a position replaces the known one. Without this, the first way stands. */
  readonly isBetter?: (found: Node, known: Node) => boolean;
}

export type SearchEvent<Node> =
  | { readonly is: 'begin'; readonly node: Node; readonly limit?: number }
  /** A position at the depth limit is left, where any other is expanded. */
  | { readonly is: 'take' | 'leave'; readonly node: Node }
  | { readonly is: 'expand'; readonly node: Node; readonly added: readonly Node[] };

/** Yields each thing that it does, for whoever is watching. Returns the goal, or else all that it reached. */
export type Search<Node> = Generator<SearchEvent<Node>, { goal?: Node; reached?: readonly Node[] }>;

export function* frontierSearch<Node extends SearchNode>(
  { start, childrenOf, isGoal }: SearchProblem<Node>,
  { order, isBetter }: Strategy<Node>,
  limit?: number,
): Search<Node> {
  const frontier = new PriorityQueue(order);
  const reached: Node[] = []; // The best way found to each position, by id.
  frontier.add(start);
  reached[start.id] = start;
  yield { is: 'begin', node: start, limit };

  while (!frontier.isEmpty) {
    const node = frontier.take();
    if (reached[node.id] !== node) continue; // A better way was found while it waited.
    yield { is: 'take', node };
    if (isGoal(node)) return { goal: node };
    if (node.depth === limit) {
      yield { is: 'leave', node };
      continue;
    }
    const added = [];
    for (const child of childrenOf(node)) {
      const known = reached[child.id];
      if (known && !isBetter?.(child, known)) continue;
      reached[child.id] = child;
      frontier.add(child);
      added.push(child);
    }
    yield { is: 'expand', node, added };
  }
  return { reached };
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
  if (method !== 'deepening') return yield* frontierSearch<Node>(problem, STRATEGIES[method]);
  for (let limit = 0; ; limit++) {
    const result = yield* frontierSearch<Node>(problem, STRATEGIES.deepening, limit);
    // With nothing as far away as the limit, there is nothing beyond it.
    if (result.goal || !result.reached?.some(({ depth }) => depth === limit)) return result;
  }
}

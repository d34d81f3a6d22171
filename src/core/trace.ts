// A search written down step by step, so that it can be shown in any order.

import { PositionSet } from './positionSet';
import type { Move, Position, Puzzle } from './puzzle';
import {
  search,
  STRATEGIES,
  type ScoredNode,
  type Method,
  type SearchEvent,
  type SearchProblem,
} from './searchMethods';

export const MOST_STEPS = 20_000;
export const LARGEST_FRONTIER = 5000;

/** A step costs one move, or the water that it moves. */
export type Cost = 'moves' | 'poured';

/** One way to count cost in one puzzle. */
export interface Measure {
  readonly cost: Cost;
  readonly ofMove: (before: Position, after: Position) => number;
  /** Never more than it really costs to reach a goal. */
  readonly estimate: (position: Position) => number;
  /** States the estimate, and why it is never too high. */
  readonly describeEstimate: () => string;
}

export interface TreeNode extends ScoredNode {
  readonly position: Position;
  readonly parent?: TreeNode;
  readonly move?: Move;
}

/** One tree, as it ends up. Iterative deepening grows a new one for each limit. */
export interface Round {
  /** In the order in which they were added. */
  readonly nodes: TreeNode[];
  /** In the order in which they were taken. */
  readonly visited: TreeNode[];
}

/** After the goal, the way back is traced one predecessor at a time. */
export type TraceStep = (SearchEvent<TreeNode> | { readonly is: 'trace'; readonly node: TreeNode }) & {
  readonly round: Round;
  /** How much of the round's lists there is so far. */
  readonly nodeCount: number;
  readonly visitedCount: number;
};

export interface Trace {
  readonly method: Method;
  readonly measure: Measure;
  readonly problem: SearchProblem<TreeNode>;
  readonly steps: readonly TraceStep[];
  readonly ending: 'found' | 'exhausted' | 'too-long' | 'too-wide';
  /** From the start to the goal. Empty where none was found. */
  readonly way: readonly TreeNode[];
  readonly expanded: number;
  readonly largestFrontier: number;
}

function problemOf(puzzle: Puzzle, { ofMove, estimate }: Measure): SearchProblem<TreeNode> {
  const { start, moves } = puzzle;
  const positions = new PositionSet(start);
  const nodeAt = (position: Position, parent?: TreeNode, move?: Move): TreeNode => ({
    id: positions.include(position),
    depth: parent ? parent.depth + 1 : 0,
    cost: parent ? parent.cost + ofMove(parent.position, position) : 0,
    estimate: estimate(position),
    position,
    parent,
    move,
  });
  return {
    start: nodeAt(start),
    childrenOf: (parent) =>
      moves.flatMap((move) => {
        const played = puzzle.play(parent.position, move);
        return played.ok ? nodeAt(played.value, parent, move) : [];
      }),
    isGoal: ({ position }) => puzzle.isSolved(position),
  };
}

/** Pauses after each step, so that the page can spread a long search over many frames. */
export function* record(method: Method, puzzle: Puzzle, measure: Measure): Generator<void, Trace> {
  const problem = problemOf(puzzle, measure);
  const events = search(problem, method);
  const steps: TraceStep[] = [];
  const waiting = new Set<number>();
  let round: Round = { nodes: [], visited: [] };
  let expanded = 0;
  let largestFrontier = 0;
  const ended = (ending: Trace['ending'], way: readonly TreeNode[] = []): Trace => ({
    method,
    measure,
    problem,
    steps,
    ending,
    way,
    expanded,
    largestFrontier,
  });

  let next = events.next();
  for (; !next.done; next = events.next()) {
    if (steps.length > MOST_STEPS) return ended('too-long');
    if (largestFrontier > LARGEST_FRONTIER) return ended('too-wide');
    const event = next.value;
    if (event.is === 'begin') {
      round = { nodes: [event.node], visited: [] };
      waiting.add(event.node.id);
    } else if (event.is === 'take') {
      round.visited.push(event.node);
      waiting.delete(event.node.id);
    } else if (event.is === 'expand') {
      round.nodes.push(...event.added);
      for (const { id } of event.added) waiting.add(id);
      expanded++;
    }
    largestFrontier = Math.max(largestFrontier, waiting.size);
    steps.push({ ...event, round, nodeCount: round.nodes.length, visitedCount: round.visited.length });
    yield;
  }
  const goal = next.value;
  if (!goal) return ended('exhausted');

  const wayBack = [goal];
  const atGoal = steps[steps.length - 1];
  for (let node = goal.parent; node; node = node.parent) {
    wayBack.push(node);
    steps.push({ ...atGoal, is: 'trace', node });
  }
  return ended('found', wayBack.toReversed());
}

/** The positions that wait after a step, next to be taken first. */
export function frontierAt({ method }: Trace, { round, nodeCount, visitedCount }: TraceStep): TreeNode[] {
  const nodes = round.nodes.slice(0, nodeCount);
  const bestWays = new Map(nodes.map((node) => [node.id, node]));
  const visited = new Set(round.visited.slice(0, visitedCount));
  return nodes
    .filter((node) => bestWays.get(node.id) === node && !visited.has(node))
    .toSorted(STRATEGIES[method].order);
}

export interface Try {
  readonly child: TreeNode;
  /** Some searches add a position again, where this way to it is better. */
  readonly result: 'new' | 'seen' | 'better';
}

export function triesAt({ problem }: Trace, step: TraceStep): Try[] {
  if (step.is !== 'expand') return [];
  const { node, added, round, nodeCount } = step;
  const seen = new Set(round.nodes.slice(0, nodeCount - added.length).map(({ id }) => id));
  return problem.childrenOf(node).map((child) => {
    if (!added.some(({ move }) => move === child.move)) return { child, result: 'seen' };
    return { child, result: seen.has(child.id) ? 'better' : 'new' };
  });
}

/** The part of the way found that a step has traced, from the goal back. */
export function wayTraced({ way }: Trace, { is, node }: TraceStep): readonly TreeNode[] {
  return is === 'trace' || node === way.at(-1) ? way.slice(node.depth) : [];
}

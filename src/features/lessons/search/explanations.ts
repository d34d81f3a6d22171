import { plural, t } from '@lingui/core/macro';
import type { Puzzle } from '../../../core/puzzle';
import { totalOf, type Method } from '../../../core/searchMethods';
import {
  LARGEST_FRONTIER,
  MOST_STEPS,
  type Trace,
  type TraceStep,
  type TreeNode,
  type Try,
} from '../../../core/trace';
import { textOf } from '../../../kinds/text';
import { inOneLine, numeral, separated } from '../../../locales/format';

export const nameOfMethod = (method: Method): string =>
  ({
    breadth: t`Breadth-first`,
    depth: t`Depth-first`,
    deepening: t`Iterative deepening`,
    uniform: t`Uniform cost`,
    greedy: t`Greedy`,
    astar: t`A*`,
  })[method];

export function describeMethod({ method, measure }: Trace): string {
  const g = measure.cost === 'poured' ? t`g is the water moved so far.` : t`g is the moves made so far.`;
  switch (method) {
    case 'breadth':
      return t`The frontier is a queue, so nearer positions are always taken first.`;
    case 'depth':
      return t`The frontier is a stack, so the search follows one line of moves as far as it goes.`;
    case 'deepening':
      return t`Depth-first search, again and again, and each time one move deeper. It repeats work to keep its frontier small.`;
    case 'uniform':
      return inOneLine(
        t`The cheapest position is taken first, so the way found is always a cheapest one.`,
        g,
        measure.cost === 'moves' && t`While every move costs 1, this is breadth-first search.`,
      );
    case 'greedy':
      return inOneLine(
        t`The position that looks closest to a goal is taken first, whatever it cost to reach.`,
        measure.describeEstimate(),
      );
    case 'astar':
      return inOneLine(g, measure.describeEstimate(), t`So the way found is always a cheapest one.`);
  }
}

/** Each line, with the kind of step that runs it. `goal` stands for taking the goal. */
export function linesOf(method: Method): readonly (readonly [TraceStep['is'] | 'goal', string])[] {
  const expansions: Record<Method, string> = {
    breadth: t`Try each move. Add what is new at the back. Go to 2.`,
    depth: t`Try each move. Add what is new at the front. Go to 2.`,
    deepening: t`Try each move. Add what is new, or now nearer, at the front. Go to 2.`,
    uniform: t`Try each move. Add what is new, or now cheaper, and sort by g. Go to 2.`,
    greedy: t`Try each move. Add what is new, and sort by h. Go to 2.`,
    astar: t`Try each move. Add what is new, or now cheaper, and sort by f = g + h, then by h. Go to 2.`,
  };
  const isDeepening = method === 'deepening';
  return [
    [
      'begin',
      isDeepening
        ? t`Set the limit: 0, then 1, 2… Begin afresh with the start as the frontier.`
        : t`Put the start in the frontier.`,
    ],
    [
      'take',
      isDeepening
        ? t`Take the first position. If there is none, go to 1.`
        : t`Take the first position. If there is none, give up.`,
    ],
    ['goal', t`If it is a goal, trace the way back and stop.`],
    ...(isDeepening ? [['leave', t`If it is at the limit, go to 2.`] as const] : []),
    ['expand', expansions[method]],
  ];
}

export function describeOrder(puzzle: Puzzle): string {
  const moves = separated(puzzle.moves.map((move) => textOf(puzzle).moveName(move)));
  return t`Moves are tried in this order: ${moves}. Those that cannot be made are passed over.`;
}

export function describeEnding({ ending, way, measure }: Trace): string {
  switch (ending) {
    case 'found':
      return inOneLine(
        plural(way.length - 1, {
          one: 'The way found takes # move.',
          other: 'The way found takes # moves.',
        }),
        measure.cost === 'poured' &&
          t`The water moved comes to ${{ water: numeral(way[way.length - 1].cost) }}.`,
      );
    case 'exhausted':
      return t`Nothing is left to try, so the goal cannot be reached.`;
    case 'too-long':
      return t`The lesson stops here, after ${{ steps: numeral(MOST_STEPS) }} steps.`;
    case 'too-wide':
      return t`The lesson stops here, with more than ${{ positions: numeral(LARGEST_FRONTIER) }} positions in the frontier.`;
  }
}

export function describeEvent(puzzle: Puzzle, trace: Trace, step: TraceStep): string {
  const position = textOf(puzzle).shortPosition(step.node.position);
  switch (step.is) {
    case 'begin':
      return step.limit === undefined
        ? t`The frontier holds only the start, ${position}.`
        : t`Begin from ${position}, with a limit of ${{ limit: numeral(step.limit) }}.`;
    case 'take':
      return puzzle.isSolved(step.node.position)
        ? t`Take ${position}. It is a goal.`
        : t`Take ${position}. It is not a goal.`;
    case 'leave':
      return t`${position} is at the limit, so no move is tried.`;
    case 'expand':
      return plural(step.added.length, {
        0: `The moves from ${position} add nothing.`,
        one: `The moves from ${position} add # position.`,
        other: `The moves from ${position} add # positions.`,
      });
    case 'trace':
      return t`${{ later: textOf(puzzle).shortPosition(trace.way[step.node.depth + 1].position) }} was reached from ${position}.`;
  }
}

export const nameOfResult = ({ method }: Trace, result: Try['result']): string =>
  ({ new: t`new`, seen: t`seen`, better: method === 'deepening' ? t`nearer` : t`cheaper` })[result];

/** The move that leads to a node, which the start does not have. */
export const moveTo = (puzzle: Puzzle, { parent, move }: TreeNode): string =>
  parent && move ? textOf(puzzle).move(parent.position, move) : t`Start`;

/** The figure that a search sorts by, where it has one, after the sum that gives it. The letters are the same in every language. */
export function scoreOf(method: Method, node: TreeNode): { sum: string; rank: string } | undefined {
  const [g, h, f] = [node.cost, node.estimate, totalOf(node)].map(numeral);
  if (method === 'uniform') return { sum: '', rank: `g ${g}` };
  if (method === 'greedy') return { sum: '', rank: `h ${h}` };
  return method === 'astar' ? { sum: `g ${g} + h ${h} = `, rank: `f ${f}` } : undefined;
}

export const describeMore = (count: number): string => t`${{ count: numeral(count) }} more`;

export const describeLimits = (): string =>
  inOneLine(
    t`Of two positions that tie, the older is taken first.`,
    t`A position is expanded when its moves are tried. A search is stopped after ${{ steps: numeral(MOST_STEPS) }} steps, or once its frontier passes ${{ positions: numeral(LARGEST_FRONTIER) }} positions.`,
  );

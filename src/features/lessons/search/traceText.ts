import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../../core/puzzle';
import { frontierAt, triesAt, type Trace, type TraceStep, type TreeNode } from '../../../core/trace';
import { textOf } from '../../../kinds/text';
import { numeral, separated } from '../../../locales/format';
import {
  describeEvent,
  describeEnding,
  describeMethod,
  describeMore,
  describeOrder,
  moveTo,
  nameOfMethod,
  nameOfResult,
  scoreOf,
} from './explanations';

const MOST_STEPS_COPIED = 500;
const MOST_LISTED = 50;

/** The newest of the positions visited, and how many came before them. */
export function visitedAt(
  { round, visitedCount }: TraceStep,
  most = MOST_LISTED,
): { nodes: readonly TreeNode[]; earlier: number } {
  const earlier = Math.max(0, visitedCount - most);
  return { nodes: round.visited.slice(earlier, visitedCount), earlier };
}

const list = (names: readonly string[]): string => separated(names) || '–';
const more = (count: number): string[] => (count > 0 ? [describeMore(count)] : []);

/** The search as a student would hand it in: the open and closed lists after each position is dealt with. */
export function traceText(puzzle: Puzzle, trace: Trace): string {
  const { method, steps, way } = trace;
  const name = ({ position }: TreeNode): string => textOf(puzzle).shortPosition(position);
  function scored(node: TreeNode): string {
    const score = scoreOf(method, node);
    return score ? `${name(node)} [${score.sum}${score.rank}]` : name(node);
  }

  function linesAt(step: TraceStep, index: number): string[] {
    const sentence = `${index}. ${describeEvent(puzzle, trace, step)}`;
    if (step.is === 'take' || step.is === 'trace') return [sentence];
    const { nodes, earlier } = visitedAt(step);
    const frontier = frontierAt(trace, step);
    const details = [
      ...triesAt(trace, step).map(
        ({ child, result }) =>
          t`${{ move: moveTo(puzzle, child) }} → ${{ position: name(child) }}: ${{ result: nameOfResult(trace, result) }}`,
      ),
      t`Frontier: ${{ positions: list([...frontier.slice(0, MOST_LISTED).map(scored), ...more(frontier.length - MOST_LISTED)]) }}`,
      t`Visited: ${{ positions: list([...more(earlier), ...nodes.map(name)]) }}`,
    ];
    return [sentence, ...details.map((line) => `   ${line}`)];
  }

  return [
    nameOfMethod(method),
    puzzle.notation,
    describeMethod(trace),
    textOf(puzzle).aboutShortPositions(),
    describeOrder(puzzle),
    '',
    ...steps.slice(0, MOST_STEPS_COPIED + 1).flatMap(linesAt),
    ...(steps.length > MOST_STEPS_COPIED + 1
      ? [t`Only the first ${{ steps: numeral(MOST_STEPS_COPIED) }} steps are copied.`]
      : []),
    '',
    describeEnding(trace),
    way.map(name).join(' → '),
  ]
    .join('\n')
    .trimEnd();
}

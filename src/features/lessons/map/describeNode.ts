import { plural, t } from '@lingui/core/macro';
import type { GraphNode } from '../../../core/graph';
import { moveBetween, type Position, type Puzzle } from '../../../core/puzzle';
import { textOf } from '../../../kinds/text';
import { inOneLine } from '../../../locales/format';

const describeDistance = (moves: number | undefined): string =>
  moves === undefined
    ? t`A dead end.`
    : plural(moves, { one: '# move from the goal.', other: '# moves from the goal.' });

export function describePointed(
  puzzle: Puzzle,
  from: Position,
  node: GraphNode,
  showsDistance: boolean,
): string {
  const move = moveBetween(puzzle, from, node.position);
  return inOneLine(
    t`${{ sentence: textOf(puzzle).position(node.position) }}.`,
    showsDistance && describeDistance(node.toGoal),
    move && t`Choose it to play: ${{ move: textOf(puzzle).move(from, move) }}.`,
  );
}

export function describeWave(nodes: readonly GraphNode[], layer: number, isOver: boolean): string {
  const count = nodes.filter(({ fromStart }) => fromStart <= layer).length;
  const positions = plural(count, { one: '# position', other: '# positions' });
  const ending =
    nodes[0].toGoal === undefined
      ? t`That is all of them, and none is the goal.`
      : t`The wave has touched the goal.`;
  return inOneLine(
    plural(layer, {
      one: `# move from the start: ${positions} so far.`,
      other: `# moves from the start: ${positions} so far.`,
    }),
    isOver && ending,
  );
}

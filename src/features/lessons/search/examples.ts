// Puzzles that each make one point about searching. They were picked by running the six searches on many small puzzles.
import { t } from '@lingui/core/macro';
import type { Method } from '../../../core/searchMethods';
import type { Cost, Trace } from '../../../core/trace';
import { numeral } from '../../../locales/format';

export interface Example {
  readonly notation: string;
  readonly cost: Cost;
  /** The search that it is about, and the one to compare that with. */
  readonly method: Method;
  readonly rival: Method;
  readonly title: () => string;
  readonly point: (own: Trace, rival: Trace) => string;
}

const movesOf = ({ way }: Trace): string => numeral(way.length - 1);
const waterOf = ({ way }: Trace): string => numeral(way[way.length - 1].cost);

export const EXAMPLES: readonly Example[] = [
  {
    notation: 'jugs=7,11 goal=4',
    cost: 'moves',
    method: 'depth',
    rival: 'breadth',
    title: () => t`Depth-first finds a long way`,
    point: (own, rival) =>
      t`It never turns back from its first move, and takes ${{ many: movesOf(own) }} moves where ${{ few: movesOf(rival) }} are enough.`,
  },
  {
    notation: 'jugs=5,11 goal=7',
    cost: 'poured',
    method: 'greedy',
    rival: 'astar',
    title: () => t`Greedy is fooled`,
    point: (own, rival) =>
      t`It follows whatever looks close to the goal, and its way costs ${{ much: waterOf(own) }}. A* also counts the cost so far, and finds a way for ${{ little: waterOf(rival) }}.`,
  },
  {
    notation: 'hanoi=4 pegs=4',
    cost: 'moves',
    method: 'astar',
    rival: 'breadth',
    title: () => t`A* expands far fewer positions`,
    point: (own, rival) =>
      t`It expands ${{ few: numeral(own.expanded) }} where breadth-first search expands ${{ many: numeral(rival.expanded) }}, and its way is just as short.`,
  },
  {
    notation: 'jugs=2,5,9 goal=4',
    cost: 'poured',
    method: 'uniform',
    rival: 'breadth',
    title: () => t`The fewest moves is not the least water`,
    point: (own, rival) =>
      t`Breadth-first search finds ${{ few: movesOf(rival) }} moves that cost ${{ much: waterOf(rival) }} in water. Uniform-cost search finds ${{ many: movesOf(own) }} that cost only ${{ little: waterOf(own) }}.`,
  },
  {
    notation: 'jugs=4,9,11,15 goal=3,1',
    cost: 'moves',
    method: 'deepening',
    rival: 'breadth',
    title: () => t`Iterative deepening trades time for memory`,
    point: (own, rival) =>
      t`It expands ${{ more: numeral(own.expanded) }} positions where breadth-first search expands ${{ fewer: numeral(rival.expanded) }}, but its largest frontier is ${{ small: numeral(own.largestFrontier) }} instead of ${{ large: numeral(rival.largestFrontier) }}.`,
  },
];

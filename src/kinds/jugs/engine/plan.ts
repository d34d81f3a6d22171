import { letterOf, type Move } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import { amountsOf, DRAIN, sumOf, TAP, type JugPuzzle } from '../rules';

const MOVES_PER_READ = 65_536;

/** The sum behind a two-jug solution: what is held at first, plus fills of one jug, less takings of the other. */
export interface Plan {
  readonly is: 'sum';
  readonly held: number;
  readonly filled: number;
  readonly fills: number;
  readonly takings: number;
  readonly result: number;
}

function tallyMoves(solution: Solution): Map<Move, number> {
  const tally = new Map<Move, number>();
  for (let skipped = 0n; skipped < solution.length; skipped += BigInt(MOVES_PER_READ)) {
    for (const move of solution.movesAfter(skipped, MOVES_PER_READ))
      tally.set(move, (tally.get(move) ?? 0) + 1);
  }
  return tally;
}

/** There is a sum where one jug is only ever filled from empty, and the other only ever emptied from full. */
export function jugPlan({ capacities, goal }: JugPuzzle, solution: Solution): Plan | undefined {
  const start = solution.positionAfter(0n);
  const arePartFull = start.every((amount, jug) => amount > 0 && amount < capacities[jug]);
  if (capacities.length !== 2 || arePartFull) return undefined;
  const tally = tallyMoves(solution);
  const [filled, other] = tally.has(`${TAP}A`) ? [0, 1] : [1, 0];
  const fills = tally.get(TAP + letterOf(filled));
  if (!fills || tally.has(TAP + letterOf(other)) || tally.has(letterOf(filled) + DRAIN)) return undefined;
  const size = capacities[filled];
  const otherSize = capacities[other];
  const held = sumOf(start);
  const end = solution.positionAfter(solution.length);
  const emptied = tally.get(letterOf(other) + DRAIN) ?? 0;
  if (held + fills * size - emptied * otherSize !== sumOf(end)) return undefined;

  // The other jug may end full, and then counts as taken away too.
  const isSetAside = !amountsOf(goal).includes(sumOf(end)) && end[other] === otherSize;
  const [takings, result] = isSetAside ? [emptied + 1, end[filled]] : [emptied, sumOf(end)];
  const isSum = held > 0 || fills + takings > 1;
  return isSum && result > 0 && amountsOf(goal).includes(result)
    ? { is: 'sum', held, filled, fills, takings, result }
    : undefined;
}

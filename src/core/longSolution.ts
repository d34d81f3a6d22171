// A long solution is explained by its plan, to the last move, where a short one is explained move by move.
import { oneMoveBefore, type Solution } from './solution';

const FEWEST_MOVES = 8;

/** The same solution from up to `moves` earlier, as far as it is what was left of a longer one. */
export function rewound(solution: Solution, moves: number): Solution {
  const earlier = moves > 0 && oneMoveBefore(solution);
  return earlier ? rewound(earlier, moves - 1) : solution;
}

export const isLong = (solution: Solution): boolean => rewound(solution, FEWEST_MOVES).length >= FEWEST_MOVES;

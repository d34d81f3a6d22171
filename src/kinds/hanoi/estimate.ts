// What the search lesson goes by: a lower bound on the moves left, under any rule and with any number of pegs.
import { t } from '@lingui/core/macro';
import type { Heuristic } from '../../core/kind';
import type { Position } from '../../core/puzzle';
import type { HanoiPuzzle } from './rules';

function movesLeft({ goal }: HanoiPuzzle, position: Position): number {
  // The journeys that larger discs have yet to make.
  const journeys: { from: number; to: number }[] = [];
  let moves = 0;
  for (let disc = position.length - 1; disc >= 0; disc--) {
    const peg = position[disc];
    const target = goal[disc];
    if (peg === target) {
      if (journeys.some(({ from, to }) => from === peg || to === peg)) moves += 2;
    } else if (journeys.some(({ from, to }) => from === peg && to === target)) {
      // Going straight there would block the larger disc that it uncovers.
      moves += 2;
    } else {
      moves += 1;
      journeys.push({ from: peg, to: target });
    }
  }
  return moves;
}

export const hanoiEstimate: Heuristic<HanoiPuzzle> = {
  movesLeft,
  describe: () =>
    t`h counts 2 for each disc that must step aside for a larger one and 1 for any other that is off its goal peg, which is never too high because discs move one at a time.`,
};

import type { Puzzle } from '../../core/puzzle';
import { winOf, type Win } from '../../core/score';
import { lengthOf } from '../../core/solution';
import { useResults } from '../../game/store/results';
import { useAnswer } from '../solver/useTask';

/** A puzzle's par, and the player's best win once par has vouched for it. */
export function useBest(puzzle: Puzzle): { par?: bigint; win?: Win } {
  const best = useResults((results) => results.get(puzzle.notation));
  const par = lengthOf(useAnswer(puzzle).value);
  return { par, win: best && par !== undefined ? winOf(best, par) : undefined };
}

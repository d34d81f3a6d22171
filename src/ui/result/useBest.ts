import type { Puzzle } from '../../core/puzzle';
import { parOf, winOf, type Win } from '../../core/score';
import { useResults } from '../../game/store/results';
import { useAnswer } from '../solver/useTask';

/** A puzzle's par, which is no moves where it has no solution, and the player's best win once par has vouched for it. */
export function useBest(puzzle: Puzzle): { par?: bigint; win?: Win } {
  const best = useResults((results) => results.get(puzzle.notation));
  const par = parOf(useAnswer(puzzle).value);
  return { par, win: best && par !== undefined ? winOf(best, par) : undefined };
}

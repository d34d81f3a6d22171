import type { Puzzle } from '../core/puzzle';
import { RIGHT_CALL, winOf, type Win } from '../core/score';
import { lengthOf } from '../core/solution';
import { useResults } from '../game/store/results';
import { useAnswer } from './solver/useTask';

/** A puzzle's par, and the player's best win or right call once the solver has vouched for it. */
export function useBest(puzzle: Puzzle): { par?: bigint; win?: Win; call?: Win } {
  const best = useResults((results) => results.get(puzzle.notation));
  const answer = useAnswer(puzzle).value;
  if (answer?.status === 'impossible' && best?.moves === RIGHT_CALL) return { call: winOf(best, RIGHT_CALL) };
  const par = lengthOf(answer);
  return { par, win: best && par !== undefined ? winOf(best, par) : undefined };
}

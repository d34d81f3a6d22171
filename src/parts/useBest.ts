import type { Puzzle } from '../core/puzzle';
import { RIGHT_CLAIM, winOf, type Win } from '../core/score';
import { lengthOf } from '../core/solution';
import { useAnswer } from './solver/useTask';
import { useProgress } from './useGame';

/** A puzzle's par, and the player's best win or right claim once the solver's answer has confirmed it. */
export function useBest(puzzle: Puzzle): { par?: bigint; win?: Win; claim?: Win } {
  const best = useProgress(({ results }) => results.get(puzzle.notation));
  const answer = useAnswer(puzzle).value;
  if (answer?.status === 'impossible' && best?.moves === RIGHT_CLAIM)
    return { claim: winOf(best, RIGHT_CLAIM) };
  const par = lengthOf(answer);
  return { par, win: best && par !== undefined ? winOf(best, par) : undefined };
}

import { useMemo } from 'react';
import { dareOf } from '../../core/dare';
import { lastStep, replay } from '../../core/history';
import { starsFor } from '../../core/score';
import { dailyName } from '../../game/progress';
import { isWon } from '../../game/session/board';
import { timeOfWin } from '../../game/session/clock';
import { isGuest, type Session } from '../../game/session/session';
import { branchOf, currentStep } from '../../game/timeline';
import { useTask } from '../../parts/solver/useTask';
import { useBest } from '../../parts/useBest';
import { useGame, useProgress } from '../../parts/useGame';
import type { MyResult } from './message';

/** A daily's first attempt; else the win on the board; else the player's best. Nothing before a win. */
export function useMyResult(session: Session): MyResult | undefined {
  const { reviewOf } = useGame().solver;
  const { setup, activity, timeline, mode } = session;
  const { puzzle, day } = setup;
  const { par, ...best } = useBest(puzzle);
  // An assignment shows no result from the player's own games.
  const { win, claim } = activity.showsPath ? best : {};
  const first = useProgress(({ results, firstAttempts }) =>
    day && activity.showsPath && results.has(dailyName(day)) ? firstAttempts.get(day) : undefined,
  );
  const history = useMemo(() => replay(puzzle, first?.moves ?? []).history, [puzzle, first]);
  const { value: review } = useTask(reviewOf(puzzle, history));

  const rightClaim = mode.is === 'right-claim' ? mode : claim;
  if (rightClaim) return { is: 'right-claim', stars: 3, isUnaided: rightClaim.isUnaided };
  if (par === undefined) return undefined;
  const winIn = (moves: bigint, isUnaided: boolean, seconds?: number): MyResult & { is: 'win' } => ({
    is: 'win',
    dare: dareOf(moves, isUnaided, seconds),
    stars: starsFor(moves, par),
    isUnaided,
  });
  if (first) {
    if (!review?.ok) return undefined;
    const { position, count } = lastStep(history);
    return puzzle.isSolved(position)
      ? { ...winIn(count, !first.helped), grades: review.value }
      : { is: 'restarted', grades: review.value, isUnaided: !first.helped };
  }
  const { finish } = branchOf(timeline);
  if (finish && isWon(session) && !isGuest(session))
    return winIn(currentStep(timeline).count, finish.isUnaided, timeOfWin(session)?.used);
  // A daily whose puzzle was won on another occasion has no result to share yet.
  return win && !activity.earns.includes('day') ? winIn(win.moves, win.isUnaided) : undefined;
}

import { useMemo } from 'react';
import type { Position } from '../../core/puzzle';
import { useSession } from '../../store/session';

/** The position of the replay or the review while one is open, and otherwise the game's. */
export function useShownPosition(): Position {
  const own = useSession(
    ({ game: { attempt }, replay, reviewed }) =>
      attempt.history[reviewed ?? replay?.origin ?? attempt.cursor].position,
  );
  const solution = useSession(({ replay }) => replay?.solution);
  const step = useSession(({ replay }) => replay?.step ?? 0n);
  return useMemo(() => solution?.positionAfter(step) ?? own, [solution, step, own]);
}

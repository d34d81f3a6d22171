import { useGame, useProgress } from '../../parts/useGame';
import { useEffect } from 'react';
import type { Session } from '../../game/session/session';
import { milestoneAt } from '../../levels/path';

/** Opens a chapter's ending or the finale, once, over the result of the win that brought it. */
export function useEndingAfterFirstWin({ setup, activity, dialog, isFirstWin }: Session): void {
  const { dispatch } = useGame();
  const ending = useProgress(({ results }) =>
    milestoneAt(setup.puzzle.notation, (name) => results.has(name)),
  );
  const isDue = isFirstWin && !dialog && activity.showsPath && activity.earns.includes('result');
  useEffect(() => {
    if (isDue && ending) dispatch({ is: 'open-dialog', dialog: ending });
  }, [dispatch, isDue, ending]);
}

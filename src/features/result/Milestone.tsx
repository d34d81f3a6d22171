import { useEffect, type ReactNode } from 'react';
import type { Session } from '../../game/session/session';
import { useFirstWin, useResults } from '../../game/store/results';
import { dispatch } from '../../game/store/session';
import { milestoneAt } from '../../levels/path';

/** Opens a chapter's ending or the finale, once, over the result of the win that brought it. */
export function Milestone({ session: { setup, dialog, isGuest } }: { readonly session: Session }): ReactNode {
  const { notation } = setup.puzzle;
  const milestone = useResults((results) => milestoneAt(notation, (name) => results.has(name)));
  const isDue = useFirstWin() === notation && !dialog && !isGuest && setup.options?.embed !== 'yes';
  useEffect(() => {
    if (!isDue || !milestone) return;
    useFirstWin.setState(undefined, true);
    dispatch({ is: 'open-dialog', dialog: milestone });
  }, [isDue, milestone]);
  return null;
}

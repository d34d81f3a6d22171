import { t } from '@lingui/core/macro';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { hasLeap } from '../core/history';
import { isHelpOffered } from '../game/session/board';
import type { Session } from '../game/session/session';
import { playedHistory } from '../game/timeline';
import { useGame } from './useGame';

/** What can be done with moves from a link, a paste or a hand-in. */
export function GuestActions({ session }: { readonly session: Session }): ReactNode {
  const { dispatch, leaveGuest } = useGame();
  const { timeline, mode } = session;
  return (
    <>
      {isHelpOffered(session) && mode.is !== 'review' && (
        <Button onClick={() => dispatch({ is: 'review' })}>{t`Review`}</Button>
      )}
      {timeline.cursor > 0 && !hasLeap(playedHistory(timeline)) && (
        <Button icon={Play} onClick={() => dispatch({ is: 'watch-history' })}>{t`Watch`}</Button>
      )}
      <Button onClick={() => void leaveGuest()}>{t`My own game`}</Button>
    </>
  );
}

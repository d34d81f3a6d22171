import { t } from '@lingui/core/macro';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { playedHistory } from '../../core/game';
import { hasLeap } from '../../core/history';
import { isHelpWithheld } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { dispatch } from '../../game/store/session';

/** What can be done with moves from a link or a paste. */
export function GuestActions({ session }: { readonly session: Session }): ReactNode {
  const { game } = session;
  return (
    <>
      {!isHelpWithheld(session) && <Button onClick={() => dispatch({ is: 'review' })}>{t`Review`}</Button>}
      {!hasLeap(playedHistory(game.attempt)) && (
        <Button icon={Play} onClick={() => dispatch({ is: 'watch-history' })}>{t`Watch`}</Button>
      )}
      {session.parked && <Button onClick={() => dispatch({ is: 'go-to-own-game' })}>{t`My own game`}</Button>}
    </>
  );
}

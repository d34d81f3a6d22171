import { t } from '@lingui/core/macro';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { playedHistory } from '../core/game';
import { hasLeap } from '../core/history';
import { isHelpWithheld } from '../game/session/board';
import type { Session } from '../game/session/session';
import { visit } from '../game/store/address';
import { dispatch } from '../game/store/session';
import { setupAt } from '../notation/assignment';

/** What can be done with moves from a link or a paste. */
export function GuestActions({ session }: { readonly session: Session }): ReactNode {
  const { game, mode, setup } = session;
  const { assignment } = setup;
  return (
    <>
      {!isHelpWithheld(session) && mode.is !== 'review' && (
        <Button onClick={() => dispatch({ is: 'review' })}>{t`Review`}</Button>
      )}
      {game.attempt.cursor > 0 && !hasLeap(playedHistory(game.attempt)) && (
        <Button icon={Play} onClick={() => dispatch({ is: 'watch-history' })}>{t`Watch`}</Button>
      )}
      {session.parked && <Button onClick={() => dispatch({ is: 'go-to-own-game' })}>{t`My own game`}</Button>}
      {assignment?.handIn && (
        <Button
          onClick={() =>
            void visit(setupAt({ ...assignment, handIn: undefined }, assignment.index, setup.options))
          }
        >{t`My own game`}</Button>
      )}
    </>
  );
}

import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { isHelpOffered } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { RefusalOr } from '../../parts/Refusal';
import { noMoveLeft } from '../../parts/sentences';
import { Searching } from '../../parts/solver/Searching';
import { useLastWinnable } from '../../parts/solver/WayBack';
import { useGame } from '../../parts/useGame';
import styles from './NoMoveLeft.module.css';

interface Props {
  readonly session: Session;
}

/** The button does not say how far back it goes, so that only a player who presses it has had help. */
function WayToLastWinnable({ session: { setup, timeline } }: Props): ReactNode {
  const { dispatch } = useGame();
  const search = useLastWinnable(setup.puzzle, timeline);
  if (search.state.status !== 'done') return <Searching watched={search} />;
  return (
    <div className="buttons">
      <Button
        look="primary"
        icon={Undo2}
        onClick={() => dispatch({ is: 'go-back', cursor: search.value ?? 0 })}
      >
        {t`Go back to where it went wrong`}
      </Button>
      <p className="aside">{t`Counts as help`}</p>
    </div>
  );
}

/** Without help the way back is to the start, which tells nothing of where the game was lost. */
export function NoMoveLeft({ session }: Props): ReactNode {
  const { dispatch } = useGame();
  return (
    <div className={styles.noMoveLeft}>
      <RefusalOr>
        <p>{noMoveLeft()}</p>
      </RefusalOr>
      {session.timeline.cursor > 0 && (
        <div className={styles.wayBack} aria-live="polite">
          {isHelpOffered(session) ? (
            <WayToLastWinnable session={session} />
          ) : (
            <Button
              look="primary"
              icon={Undo2}
              onClick={() => dispatch({ is: 'jump', cursor: 0 })}
            >{t`Go back to the start`}</Button>
          )}
        </div>
      )}
    </div>
  );
}

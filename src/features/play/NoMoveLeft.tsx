import type { ReactNode } from 'react';
import { isHelpWithheld } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { Searching } from '../../parts/solver/Searching';
import { useLastWinnable, WayBack } from '../../parts/solver/WayBack';
import { RefusalOr } from '../../parts/Refusal';
import { noMoveLeft } from '../../parts/sentences';
import styles from './NoMoveLeft.module.css';

interface Props {
  readonly session: Session;
}

function WayToLastWinnable({ session: { setup, game } }: Props): ReactNode {
  const search = useLastWinnable(setup.puzzle, game.attempt);
  if (search.state.status !== 'done') return <Searching watched={search} />;
  return <WayBack attempt={game.attempt} cursor={search.value ?? 0} />;
}

/** Without help the way back is to the start, which tells nothing of where the game was lost. */
export function NoMoveLeft({ session }: Props): ReactNode {
  const { attempt } = session.game;
  return (
    <div className={styles.noMoveLeft}>
      <RefusalOr>
        <p>{noMoveLeft()}</p>
      </RefusalOr>
      {attempt.cursor > 0 && (
        <div className={styles.wayBack} aria-live="polite">
          {isHelpWithheld(session) ? (
            <WayBack attempt={attempt} cursor={0} />
          ) : (
            <WayToLastWinnable session={session} />
          )}
        </div>
      )}
    </div>
  );
}

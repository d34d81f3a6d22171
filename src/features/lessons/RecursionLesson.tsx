import type { ReactNode } from 'react';
import { callPlaceOf } from '../../game/session/panels';
import { viewFor } from '../../kinds/views';
import { useGame, useSession, useSettings } from '../../parts/useGame';
import styles from './lesson.module.css';

export default function RecursionLesson(): ReactNode {
  const { dispatch } = useGame();
  const session = useSession((whole) => whole);
  const hasShortcuts = useSettings((settings) => settings.shortcuts);
  const place = callPlaceOf(session);
  const { Recursion } = viewFor(session.setup.puzzle.kind);
  return (
    <div className={styles.lesson} data-part="lesson">
      {place && Recursion && (
        <Recursion
          puzzle={session.setup.puzzle}
          {...{ place, hasShortcuts }}
          onSeek={(step, turns) => dispatch({ is: 'seek-call', step, turns })}
          onChooseCall={(call) => dispatch({ is: 'choose-call', call })}
        />
      )}
    </div>
  );
}

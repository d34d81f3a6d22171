import { t } from '@lingui/core/macro';
import { Lightbulb, Redo2, RotateCcw, Undo2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { isHelpWithheld } from '../../game/session/board';
import { canRedo, canUndo } from '../../game/session/play';
import { dispatch, useSession } from '../../game/store/session';
import { useSettings } from '../../game/store/settings';
import styles from './Toolbar.module.css';

export const askForHint = (): void =>
  dispatch({ is: 'hint', extent: useSettings.getState().nudge ? 'nudge' : 'next' });

export function Toolbar(): ReactNode {
  const [hasUndo, hasRedo] = [useSession(canUndo), useSession(canRedo)];
  const offersHelp = !useSession(isHelpWithheld);
  return (
    <div className={styles.toolbar} data-part="toolbar">
      <Button
        look="quiet"
        icon={Undo2}
        aria-disabled={!hasUndo}
        onClick={() => dispatch({ is: 'undo' })}
      >{t`Undo`}</Button>
      <Button
        look="quiet"
        icon={Redo2}
        aria-disabled={!hasRedo}
        onClick={() => dispatch({ is: 'redo' })}
      >{t`Redo`}</Button>
      <Button look="quiet" icon={RotateCcw} onClick={() => dispatch({ is: 'restart' })}>{t`Restart`}</Button>
      {offersHelp && (
        <>
          {/* A second press goes from the nudge to the move, which a double tap must not do. */}
          <Button
            className={styles.hint}
            data-single-tap
            icon={Lightbulb}
            onClick={askForHint}
          >{t`Hint`}</Button>
          <Button icon={WandSparkles} onClick={() => dispatch({ is: 'solve' })}>{t`Solve`}</Button>
        </>
      )}
    </div>
  );
}

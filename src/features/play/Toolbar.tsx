import { t } from '@lingui/core/macro';
import { Lightbulb, Redo2, RotateCcw, Undo2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { isHelpOffered } from '../../game/session/board';
import type { Intent } from '../../game/session/intents';
import { canRedo, canUndo } from '../../game/session/play';
import type { Settings } from '../../game/storage/format';
import { useGame, useSession } from '../../parts/useGame';
import styles from './Toolbar.module.css';

export const askForHint = ({ nudge }: Settings): Intent => ({ is: 'hint', extent: nudge ? 'nudge' : 'next' });

export function Toolbar(): ReactNode {
  const { dispatch, getState } = useGame();
  const hasUndo = useSession(canUndo);
  const hasRedo = useSession(canRedo);
  const offersHelp = useSession(isHelpOffered);
  return (
    <div className={styles.toolbar} data-part="toolbar">
      <Button
        look="quiet"
        name="undo"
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
      <Button
        look="quiet"
        name="restart"
        icon={RotateCcw}
        onClick={() => dispatch({ is: 'restart' })}
      >{t`Restart`}</Button>
      {offersHelp && (
        <>
          <Button
            className={styles.hint}
            icon={Lightbulb}
            onClick={() => dispatch(askForHint(getState().settings))}
          >{t`Hint`}</Button>
          <Button icon={WandSparkles} onClick={() => dispatch({ is: 'solve' })}>{t`Solve`}</Button>
        </>
      )}
    </div>
  );
}

import { t } from '@lingui/core/macro';
import { ArrowLeft, ArrowRight, ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../controls/Button';
import { samePosition } from '../../core/puzzle';
import { nextMove, type Solution } from '../../core/solution';
import type { Session } from '../../game/session/session';
import { playedHistory } from '../../game/timeline';
import { textOf } from '../../kinds/text';
import { viewFor } from '../../kinds/views';
import { RefusalOr } from '../../parts/Refusal';
import { movesLeft } from '../../parts/sentences';
import { shownPosition } from '../../parts/shownPosition';
import { useGame } from '../../parts/useGame';
import cardStyles from '../../parts/card.module.css';
import styles from './Hint.module.css';

interface Props {
  readonly session: Session;
  readonly solution: Solution;
}

/** One move at a time in large type, for copying into another game. The board shows each move before it is made. */
export function Steps({ session: { setup, timeline, board }, solution }: Props): ReactNode {
  const game = useGame();
  const { dispatch } = game;
  const text = textOf(setup.puzzle);
  const shown = useStore(shownPosition(game), ({ position }) => position);
  const history = playedHistory(timeline);
  // Until the board has shown the last move to its end, the caption is still about that move.
  const lastMove = history.at(-1)?.move;
  const isPouring =
    lastMove &&
    shown &&
    !samePosition(shown, board.position) &&
    history.some(({ position }) => samePosition(position, shown));
  const before = isPouring ? history[history.length - 2].position : board.position;
  const move = isPouring ? lastMove : nextMove(solution);
  const caution = move && text.caution?.(before, move);
  const canGoBack = board.count > 0n;
  return (
    <div className={`${cardStyles.column} ${styles.steps}`}>
      <h2 aria-live="polite">{move && text.move(before, move)}</h2>
      <RefusalOr>
        <p>
          <span className={styles.movesLeft}>{movesLeft(solution.length + (isPouring ? 1n : 0n))}</span>{' '}
          <small aria-live="polite">{caution}</small>
        </p>
      </RefusalOr>
      <div className={`buttons ${styles.stepButtons}`}>
        <Button
          icon={ArrowLeft}
          label={t`Step back`}
          aria-disabled={!canGoBack}
          onClick={() => canGoBack && dispatch({ is: 'undo' })}
        />
        <Button look="primary" className={styles.next} onClick={() => dispatch({ is: 'play-hint' })}>
          <span>{t`Next move`}</span> <ArrowRight aria-hidden size={20} strokeWidth={2.5} />
        </Button>
        {viewFor(setup.puzzle.kind).canBeCopied && (
          <Button
            icon={ListOrdered}
            label={t`All steps`}
            onClick={() => dispatch({ is: 'open-dialog', dialog: 'steps' })}
          />
        )}
      </div>
    </div>
  );
}

import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Session } from '../../../game/session/session';
import { numeral } from '../../../locales/format';
import { useGame } from '../../../parts/useGame';
import { nameOf, useGoal } from '../headings';
import { DiagramAndRules, Paper, PaperTable } from './Paper';
import { printedSteps } from './tables';
import styles from './paper.module.css';

function GamePages({ session }: { readonly session: Session }): ReactNode {
  const { setup, board } = session;
  const { puzzle } = setup;
  const goal = useGoal(setup);
  const { rows, moves, isCut } = printedSteps(session);
  return (
    <Paper of="game">
      <header>
        <p className={styles.name}>{nameOf(setup)}</p>
        <h1>{goal}</h1>
      </header>
      <DiagramAndRules setup={setup} step={board} />
      {isCut && (
        <p>
          {t`There are ${{ moves: numeral(moves) }} moves, too many to print. The table stops at step ${{ last: rows[rows.length - 1][0] }}.`}
        </p>
      )}
      <PaperTable puzzle={puzzle} rows={rows} marked={numeral(board.count)} />
    </Paper>
  );
}

/** What the browser's own Print gives. It is laid out only then, so that it costs a move nothing. */
export function PrintedGame(): ReactNode {
  const game = useGame();
  const [printed, setPrinted] = useState<Session>();
  useEffect(() => {
    const layOut = (): void => flushSync(() => setPrinted(game.getState().session));
    addEventListener('beforeprint', layOut);
    return () => removeEventListener('beforeprint', layOut);
  }, [game]);
  return printed && <GamePages session={printed} />;
}

import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StarRow } from '../../controls/StarRow';
import type { Session } from '../../game/session/session';
import { describeUnsolved } from '../../kinds/text';
import { levelWith } from '../../levels/path';
import { NextButton } from '../../parts/NextButton';
import { NearestPuzzle } from '../../parts/solver/NearestPuzzle';
import { useAnswer } from '../../parts/solver/useTask';
import { useGame } from '../../parts/useGame';
import { WhyButton } from '../../parts/WhyButton';
import { ShareButton } from './ShareButton';
import cardStyles from '../../parts/card.module.css';
import styles from './result.module.css';

/** The result of a right claim that the puzzle cannot be done. */
export function RightClaim({ session }: { readonly session: Session }): ReactNode {
  const { dispatch } = useGame();
  const { setup, mode } = session;
  const { puzzle } = setup;
  const answer = useAnswer(puzzle).value;
  const discovery = levelWith(puzzle.notation)?.discovery;
  return (
    <section
      className={`${cardStyles.column} ${cardStyles.centred} ${styles.outcome}`}
      data-part="result"
      aria-label={t`Result`}
      tabIndex={-1}
    >
      <div className={styles.stars}>
        <StarRow stars={3} size={34} isHelped={mode.is === 'right-claim' && !mode.isUnaided} isNew />
      </div>
      <h2>{t`Right: it cannot be done`}</h2>
      {answer?.status === 'impossible' && (
        <p className={styles.discovery} role="note">
          {describeUnsolved(puzzle, answer)}
        </p>
      )}
      {discovery && <p className={`aside ${styles.lesson}`}>{i18n._(discovery)}</p>}
      <div className={`buttons ${styles.nextStep}`}>
        <WhyButton puzzle={puzzle} />
        {session.activity.offersShare && <ShareButton />}
        <NextButton />
      </div>
      <div className={`buttons ${styles.quietActions}`}>
        <NearestPuzzle puzzle={puzzle} look="quiet" />
        <Button look="quiet" onClick={() => dispatch({ is: 'close-mode' })}>{t`Close`}</Button>
      </div>
    </section>
  );
}

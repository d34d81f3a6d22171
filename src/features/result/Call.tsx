// Calling a level impossible, and the result of a right call.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StarRow } from '../../controls/StarRow';
import type { Puzzle } from '../../core/puzzle';
import type { Session } from '../../game/session/session';
import { dispatch } from '../../game/store/session';
import { describeUnsolved } from '../../kinds/text';
import { levelWith } from '../../levels/path';
import { isAssigned } from '../../notation/assignment';
import { NextButton } from '../../parts/NextButton';
import { NearestPuzzle } from '../../parts/solver/NearestPuzzle';
import { useAnswer } from '../../parts/solver/useTask';
import { Milestone } from './Milestone';
import cardStyles from '../../parts/card.module.css';
import styles from './result.module.css';

/** An assignment has its own way to make the claim, which wins nothing on the path. */
export const mayCall = ({ setup, isGuest }: Session): boolean =>
  levelWith(setup.puzzle.notation)?.mayBeImpossible === true && !isGuest && !isAssigned(setup);

export function CallButton({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const answer = useAnswer(puzzle).value;
  return (
    <div className="buttons">
      <Button
        icon={CircleSlash}
        disabled={!answer}
        onClick={() => dispatch({ is: 'call-impossible', isRight: answer?.status === 'impossible' })}
      >{t`I think it cannot be done`}</Button>
    </div>
  );
}

export function RightCall({ session }: { readonly session: Session }): ReactNode {
  const { setup, mode } = session;
  const { puzzle, options } = setup;
  const answer = useAnswer(puzzle).value;
  const discovery = levelWith(puzzle.notation)?.discovery;
  return (
    <section
      className={`${cardStyles.column} ${cardStyles.centred} ${styles.outcome}`}
      data-part="result"
      aria-label={t`Result`}
      tabIndex={-1}
    >
      <p className={styles.stamp} aria-hidden>{t`No solution`}</p>
      <div className={styles.stars}>
        <StarRow stars={3} size={34} isHelped={mode.is === 'called' && !mode.isUnaided} isNew />
      </div>
      <h2>{t`Right: it cannot be done`}</h2>
      {answer?.status === 'impossible' && (
        <p className={styles.discovery} role="note">
          {describeUnsolved(puzzle, answer)}
        </p>
      )}
      {discovery && <p className={`aside ${styles.lesson}`}>{i18n._(discovery)}</p>}
      <div className={`buttons ${styles.nextStep}`}>
        {options?.embed !== 'yes' && <NextButton isSolved look="primary" />}
      </div>
      <div className={`buttons ${styles.quietActions}`}>
        <NearestPuzzle puzzle={puzzle} look="quiet" />
        <Button look="quiet" onClick={() => dispatch({ is: 'close-mode' })}>{t`Close`}</Button>
      </div>
      <Milestone session={session} />
    </section>
  );
}

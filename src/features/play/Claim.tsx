// "I think it cannot be done". The activity says whether the claim is judged at once or handed in.

import { t } from '@lingui/core/macro';
import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Session } from '../../game/session/session';
import { NextButton } from '../../parts/NextButton';
import { useAnswer } from '../../parts/solver/useTask';
import { useGame, useProgress } from '../../parts/useGame';
import cardStyles from '../../parts/card.module.css';
import styles from './Moves.module.css';

interface Props {
  readonly session: Session;
  /** The line that would stand here without the claim. */
  readonly children?: ReactNode;
}

export function Claim({ session: { setup, activity }, children }: Props): ReactNode {
  const { dispatch } = useGame();
  const { puzzle } = setup;
  const isHandedIn = activity.claim === 'handed-in';
  const answer = useAnswer(puzzle).value;
  const given = useProgress(({ pupils }) => pupils.get(activity.pupil ?? '')?.answers[puzzle.notation]);
  if (isHandedIn && given?.win)
    return (
      <p className="aside">{t`You have solved this one. Your shortest solution is the one handed in.`}</p>
    );
  const hasClaimed = given?.claim !== undefined;
  return (
    <div className="buttons">
      {!hasClaimed && children}
      <p className={hasClaimed ? `${cardStyles.nearMiss} ${styles.ownLine}` : 'unseen'} aria-live="polite">
        {hasClaimed ? t`Your answer: it cannot be done.` : ''}
      </p>
      <Button
        look={activity.showsPath ? 'plain' : 'quiet'}
        icon={hasClaimed ? undefined : CircleSlash}
        disabled={!isHandedIn && !answer}
        onClick={() => dispatch(hasClaimed ? { is: 'withdraw-claim' } : { is: 'claim', answer })}
      >
        {hasClaimed ? t`Take that back` : t`I think it cannot be done`}
      </Button>
      {hasClaimed && <NextButton />}
    </div>
  );
}

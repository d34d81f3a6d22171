import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import { describeUnsolved } from '../../kinds/text';
import { NearestPuzzle } from '../../parts/solver/NearestPuzzle';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import cardStyles from '../../parts/card.module.css';

/** Without help, a pupil who has tried may claim that there is no way. Every puzzle offers it, so the offer tells nothing. */
export function GiveUp({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const [hasClaimed, setHasClaimed] = useState(false);
  const search = useAnswer(puzzle);
  const answer = search.value;
  function reply(): ReactNode {
    if (!answer) return <Searching watched={search} />;
    if (answer.status === 'solved')
      return <p className={cardStyles.nearMiss}>{t`It can be done. Keep going!`}</p>;
    const reason = describeUnsolved(puzzle, answer);
    return (
      <p className={cardStyles.nearMiss}>
        {answer.status === 'impossible' ? t`You are right: there is no solution. ${reason}` : reason}
      </p>
    );
  }
  return (
    <div className="buttons" aria-live="polite">
      {hasClaimed ? (
        reply()
      ) : (
        <Button look="quiet" onClick={() => setHasClaimed(true)}>{t`I think it cannot be done`}</Button>
      )}
      {hasClaimed && answer?.status === 'impossible' && <NearestPuzzle puzzle={puzzle} />}
    </div>
  );
}

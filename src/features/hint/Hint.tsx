import { t } from '@lingui/core/macro';
import { Lightbulb, ListOrdered, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import { nextMove, type Solution } from '../../core/solution';
import { answerOnBoard } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { textOf } from '../../kinds/text';
import { CloseCard } from '../../parts/CloseCard';
import { Reason, WholePlan } from '../../parts/Reason';
import { RefusalOr } from '../../parts/Refusal';
import { movesLeft } from '../../parts/sentences';
import { SolutionSteps } from '../../parts/SolutionSteps';
import { Unanswered } from '../../parts/solver/Unanswered';
import { useGame } from '../../parts/useGame';
import { Steps } from './Steps';
import cardStyles from '../../parts/card.module.css';
import styles from './Hint.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

function Nudge(props: Props): ReactNode {
  const { dispatch } = useGame();
  return (
    <div className={cardStyles.column}>
      <h2>{t`A nudge`}</h2>
      <div className={`${styles.why} ${styles.nudge}`} aria-live="polite">
        <RefusalOr>
          <Reason {...props} isNudge />
        </RefusalOr>
      </div>
      <div className="buttons">
        <Button
          look="primary"
          icon={Lightbulb}
          onClick={() => dispatch({ is: 'hint', extent: 'next' })}
        >{t`Show the move`}</Button>
      </div>
    </div>
  );
}

function Advice({ showsAll, ...props }: Props & { readonly showsAll: boolean }): ReactNode {
  const { dispatch } = useGame();
  const { puzzle, solution } = props;
  const move = nextMove(solution);
  return (
    <div className={cardStyles.column}>
      <h2>
        <span>{move && textOf(puzzle).move(solution.positionAfter(0n), move)}</span>{' '}
        <span className={styles.movesLeft}>{movesLeft(solution.length)}</span>
      </h2>
      <div className={styles.why}>
        <RefusalOr>
          <Reason {...props} />
          {showsAll && <WholePlan {...props} />}
        </RefusalOr>
      </div>
      {showsAll && <SolutionSteps {...props} step={0n} />}
      <div className="buttons">
        <Button
          look="primary"
          icon={Play}
          onClick={() => dispatch({ is: 'play-hint' })}
        >{t`Play hint`}</Button>
        <Button
          icon={ListOrdered}
          aria-expanded={showsAll}
          onClick={() => dispatch({ is: 'hint', extent: showsAll ? 'next' : 'all' })}
        >
          {showsAll ? t`Hide steps` : t`All steps`}
        </Button>
      </div>
    </div>
  );
}

export function Hint({ session }: { readonly session: Session }): ReactNode {
  const {
    setup: { puzzle },
    mode,
  } = session;
  const answer = answerOnBoard(session);
  const extent = mode.is === 'hint' && mode.extent;
  return (
    <section className={`${cardStyles.card} ${styles.hint}`} aria-label={t`Hint`}>
      {answer?.status !== 'solved' ? (
        <Unanswered session={session} />
      ) : extent === 'nudge' ? (
        <Nudge puzzle={puzzle} solution={answer.solution} />
      ) : extent === 'steps' ? (
        <Steps session={session} solution={answer.solution} />
      ) : (
        <Advice puzzle={puzzle} solution={answer.solution} showsAll={extent === 'all'} />
      )}
      <CloseCard />
    </section>
  );
}

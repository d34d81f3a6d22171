import { t } from '@lingui/core/macro';
import { SkipForward, Swords, Table2 } from 'lucide-react';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StepChip, StepList } from '../../controls/StepList';
import type { Dare } from '../../core/dare';
import type { History } from '../../core/history';
import type { Puzzle } from '../../core/puzzle';
import { hasNoMoveLeft } from '../../game/session/board';
import { isClaimOffered } from '../../game/session/claim';
import { isGuest, type Session } from '../../game/session/session';
import { historyOf } from '../../game/timeline';
import { describeStep, describeUnsolved, nearMissOf } from '../../kinds/text';
import { numeral } from '../../locales/format';
import { GuestActions } from '../../parts/GuestActions';
import { takeNextStep } from '../../parts/nextStep';
import { RefusalOr } from '../../parts/Refusal';
import { friendDid } from '../../parts/sentences';
import { NearestPuzzle } from '../../parts/solver/NearestPuzzle';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import { useGame, useIsParShown } from '../../parts/useGame';
import { WhyButton } from '../../parts/WhyButton';
import { Claim } from './Claim';
import { HowTo } from './HowTo';
import { useIsNewcomer } from './newcomer';
import { NoMoveLeft } from './NoMoveLeft';
import { RuleCards } from './RuleCards';
import { Title } from './Title';
import cardStyles from '../../parts/card.module.css';
import styles from './Moves.module.css';

interface ListProps {
  readonly puzzle: Puzzle;
  readonly history: History;
  readonly cursor: number;
  readonly label: string;
}

function List({ puzzle, history, cursor, label }: ListProps): ReactNode {
  const { dispatch } = useGame();
  return (
    <div className={styles.moveList}>
      <StepList
        className={styles.steps}
        label={label}
        direction="row"
        count={BigInt(history.length)}
        current={BigInt(cursor)}
      >
        {(step) => {
          const index = Number(step);
          return (
            <StepChip
              number={index ? numeral(history[index].count) : undefined}
              isAhead={index > cursor}
              isNew={index === history.length - 1}
              onClick={() => dispatch({ is: 'jump', cursor: index })}
            >
              {describeStep(puzzle, history, index)}
            </StepChip>
          );
        }}
      </StepList>
      <Button
        look="quiet"
        icon={Table2}
        label={t`Show as a table`}
        onClick={() => dispatch({ is: 'open-dialog', dialog: 'table' })}
      />
    </div>
  );
}

const MoveList = memo(List);

function Challenge({ dare }: { readonly dare: Dare }): ReactNode {
  return (
    <p className={styles.dare}>
      <Swords aria-hidden size={22} />
      <span>
        <b>{friendDid(dare)}</b> <span>{t`So they say. Can you beat that?`}</span>
      </span>
    </p>
  );
}

/** The dock while the player is simply playing. */
export function Moves({ session }: { readonly session: Session }): ReactNode {
  const game = useGame();
  const { setup, activity, board, mode } = session;
  const { puzzle, assignment, options } = setup;
  // The piece starts to move first, and the list follows in a render of its own.
  const timeline = useDeferredValue(session.timeline);
  const history = historyOf(timeline);
  const par = useAnswer(puzzle);
  const isParShown = useIsParShown();
  const isNewcomer = useIsNewcomer();
  const isStuck = hasNoMoveLeft(session);
  const mayClaim = isClaimOffered(session);
  const dare = activity.earns.includes('verdict') && options?.beat;

  function line(): ReactNode {
    if (isGuest(session))
      return (
        <div className="buttons">
          <GuestActions session={session} />
        </div>
      );
    const advice = isNewcomer ? (
      <HowTo puzzle={puzzle} />
    ) : (
      <p className={`${cardStyles.nearMiss} ${styles.ownLine}`} aria-live="polite">
        {nearMissOf(puzzle, board.position) ?? ''}
      </p>
    );
    if (mayClaim) return <Claim session={session}>{!activity.showsPath && advice}</Claim>;
    if (isParShown && (par.value?.status === 'impossible' || par.value?.status === 'too-large'))
      return <p className="aside">{describeUnsolved(puzzle, par.value)}</p>;
    if (isStuck) return null;
    return (
      <div className="buttons">
        {advice}
        {/* Before the first move, the title has Next. */}
        {options?.endless && activity.next && history.length > 1 && (
          <Button
            look="quiet"
            icon={SkipForward}
            onClick={() => takeNextStep(game)}
          >{t`Skip this puzzle`}</Button>
        )}
      </div>
    );
  }

  return (
    <div className={`${cardStyles.column} ${cardStyles.centred}`} data-part="moves">
      {(isParShown || activity.claim === 'judged') && <Searching watched={par} />}
      {isGuest(session) && (
        <p className={`aside ${styles.guestNote}`}>
          {assignment?.handIn
            ? t`This is a hand-in. Moves that you make here are not saved.`
            : t`Not your own game: it earns no result.`}
        </p>
      )}
      {history.length === 1 && <RuleCards puzzle={puzzle} mayBeImpossible={activity.claim === 'judged'} />}
      {history.length === 1 ? (
        dare ? (
          <Challenge dare={dare} />
        ) : (
          activity.showsPath && <Title setup={setup} />
        )
      ) : (
        <MoveList
          {...{ puzzle, history }}
          cursor={mode.is === 'review' ? mode.step : timeline.cursor}
          label={isGuest(session) ? t`The guest’s moves` : t`Your moves`}
        />
      )}
      {/* Last, so that a stray tap where Play hint was finds no move to jump to. */}
      <div className={styles.line}>
        {isStuck && <NoMoveLeft session={session} />}
        {isStuck ? line() : <RefusalOr>{line()}</RefusalOr>}
        {par.value?.status === 'impossible' && isParShown && !isGuest(session) && !mayClaim && (
          <div className="buttons">
            <WhyButton puzzle={puzzle} />
            <NearestPuzzle puzzle={puzzle} />
          </div>
        )}
      </div>
    </div>
  );
}

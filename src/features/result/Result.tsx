import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { ChartLine, RotateCcw, Share2, TimerOff, Undo2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StarRow } from '../../controls/StarRow';
import { streakUpTo } from '../../core/calendar';
import { compareDares, type Dare } from '../../core/dare';
import { currentStep } from '../../core/game';
import { starsFor } from '../../core/score';
import { lengthOf } from '../../core/solution';
import { isHelpWithheld, isWon } from '../../game/session/board';
import { timeOfGame } from '../../game/session/clock';
import { canUndo } from '../../game/session/play';
import type { Session } from '../../game/session/session';
import { dailyName, useResults } from '../../game/store/results';
import { dispatch } from '../../game/store/session';
import { viewFor } from '../../kinds/views';
import { levelWith } from '../../levels/path';
import { clockFace, numeral } from '../../locales/format';
import { NextInAssignment } from '../classroom/pupil/Progress';
import { useToday } from '../../parts/useToday';
import { Milestone } from './Milestone';
import { GuestActions } from '../../parts/Guest';
import { RefusalOr } from '../../parts/Refusal';
import { describeScore, solvedIn } from '../../parts/sentences';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import { NextButton } from '../../parts/NextButton';
import cardStyles from '../../parts/card.module.css';
import styles from './result.module.css';

function Streak(): ReactNode {
  const today = useToday();
  const streak = useResults((results) => streakUpTo(today, (day) => results.has(dailyName(day))));
  return streak > 0 && <b>{plural(streak, { one: 'Streak: # day.', other: 'Streak: # days.' })}</b>;
}

interface Props {
  readonly session: Session;
}

const againstPar = (moves: bigint, par: bigint): string =>
  moves === par
    ? t`That is par: there is no shorter way.`
    : t`Par is ${{ par: numeral(par) }}: you were ${{ over: numeral(moves - par) }} over.`;

function againstFriend(own: Dare, friend: Dare, par: bigint): string {
  if (friend.moves < par)
    return t`Your friend claims ${{ score: describeScore(friend) }}, but it cannot be done in fewer than ${{ par: numeral(par) }}.`;
  const [mine, theirs] = [own, friend].map(({ moves, seconds }) =>
    describeScore({
      moves,
      seconds: own.moves === friend.moves && own.seconds && friend.seconds ? seconds : undefined,
    }),
  );
  switch (compareDares(own, friend)) {
    case 'won':
      return t`You win! You took ${mine}, and your friend ${theirs}.`;
    case 'lost':
      return t`Your friend wins with ${theirs}. You took ${mine}.`;
    case 'drawn':
      return t`A draw: you both took ${mine}.`;
  }
}

/** What is left of the toolbar. In a review the toolbar itself is back. */
function QuietActions({ session }: Props): ReactNode {
  const canReview = !session.isGuest && !isHelpWithheld(session);
  const hasToolbar = session.mode.is !== 'play';
  return (
    <div className={`buttons ${styles.quietActions} ${hasToolbar ? '' : styles.asToolbar}`}>
      {!hasToolbar && (
        <Button
          look="quiet"
          icon={Undo2}
          aria-disabled={!canUndo(session)}
          onClick={() => dispatch({ is: 'undo' })}
        >{t`Undo`}</Button>
      )}
      {!hasToolbar && (
        <Button
          look="quiet"
          icon={RotateCcw}
          onClick={() => dispatch({ is: 'restart' })}
        >{t`Restart`}</Button>
      )}
      {canReview && (
        <Button look="quiet" icon={ChartLine} onClick={() => dispatch({ is: 'review' })}>{t`Review`}</Button>
      )}
    </div>
  );
}

function Win({ session }: Props): ReactNode {
  const { setup, game, isGuest } = session;
  const { puzzle, day, options } = setup;
  const moves = currentStep(game.attempt).count;
  const search = useAnswer(puzzle);
  const known = lengthOf(search.value);
  // Fewer moves than par come only from an edited save, which is about to be set aside.
  const par = known !== undefined && known <= moves ? known : undefined;
  const earnsResult = !isGuest && moves > 0n;
  const time = earnsResult ? timeOfGame(session) : undefined;
  const isDefused = time && viewFor(puzzle.kind).hasBomb;

  function lesson(): string | undefined {
    if (options?.beat)
      return par === undefined ? undefined : againstFriend({ moves, seconds: time?.used }, options.beat, par);
    const message = levelWith(puzzle.notation)?.discovery;
    const discovery = message && i18n._(message);
    return discovery && par !== undefined && moves > par
      ? t`There is a trick to par. ${discovery}`
      : discovery;
  }

  return (
    <>
      {earnsResult && (
        <div className={styles.stars}>
          {par !== undefined && (
            <StarRow stars={starsFor(moves, par)} size={34} isHelped={!game.attempt.wonUnaided} isNew />
          )}
        </div>
      )}
      <h2>{isDefused ? t`Defused with ${{ time: clockFace(time.left) }} left` : solvedIn(moves)}</h2>
      <Searching watched={search} />
      <RefusalOr>
        <p className={`aside ${styles.sentences}`}>
          {isDefused && <span>{t`${{ sentence: solvedIn(moves) }}.`}</span>}{' '}
          {par !== undefined && (
            <span>{isGuest ? t`Par is ${{ par: numeral(par) }}.` : againstPar(moves, par)}</span>
          )}{' '}
          {isGuest && <span>{t`A guest game earns no result.`}</span>} {earnsResult && day && <Streak />}
        </p>
      </RefusalOr>
      {earnsResult && lesson() && <p className={styles.discovery}>{lesson()}</p>}
      <div className={`buttons ${styles.nextStep}`}>
        {isGuest && <GuestActions session={session} />}
        {!isGuest && setup.assignment && <NextInAssignment setup={setup} assignment={setup.assignment} />}
        {!isGuest && !setup.assignment && options?.embed !== 'yes' && (
          <>
            <Button
              icon={Share2}
              onClick={() => dispatch({ is: 'open-dialog', dialog: 'share' })}
            >{t`Share`}</Button>
            <NextButton day={day} isSolved look="primary" />
          </>
        )}
      </div>
      <QuietActions session={session} />
      <Milestone session={session} />
    </>
  );
}

function TimeUp({ session }: Props): ReactNode {
  return (
    <>
      <RefusalOr>
        <h2>{t`Time is up!`}</h2>
      </RefusalOr>
      <div className={`buttons ${styles.nextStep}`}>
        <Button
          look="primary"
          icon={RotateCcw}
          onClick={() => dispatch({ is: 'restart' })}
        >{t`Try again`}</Button>
      </div>
      <div className={`buttons ${styles.quietActions}`}>
        <Button
          look="quiet"
          icon={TimerOff}
          onClick={() => dispatch({ is: 'carry-on' })}
        >{t`Carry on without the clock`}</Button>
        {!isHelpWithheld(session) && (
          <div className="buttons">
            <Button
              look="quiet"
              icon={WandSparkles}
              onClick={() => dispatch({ is: 'solve' })}
            >{t`Watch the solution`}</Button>
            <Button
              look="quiet"
              icon={ChartLine}
              onClick={() => dispatch({ is: 'review' })}
            >{t`Review`}</Button>
          </div>
        )}
      </div>
    </>
  );
}

export function Result({ session }: Props): ReactNode {
  return (
    <section
      className={`${cardStyles.column} ${cardStyles.centred} ${styles.outcome}`}
      data-part="result"
      aria-label={t`Result`}
      tabIndex={-1}
    >
      {isWon(session) ? <Win session={session} /> : <TimeUp session={session} />}
    </section>
  );
}

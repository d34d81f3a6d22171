import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { ChartLine, RotateCcw, TimerOff, Undo2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StarRow } from '../../controls/StarRow';
import { guardArrival } from '../../controls/strayTap';
import { streakUpTo, type Day } from '../../core/calendar';
import { dareOf } from '../../core/dare';
import { starsFor } from '../../core/score';
import { lengthOf } from '../../core/solution';
import { dailyName } from '../../game/progress';
import { isHelpOffered, isWon } from '../../game/session/board';
import { timeOfWin } from '../../game/session/clock';
import { canUndo } from '../../game/session/play';
import { isGuest, type Session } from '../../game/session/session';
import { branchOf, currentStep } from '../../game/timeline';
import { viewFor } from '../../kinds/views';
import { levelWith } from '../../levels/path';
import { clockFace, numeral } from '../../locales/format';
import { GuestActions } from '../../parts/GuestActions';
import { NextButton } from '../../parts/NextButton';
import { NextDaily } from '../../parts/NextDaily';
import { RefusalOr } from '../../parts/Refusal';
import { solvedIn } from '../../parts/sentences';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import { useGame, useIsParShown, useProgress } from '../../parts/useGame';
import { useToday } from '../../parts/useToday';
import { WhyButton } from '../../parts/WhyButton';
import { ShareButton } from './ShareButton';
import { ShortWay } from './ShortWay';
import { describeVerdict } from './verdict';
import cardStyles from '../../parts/card.module.css';
import styles from './result.module.css';

function Streak({ day }: { readonly day: Day }): ReactNode {
  const today = useToday();
  const streak = useProgress(({ results }) =>
    results.has(dailyName(day)) ? streakUpTo(today, (each) => results.has(dailyName(each))) : 0,
  );
  if (streak === 0) return null;
  return (
    <>
      <b>{plural(streak, { one: 'Streak: # day.', other: 'Streak: # days.' })}</b>{' '}
      {day === today && <NextDaily />}
    </>
  );
}

interface Props {
  readonly session: Session;
}

const againstPar = (moves: bigint, par: bigint): string =>
  moves === par
    ? t`That is par: there is no shorter way.`
    : t`Par is ${{ par: numeral(par) }}: you were ${{ over: numeral(moves - par) }} over.`;

/** Undo, Restart and Review, in place of the toolbar. In a review the toolbar is shown, and has the first two. */
function QuietActions({ session }: Props): ReactNode {
  const { dispatch } = useGame();
  const canReview = !isGuest(session) && isHelpOffered(session);
  const hasToolbar = session.mode.is !== 'play';
  return (
    <div className={`buttons ${styles.quietActions} ${hasToolbar ? '' : styles.asToolbar}`}>
      {!hasToolbar && (
        <Button
          look="quiet"
          name="undo"
          icon={Undo2}
          aria-disabled={!canUndo(session)}
          onClick={() => dispatch({ is: 'undo' })}
        >{t`Undo`}</Button>
      )}
      {!hasToolbar && (
        <Button
          look="quiet"
          name="restart"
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
  const { setup, activity, timeline } = session;
  const { puzzle, options } = setup;
  const moves = currentStep(timeline).count;
  const isUnaided = branchOf(timeline).finish?.isUnaided === true;
  const isOwn = !isGuest(session);
  const isParShown = useIsParShown();
  const search = useAnswer(puzzle);
  const known = lengthOf(search.value);
  // Fewer moves than par come only from an edited save, which is about to be set aside.
  const par = isParShown && known !== undefined && known <= moves ? known : undefined;
  const earnsResult = isOwn && moves > 0n;
  const time = earnsResult ? timeOfWin(session) : undefined;
  const isDefused = time && viewFor(puzzle.kind).hasBomb;
  const level = levelWith(puzzle.notation);
  const trap = earnsResult && par !== undefined && moves > par ? level?.trap : undefined;

  function lesson(): string | undefined {
    if (options?.beat && activity.earns.includes('verdict'))
      return par === undefined
        ? undefined
        : describeVerdict(dareOf(moves, isUnaided, time?.used), options.beat, par);
    if (trap) return i18n._(trap);
    const message = level?.discovery;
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
            <StarRow stars={starsFor(moves, par)} size={34} isHelped={!isUnaided} isNew />
          )}
          {par !== undefined && !isUnaided && <small aria-hidden>{t`with help`}</small>}
        </div>
      )}
      <h2>{isDefused ? t`Defused with ${{ time: clockFace(time.left) }} left` : solvedIn(moves)}</h2>
      <Searching watched={search} />
      <RefusalOr>
        <p className={`aside ${styles.sentences}`}>
          {isDefused && <span>{t`${{ sentence: solvedIn(moves) }}.`}</span>}{' '}
          {par !== undefined && (
            <span>{isOwn ? againstPar(moves, par) : t`Par is ${{ par: numeral(par) }}.`}</span>
          )}{' '}
          {!isOwn && <span>{t`A guest game earns no result.`}</span>}{' '}
          {earnsResult && setup.day && <Streak day={setup.day} />}
        </p>
      </RefusalOr>
      {earnsResult && lesson() && <p className={styles.discovery}>{lesson()}</p>}
      {trap && search.value?.status === 'solved' && (
        <ShortWay puzzle={puzzle} solution={search.value.solution} />
      )}
      <div className={`buttons ${styles.nextStep}`}>
        {session.activity.offersShare && <ShareButton />}
        <WhyButton puzzle={puzzle} />
        {isOwn ? <NextButton /> : <GuestActions session={session} />}
      </div>
      <QuietActions session={session} />
    </>
  );
}

function TimeUp({ session }: Props): ReactNode {
  const { dispatch } = useGame();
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
        {isHelpOffered(session) && (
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
      ref={isWon(session) ? undefined : guardArrival}
      className={`${cardStyles.column} ${cardStyles.centred} ${styles.outcome}`}
      data-part="result"
      aria-label={t`Result`}
      tabIndex={-1}
    >
      {isWon(session) ? <Win session={session} /> : <TimeUp session={session} />}
    </section>
  );
}

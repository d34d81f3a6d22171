import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { BadgeCheck, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StarRow } from '../../controls/StarRow';
import { streakUpTo } from '../../core/calendar';
import { currentStep } from '../../core/game';
import { starsFor } from '../../core/score';
import { lengthOf } from '../../core/solution';
import { isHelpWithheld, isWon } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { dailyName, useResults } from '../../game/store/results';
import { dispatch } from '../../game/store/session';
import { levelWith } from '../../levels/path';
import { numeral } from '../../locales/format';
import { useToday } from '../daily/useToday';
import { GuestActions } from '../play/Guest';
import { RefusalOr } from '../play/Refusal';
import { solvedIn } from '../play/sentences';
import { Searching } from '../solver/Searching';
import { useAnswer } from '../solver/useTask';
import { NextButton } from './NextButton';
import './result.css';

function Streak(): ReactNode {
  const today = useToday();
  const streak = useResults((results) => streakUpTo(today, (day) => results.has(dailyName(day))));
  return streak > 0 && <b>{plural(streak, { one: 'Streak: # day.', other: 'Streak: # days.' })}</b>;
}

interface Props {
  readonly session: Session;
}

function ReviewButton(): ReactNode {
  return <Button onClick={() => dispatch({ is: 'review' })}>{t`Review`}</Button>;
}

const againstPar = (moves: bigint, par: bigint): string =>
  moves === par
    ? t`That is par: there is no shorter way.`
    : t`Par is ${{ par: numeral(par) }}: you were ${{ over: numeral(moves - par) }} over.`;

function Win({ session }: Props): ReactNode {
  const { setup, game, isGuest } = session;
  const { puzzle, day } = setup;
  const moves = currentStep(game.attempt).count;
  const search = useAnswer(puzzle);
  const known = lengthOf(search.value);
  // Fewer moves than par come only from an edited save, which is about to be set aside.
  const par = known !== undefined && known <= moves ? known : undefined;
  const earnsResult = !isGuest && moves > 0n;
  const level = levelWith(puzzle.notation);
  const discovery = earnsResult && level?.discovery && i18n._(level.discovery);
  return (
    <>
      <h2>
        <span>{solvedIn(moves)}</span>
        {par !== undefined && earnsResult && <StarRow stars={starsFor(moves, par)} size={24} isNew />}
      </h2>
      <Searching watched={search} />
      <RefusalOr>
        <p className="aside">
          {par !== undefined && (
            <span>{isGuest ? t`Par is ${{ par: numeral(par) }}.` : againstPar(moves, par)}</span>
          )}{' '}
          {earnsResult &&
            (game.attempt.wonUnaided ? (
              <b className="unaided">
                <BadgeCheck aria-hidden size={16} /> {t`Unaided`}
              </b>
            ) : (
              <span>{t`With help.`}</span>
            ))}
          {isGuest && <span>{t`A guest game earns no result.`}</span>} {earnsResult && day && <Streak />}
        </p>
      </RefusalOr>
      {discovery && (
        <p className="discovery">
          {par !== undefined && moves > par ? t`There is a trick to par. ${discovery}` : discovery}
        </p>
      )}
      <div className="buttons">
        {isGuest ? (
          <GuestActions session={session} />
        ) : (
          <>
            <ReviewButton />
            {setup.options?.embed !== 'yes' && (
              <>
                <Button
                  icon={Share2}
                  onClick={() => dispatch({ is: 'open-dialog', dialog: 'share' })}
                >{t`Share`}</Button>
                <NextButton day={day} isSolved look="primary" />
              </>
            )}
          </>
        )}
      </div>
    </>
  );
}

function TimeUp({ session }: Props): ReactNode {
  return (
    <>
      <RefusalOr>
        <h2>{t`Time is up!`}</h2>
      </RefusalOr>
      <div className="buttons">
        <Button look="primary" onClick={() => dispatch({ is: 'restart' })}>{t`Try again`}</Button>
        <Button onClick={() => dispatch({ is: 'carry-on' })}>{t`Carry on without the clock`}</Button>
        {!isHelpWithheld(session) && (
          <>
            <Button onClick={() => dispatch({ is: 'solve' })}>{t`Watch the solution`}</Button>
            <ReviewButton />
          </>
        )}
      </div>
    </>
  );
}

export function Result({ session }: Props): ReactNode {
  return (
    <section className="dock-column centred outcome" aria-label={t`Result`}>
      {isWon(session) ? <Win session={session} /> : <TimeUp session={session} />}
    </section>
  );
}

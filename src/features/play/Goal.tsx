import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { CalendarDays } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { textOf } from '../../kinds/text';
import { viewFor } from '../../kinds/views';
import { levelWith } from '../../levels/path';
import { numeral } from '../../locales/format';
import { shortNameOfDaily } from '../../parts/sentences';
import { useAnswer } from '../../parts/solver/useTask';
import { useIsParShown, useSession } from '../../parts/useGame';
import { useUnit } from '../../parts/useUnit';
import { Clock } from './Clock';
import { Place } from './Place';
import styles from './Goal.module.css';

function Moves(): ReactNode {
  const moves = numeral(useSession(({ board }) => board.count));
  return (
    <p>
      {t`Moves`} <b>{moves}</b>
    </p>
  );
}

function Par(): ReactNode {
  const answer = useAnswer(useSession(({ setup }) => setup.puzzle)).value;
  const isShown = useIsParShown();
  // A level's secret par shows as "?". In an assignment, par is left out until it may be shown.
  const isRiddle = useSession(({ activity }) => activity.par === 'unless-secret');
  if (!isShown && !isRiddle) return null;
  if (isShown && answer?.status === 'impossible')
    return (
      <p>
        <b>{t`No solution`}</b>
      </p>
    );
  return (
    <p>
      {t`Par`} <b>{isShown && answer?.status === 'solved' ? numeral(answer.solution.length) : '?'}</b>
    </p>
  );
}

export function Goal({
  doorName,
  assignment,
  meter,
}: {
  /** What the page is called, while it is about this puzzle. */
  readonly doorName?: string;
  readonly assignment: ReactNode;
  readonly meter: ReactNode;
}): ReactNode {
  const setup = useSession((session) => session.setup);
  const { puzzle, seconds, day, options } = setup;
  const showsPath = useSession(({ activity }) => activity.showsPath);
  const showsMeter = useSession((session) => session.showsMeter);
  const unit = useUnit(puzzle);
  const text = textOf(puzzle);
  const goal = (seconds && text.goalWithBomb?.(unit)) || text.goal(unit);
  const knownAs = showsPath && levelWith(puzzle.notation)?.knownAs;
  const title = options?.title ?? doorName ?? (knownAs && i18n._(knownAs));
  useEffect(() => {
    document.title = t`Four Gallons: ${goal}`;
  }, [goal]);

  return (
    <div className={styles.goal} data-part="goal">
      {title && (
        <p className={styles.title} dir="auto">
          {title}
        </p>
      )}
      {assignment}
      <h1 id="goal">{goal}</h1>
      <div className={styles.scoreboard} data-testid="scoreboard">
        {showsPath && <Place setup={setup} />}
        <Moves />
        <Par />
        {seconds && !viewFor(puzzle.kind).hasBomb && <Clock />}
        {day && (
          <p className={styles.dailyDate}>
            <CalendarDays aria-hidden size={16} strokeWidth={2.5} />
            <span>{shortNameOfDaily(day)}</span>
          </p>
        )}
        <div className={styles.meterPlace} aria-live="polite">
          {showsMeter && meter}
        </div>
      </div>
    </div>
  );
}

import { t } from '@lingui/core/macro';
import { CalendarDays } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { isHelpWithheld } from '../../game/session/board';
import { useUnit } from '../../game/store/language';
import { useIsParKeptBack } from '../../game/store/results';
import { useSession } from '../../game/store/session';
import { textOf } from '../../kinds/text';
import { viewFor } from '../../kinds/views';
import { numeral } from '../../locales/format';
import { isAssigned } from '../../notation/assignment';
import { Progress } from '../classroom/pupil/Progress';
import { Meter } from '../hint/Meter';
import { Place } from './Place';
import { useAnswer } from '../../parts/solver/useTask';
import { Clock } from './Clock';
import { nameOfDaily } from '../../parts/sentences';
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
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const { value: answer } = useAnswer(puzzle);
  const isInAssignment = useSession(({ setup }) => isAssigned(setup));
  const isKeptBack = useIsParKeptBack(puzzle.notation) && !isInAssignment;
  const par = answer?.status === 'solved' && !isKeptBack ? numeral(answer.solution.length) : '?';
  if (answer?.status === 'impossible' && !isKeptBack)
    return (
      <p>
        <b>{t`No solution`}</b>
      </p>
    );
  return (
    <p>
      {t`Par`} <b>{par}</b>
    </p>
  );
}

export function Goal(): ReactNode {
  const setup = useSession((session) => session.setup);
  const { puzzle, seconds, day, options } = setup;
  const isWithheld = useSession(isHelpWithheld);
  const showsMeter = useSession((session) => session.showsMeter);
  const goal = textOf(puzzle).goal(useUnit(puzzle));
  useEffect(() => {
    document.title = t`Four Gallons: ${goal}`;
  }, [goal]);

  return (
    <div className={styles.goal}>
      {options?.title && (
        <p className={styles.title} dir="auto">
          {options.title}
        </p>
      )}
      <Progress />
      <h1 id="goal">{goal}</h1>
      <div className={styles.scoreboard} data-testid="scoreboard">
        {!isAssigned(setup) && <Place setup={setup} />}
        <Moves />
        {!isWithheld && <Par />}
        {seconds && !viewFor(puzzle.kind).hasBomb && <Clock />}
        {day && (
          <p className={styles.dailyDate}>
            <CalendarDays aria-hidden size={16} strokeWidth={2.5} />
            <span>{nameOfDaily(day)}</span>
          </p>
        )}
        <div className={styles.meterPlace} aria-live="polite">
          {showsMeter && <Meter />}
        </div>
      </div>
    </div>
  );
}

import { t } from '@lingui/core/macro';
import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { addDays, weekdayOf, type Day } from '../../core/calendar';
import { dailyName } from '../../game/progress';
import { formatDay, formatDayRange } from '../../locales/format';
import { useGame, useProgress } from '../../parts/useGame';
import { useToday } from '../../parts/useToday';
import styles from './Archive.module.css';

const DAYS_PER_PAGE = 28;
/** Portugal's short weekdays are whole words. */
const WEEKDAY_LETTERS = 3;

/** Four weeks at a time, Monday first. */
export function Archive(): ReactNode {
  const { visit } = useGame();
  const today = useToday();
  const results = useProgress((progress) => progress.results);
  const isSolved = (day: Day): boolean => results.has(dailyName(day));
  const [page, setPage] = useState(0);
  const first = addDays(today, 7 - weekdayOf(today) - DAYS_PER_PAGE * (page + 1));
  const days = Array.from({ length: DAYS_PER_PAGE }, (_, index) => addDays(first, index));
  return (
    <div>
      <div className={styles.head}>
        <Button look="quiet" icon={ChevronLeft} label={t`Earlier weeks`} onClick={() => setPage(page + 1)} />
        <b aria-live="polite">{formatDayRange(first, days[DAYS_PER_PAGE - 1])}</b>
        <Button
          look="quiet"
          icon={ChevronRight}
          label={t`Later weeks`}
          aria-disabled={page === 0}
          onClick={() => setPage(Math.max(0, page - 1))}
        />
      </div>
      <div className={styles.days}>
        {days
          .filter((day) => day <= today)
          .map((day) => (
            <button
              key={day}
              type="button"
              className={isSolved(day) ? styles.solved : undefined}
              aria-current={day === today ? 'date' : undefined}
              aria-label={
                isSolved(day)
                  ? t`${{ date: formatDay(day, { dateStyle: 'full' }) }}, solved`
                  : formatDay(day, { dateStyle: 'full' })
              }
              onClick={() => void visit({ day })}
            >
              {isSolved(day) ? (
                <Check aria-hidden size={13} strokeWidth={4} />
              ) : (
                <small aria-hidden>{formatDay(day, { weekday: 'short' }).slice(0, WEEKDAY_LETTERS)}</small>
              )}
              <span>{Number(day.slice(-2))}</span>
            </button>
          ))}
      </div>
    </div>
  );
}

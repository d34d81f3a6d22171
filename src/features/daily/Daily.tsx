import { t } from '@lingui/core/macro';
import { CalendarDays } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { localDay } from '../../core/calendar';
import { dailyName } from '../../game/progress';
import { formatDay, numeral } from '../../locales/format';
import { NextDaily } from '../../parts/NextDaily';
import { shortNameOfDaily } from '../../parts/sentences';
import { useGame, useProgress } from '../../parts/useGame';
import { useToday } from '../../parts/useToday';
import { Archive } from './Archive';
import { useDailyFigures } from './figures';
import styles from './Daily.module.css';

export function Daily(): ReactNode {
  const { visit } = useGame();
  const today = useToday();
  const [showsArchive, setShowsArchive] = useState(false);
  const isSolved = useProgress(({ results }) => results.has(dailyName(today)));
  const figures = useDailyFigures();
  const [[, played]] = figures;
  return (
    <section className={styles.daily}>
      <h3>{t`${{ daily: shortNameOfDaily(today) }}: ${{ date: formatDay(today, { weekday: 'long', day: 'numeric', month: 'long' }) }}`}</h3>
      {(isSolved || played === 0) && (
        <p className="aside" data-optional>
          {isSolved ? (
            <>
              {t`Solved.`} <NextDaily />
            </>
          ) : (
            t`The same for everyone, and harder as the week goes on.`
          )}
        </p>
      )}
      {played > 0 && (
        <dl className={styles.figures}>
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{numeral(figure)}</dd>
            </div>
          ))}
        </dl>
      )}
      <div className={`buttons ${styles.actions}`}>
        <Button onClick={() => void visit({ day: localDay(new Date()) })}>{t`Play today’s`}</Button>
        <Button
          icon={CalendarDays}
          aria-expanded={showsArchive}
          onClick={() => setShowsArchive(!showsArchive)}
        >{t`Archive`}</Button>
      </div>
      {showsArchive && <Archive />}
    </section>
  );
}

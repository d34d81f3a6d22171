import { t } from '@lingui/core/macro';
import { CircleStop, Timer, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isClockStopped, isUrgent, secondsLeft } from '../../game/session/clock';
import { clockFace } from '../../locales/format';
import { useSession, useSettings } from '../../parts/useGame';
import styles from './Clock.module.css';

export function Clock(): ReactNode {
  const seconds = useSession(secondsLeft);
  const isOn = useSettings((settings) => settings.clock);
  const isNearEnd = useSession(isUrgent);
  const isStopped = useSession(isClockStopped);
  if (seconds === undefined) {
    return (
      <p className={styles.clock}>
        <TimerOff aria-hidden size={17} strokeWidth={2.5} />
        <span className={styles.state}>{isOn ? t`No clock` : t`Clock off`}</span>
      </p>
    );
  }
  const Icon = isStopped ? CircleStop : Timer;
  return (
    <div
      className={`${styles.clock} ${isNearEnd ? styles.urgent : ''}`}
      data-stopped={isStopped || undefined}
    >
      <Icon aria-hidden size={17} strokeWidth={2.5} />
      <b role="timer" style={{ '--length': String(clockFace(seconds).length) }}>
        {clockFace(seconds)}
      </b>
      {isStopped && (
        <span className={styles.state}>
          {t({ message: 'stopped', comment: 'After the time on a clock: 0:48 stopped' })}
        </span>
      )}
      <span className="unseen" aria-live="assertive">
        {isNearEnd ? t`The last ten seconds.` : ''}
      </span>
    </div>
  );
}

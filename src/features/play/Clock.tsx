import { useGame, useSession, useSettings } from '../../parts/useGame';
import { t } from '@lingui/core/macro';
import { CircleStop, Timer, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isClockStopped, isUrgent, secondsLeft } from '../../game/session/clock';
import { clockFace } from '../../locales/format';
import styles from './Clock.module.css';

/** The time left, which is also the clock's own switch. */
export function Clock(): ReactNode {
  const { changeSettings } = useGame();
  const seconds = useSession(secondsLeft);
  const isOn = useSettings((settings) => settings.clock);
  const isNearEnd = useSession(isUrgent);
  const isStopped = useSession(isClockStopped) && isOn;
  if (isOn && seconds === undefined) {
    return (
      <p className={styles.clock}>
        <TimerOff aria-hidden size={17} strokeWidth={2.5} />
        <span className={styles.state}>{t`No clock`}</span>
      </p>
    );
  }
  const Icon = isStopped ? CircleStop : isOn ? Timer : TimerOff;
  return (
    <div
      className={`${styles.clock} ${isNearEnd ? styles.urgent : ''}`}
      data-stopped={isStopped || undefined}
    >
      <button
        type="button"
        role="switch"
        aria-checked={isOn}
        aria-label={t`Clock`}
        title={isOn ? t`Switch the clock off` : t`Switch the clock on`}
        onClick={() => changeSettings({ clock: !isOn })}
      />
      <Icon aria-hidden size={17} strokeWidth={2.5} />
      {seconds === undefined ? (
        <span className={styles.state}>{t`Clock off`}</span>
      ) : (
        <b role="timer" style={{ '--length': String(clockFace(seconds).length) }}>
          {clockFace(seconds)}
        </b>
      )}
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

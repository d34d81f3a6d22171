import type { ReactNode } from 'react';
import { prefersReducedMotion } from '../../controls/motion';
import { isTimeUp, isUrgent, secondsLeft, URGENT_SECONDS } from '../../game/session/clock';
import { happened, type Effect } from '../../game/session/intents';
import { useSession } from '../../parts/useGame';
import styles from './Alarm.module.css';

/** In milliseconds: a tap for each second, and a rumble with pauses in it at the end. */
const TICK = [25];
const BLAST = [220, 60, 90, 50, 40];

export const vibrateWithClock: Effect = (session, events) => {
  // An iPhone has no `vibrate`.
  if (!('vibrate' in navigator) || prefersReducedMotion()) return;
  if (happened(events, 'time-up')) navigator.vibrate(BLAST);
  else if (happened(events, 'timed') && isUrgent(session)) navigator.vibrate(TICK);
};

/** The edges of the screen redden through the last seconds, steadily and so with no flash, and then turn to soot. */
export function Alarm(): ReactNode {
  const left = useSession((session) => (isUrgent(session) ? secondsLeft(session) : undefined));
  const hasRunOut = useSession(isTimeUp);
  const redness = left === undefined ? 0 : 1 - (0.7 * (left - 1)) / URGENT_SECONDS;
  return (
    <>
      <div className={styles.alarm} style={{ opacity: redness }} />
      {hasRunOut && <div className={styles.soot} />}
    </>
  );
}

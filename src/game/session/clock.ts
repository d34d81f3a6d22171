import { attemptOf, branchOf, changeAttempt, isPlayed, type Attempt, type Timeline } from '../timeline';
import { outcome, type Outcome } from './intents';
import type { Session } from './session';

/** The time allowed, unless the player has switched the clock off. */
const limitOf = ({ setup, isClockOn }: Session): number | undefined =>
  setup.seconds && isClockOn ? setup.seconds * 1000 : undefined;

/** Nothing where there is no clock, where the player has carried on past its end, or after an untimed win. */
export function remainingMs(session: Session): number | undefined {
  const { clock, elapsedMs, lapse } = attemptOf(session.timeline);
  const limitMs = limitOf(session);
  if (limitMs === undefined || (clock === 'stopped' && lapse)) return undefined;
  return Math.max(0, limitMs - elapsedMs);
}

export function secondsLeft(session: Session): number | undefined {
  const remaining = remainingMs(session);
  return remaining && Math.ceil(remaining / 1000);
}

export const URGENT_SECONDS = 10;

export const isUrgent = (session: Session): boolean =>
  session.runningSince !== undefined && (secondsLeft(session) ?? Infinity) <= URGENT_SECONDS;

export const isTimeUp = (session: Session): boolean => remainingMs(session) === 0 && !isClockStopped(session);

/** It will not run again in this attempt, as after a win, whatever is undone. */
export const isClockStopped = (session: Session): boolean =>
  attemptOf(session.timeline).clock === 'stopped' || remainingMs(session) === undefined;

const withAttempt = (session: Session, change: Partial<Attempt>): Session => ({
  ...session,
  timeline: changeAttempt(session.timeline, change),
});

/** Stops a clock that has run out, so that the player can go on without it. */
export const withoutSpentClock = (session: Session): Session =>
  isTimeUp(session) ? withAttempt(session, { clock: 'stopped', lapse: 'ran-out' }) : session;

/** Adds the time since the clock was last read. */
export function readClock(session: Session, now: number): Outcome {
  const { timeline, runningSince } = session;
  const limitMs = limitOf(session);
  if (runningSince === undefined || limitMs === undefined) return outcome(session);
  const elapsedMs = Math.min(limitMs, attemptOf(timeline).elapsedMs + now - runningSince);
  return elapsedMs < limitMs
    ? outcome(withAttempt(session, { elapsedMs, limitMs }))
    : outcome(withAttempt({ ...session, refusal: undefined }, { elapsedMs, limitMs, lapse: 'ran-out' }), {
        is: 'time-up',
      });
}

/** Marks an attempt as untimed once it is played without a clock. Switching the clock on later does not undo that. */
export function noteLapse(session: Session): Outcome {
  const { timeline, setup } = session;
  const { clock, lapse } = attemptOf(timeline);
  const isOff = limitOf(session) === undefined && isPlayed(branchOf(timeline));
  if (lapse || clock !== 'started' || !isOff) return outcome(session);
  const untimed = withAttempt(session, { lapse: 'off' });
  return setup.seconds ? outcome(untimed, { is: 'timed' }) : outcome(untimed);
}

/** Runs or pauses the clock, as the mode and whatever covers the board require. */
export function withClockSet(session: Session, now: number): Session {
  const { mode, dialog, panel, isHidden, timeline } = session;
  const isCovered = dialog !== undefined || panel?.is === 'why' || isHidden;
  const isPaused = mode.is === 'hint' || mode.is === 'replay' || isCovered;
  const isRunning = attemptOf(timeline).clock === 'started' && !isPaused && Boolean(remainingMs(session));
  return { ...session, runningSince: isRunning ? now : undefined };
}

/**
 * Fits a saved timeline to a time limit. An attempt made under another limit gets a full clock, and counts as untimed.
 * A save without `limitMs` keeps its time if that fits this limit.
 */
export function underLimit(timeline: Timeline, seconds: number | undefined): Timeline {
  if (!seconds) return timeline;
  const branches = timeline.branches.map((branch) => {
    const { limitMs, elapsedMs, lapse = 'off' } = branch.attempt;
    const isSameLimit = limitMs ? limitMs === seconds * 1000 : elapsedMs <= seconds * 1000;
    if (isSameLimit || branch.finish) return branch;
    const attempt: Attempt = { ...branch.attempt, clock: 'waiting', elapsedMs: 0, limitMs: undefined, lapse };
    return { ...branch, attempt };
  });
  return { ...timeline, branches };
}

/** How long a win took against the clock, in whole seconds, and how many were left. Nothing for an untimed one. */
export function timeOfWin({
  timeline,
  setup,
}: Session): { readonly used: number; readonly left: number } | undefined {
  const { finish, attempt } = branchOf(timeline);
  if (finish?.elapsedMs === undefined || !setup.seconds || attempt.limitMs !== setup.seconds * 1000)
    return undefined;
  const left = Math.ceil(setup.seconds - finish.elapsedMs / 1000);
  return { used: Math.max(1, setup.seconds - left), left };
}

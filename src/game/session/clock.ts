import { amend, amendAll, type Game } from '../../core/game';
import type { Session } from './session';

/** The time allowed, unless the player has switched the clock off. */
const limitOf = ({ setup, isClockOn }: Session): number | undefined =>
  setup.seconds && isClockOn ? setup.seconds * 1000 : undefined;

/** Nothing where there is no clock, or the player has carried on past its end. */
export function remainingMs(session: Session): number | undefined {
  const { clock, elapsedMs } = session.game.attempt;
  const limitMs = limitOf(session);
  if (limitMs === undefined || (clock === 'stopped' && elapsedMs >= limitMs)) return undefined;
  return Math.max(0, limitMs - elapsedMs);
}

export function secondsLeft(session: Session): number | undefined {
  const remaining = remainingMs(session);
  return remaining && Math.ceil(remaining / 1000);
}

export const URGENT_SECONDS = 10;

export const isUrgent = (session: Session): boolean =>
  session.runningSince !== undefined && (secondsLeft(session) ?? Infinity) <= URGENT_SECONDS;

export const isTimeUp = (session: Session): boolean => remainingMs(session) === 0;

/** It will not run again in this attempt, as after a win, whatever is undone. */
export const isClockStopped = (session: Session): boolean =>
  session.game.attempt.clock === 'stopped' || remainingMs(session) === undefined;

/** Going on in any way once time is up is going on without the clock. */
export const withoutSpentClock = (session: Session): Session =>
  isTimeUp(session) ? { ...session, game: amend(session.game, { clock: 'stopped' }) } : session;

export function withTimeBanked(session: Session, now: number): Session {
  const { game, runningSince } = session;
  const limitMs = limitOf(session);
  if (runningSince === undefined || limitMs === undefined) return session;
  const elapsedMs = Math.min(limitMs, game.attempt.elapsedMs + now - runningSince);
  return { ...session, game: amend(game, { elapsedMs, limitMs }) };
}

export function withClockSet(session: Session, now: number): Session {
  const { mode, dialog, isHidden, game } = session;
  const isPaused = mode.is === 'hint' || mode.is === 'replay' || dialog !== undefined || isHidden;
  const isRunning = game.attempt.clock === 'started' && !isPaused && Boolean(remainingMs(session));
  return { ...session, runningSince: isRunning ? now : undefined };
}

/** Time spent under another limit does not count. A save without `limitMs` keeps its time if that fits this limit. */
export const underLimit = (game: Game, seconds: number): Game =>
  amendAll(game, (attempt) => {
    const isSameLimit = attempt.limitMs
      ? attempt.limitMs === seconds * 1000
      : attempt.elapsedMs <= seconds * 1000;
    if (isSameLimit || attempt.wonUnaided !== undefined) return attempt;
    return { ...attempt, clock: 'waiting', elapsedMs: 0, limitMs: undefined };
  });

/** How long a game took against the clock, in whole seconds, and how many were left. Nothing where no clock ran. */
export function timeOfGame(session: Session): { readonly used: number; readonly left: number } | undefined {
  const [left, { seconds = 0 }] = [secondsLeft(session), session.setup];
  return left && session.game.attempt.limitMs ? { used: Math.max(1, seconds - left), left } : undefined;
}

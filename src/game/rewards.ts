// Records help, and what the activity's policy says that a win earns.
import { hasLeap, lastStep, movesOf } from '../core/history';
import { betterOf, RIGHT_CLAIM, type Best } from '../core/score';
import { isHelped, recordHelp, settleHelp } from './help';
import type { Clock } from './platform';
import { dailyName } from './progress';
import { changeAnswer, shorterWin } from './pupils';
import { isWon } from './session/board';
import { happened, type Effect, type GameEvent } from './session/intents';
import type { Session } from './session/session';
import type { Saves } from './storage/saves';
import { attemptOf, branchOf, hasMoves, historyOf, playedHistory } from './timeline';

export const startsWith = (moves: readonly string[], start: readonly string[]): boolean =>
  start.every((move, index) => move === moves[index]);

/** The win or the right claim that has just been made. The worker may find only afterwards that it was a daily's. */
function resultOf(session: Session, events: readonly GameEvent[]): Best | undefined {
  const { mode, timeline, freshWin } = session;
  if (mode.is === 'right-claim' && happened(events, 'claimed-rightly'))
    return { moves: RIGHT_CLAIM, unaidedMoves: mode.isUnaided ? RIGHT_CLAIM : undefined };
  const { finish, history } = branchOf(timeline);
  if (!finish || history !== freshWin || !isWon(session) || !happened(events, 'won', 'dated'))
    return undefined;
  const moves = lastStep(history).count;
  // The clock pauses for help, so only an unaided time says anything.
  return finish.isUnaided
    ? { moves, unaidedMoves: moves, fastestMs: finish.elapsedMs || undefined }
    : { moves };
}

/**
 * Keeps a daily's first attempt up to date, until the daily is won. It belongs to the board on which the first move was
 * made. Says whether that is this board.
 */
function noteFirstAttempt(
  saves: Saves,
  day: string,
  session: Session,
  before: Session,
  result?: Best,
): boolean {
  const { activity, timeline } = session;
  const dare = activity.earns.includes('first-day') ? activity.save : undefined;
  const first = saves.firstAttempts.get(day) ?? { moves: [], helped: false };
  const isOnThisBoard = first.moves.length === 0 || first.dare === dare;
  if (dare && !isOnThisBoard) return false;
  const goesOn =
    isOnThisBoard &&
    !attemptOf(timeline).isRetry &&
    startsWith(movesOf(historyOf(before.timeline)), first.moves);
  const moves = goesOn ? movesOf(playedHistory(timeline)) : first.moves;
  const helped =
    first.helped || (result ? result.unaidedMoves === undefined : isHelped(session, saves.progress()));
  saves.firstAttempts.set(day, { moves, helped, dare: goesOn ? dare : first.dare });
  return isOnThisBoard;
}

function recordDaily(saves: Saves, session: Session, events: readonly GameEvent[], before: Session): void {
  const { setup, activity, timeline } = session;
  const { day } = setup;
  const { earns } = activity;
  if (!day || !(earns.includes('day') || earns.includes('first-day')) || !hasMoves(timeline)) return;
  const result = resultOf(session, events);
  const { finish, history } = branchOf(timeline);
  const isOldWin = finish !== undefined && history !== session.freshWin;
  const isDayWon = saves.results.get(dailyName(day)) !== undefined;
  const isFirst = !isDayWon && !isOldWin && noteFirstAttempt(saves, day, session, before, result);
  if (result && (isFirst || isDayWon || earns.includes('day')))
    saves.results.update(dailyName(day), (best) => betterOf(result, best));
}

function recordAnswer(saves: Saves, pupil: string, session: Session, events: readonly GameEvent[]): void {
  const { timeline, setup } = session;
  const { notation } = setup.puzzle;
  const helped = isHelped(session, saves.progress());
  const history = playedHistory(timeline);
  if (happened(events, 'claimed', 'claim-withdrawn')) {
    const claim = happened(events, 'claimed') ? { helped } : undefined;
    changeAnswer(saves, pupil, notation, (answer) => ({ ...answer, claim }));
  }
  // No link could hold the moves of a leap.
  if (!happened(events, 'won', 'claimed-rightly') || hasLeap(history)) return;
  const ranOutOfTime = attemptOf(timeline).lapse === 'ran-out' || undefined;
  changeAnswer(saves, pupil, notation, ({ win }) => ({
    win: shorterWin(win, { moves: movesOf(history), helped, ranOutOfTime }),
  }));
}

export const recordRewards =
  (saves: Saves, clock: Clock): Effect =>
  (session, events, before) => {
    const { earns, pupil } = session.activity;
    const { notation } = session.setup.puzzle;
    if (happened(events, 'helped')) recordHelp(saves, notation, clock.now());
    if (happened(events, 'changed', 'dated')) recordDaily(saves, session, events, before);
    if (pupil && earns.includes('answer')) recordAnswer(saves, pupil, session, events);
    const result = resultOf(session, events);
    if (result && earns.includes('result')) saves.results.update(notation, (best) => betterOf(result, best));
    if (earns.length > 0 && happened(events, 'won', 'claimed-rightly')) settleHelp(saves, notation);
  };

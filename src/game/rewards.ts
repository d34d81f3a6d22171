// Records help, and what the activity's policy says that a win earns.

import { hasLeap, lastStep, movesOf, startsWith } from '../core/history';
import { betterOf, RIGHT_CLAIM, type Best } from '../core/score';
import { isHelped, recordHelp, settleHelp } from './help';
import type { Clock } from './platform';
import { dailyName } from './progress';
import { changeAnswer, shorterWin } from './pupils';
import { isWon } from './session/board';
import { happened, type Effect, type GameEvent } from './session/intents';
import type { Session } from './session/session';
import type { FirstAttempt } from './storage/format';
import type { Saves } from './storage/saves';
import { attemptOf, branchOf, hasMoves, historyOf, playedHistory } from './timeline';

/**
 * The win or right claim that has just been made.
 * It is given again at `dated`, when the puzzle turns out to be a daily.
 */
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

/** The name of the dare's save, where a daily is being played in one. */
const dareIn = ({ activity }: Session): string | undefined =>
  activity.earns.includes('first-day') ? activity.save : undefined;

/** A daily's first attempt belongs to the board on which its first move was made. */
const isOnBoardOf = (first: FirstAttempt, session: Session): boolean =>
  first.moves.length === 0 || first.dare === dareIn(session);

/** A daily's first attempt after a change on one of its boards. Help on any of them counts for it. */
function afterChange(
  first: FirstAttempt,
  session: Session,
  before: Session,
  isHelpedNow: boolean,
): FirstAttempt {
  const { timeline } = session;
  const helped = first.helped || isHelpedNow;
  const goesOn =
    isOnBoardOf(first, session) &&
    !attemptOf(timeline).isRetry &&
    startsWith(movesOf(historyOf(before.timeline)), first.moves);
  return goesOn
    ? { moves: movesOf(playedHistory(timeline)), helped, dare: dareIn(session) }
    : { ...first, helped };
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
  const first = saves.firstAttempts.get(day) ?? { moves: [], helped: false };
  const isHelpedNow = result ? result.unaidedMoves === undefined : isHelped(session, saves.progress());
  if (!isDayWon && !isOldWin) saves.firstAttempts.set(day, afterChange(first, session, before, isHelpedNow));
  if (result && (isOnBoardOf(first, session) || isDayWon || earns.includes('day')))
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
  changeAnswer(saves, pupil, notation, ({ win, hadHelp }) => ({
    hadHelp,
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

// Loads the session's saved game, and follows the changes that another tab or an import makes to it.
import type { Setup } from '../../notation/notation';
import type { Activity } from '../activity';
import { attemptOf, changeAttempt, isSamePlay, newTimeline, type Timeline } from '../timeline';
import { underLimit } from './clock';
import { outcome, type Context, type Outcome } from './intents';
import { PLAY, withMode, type Session } from './session';

function savedTimeline(
  { puzzle, seconds }: Setup,
  { save }: Activity,
  context: Context,
): Timeline | undefined {
  const saved = save === undefined ? undefined : context.loadGame(save, puzzle);
  return saved && underLimit(saved, seconds);
}

export const timelineFor = (setup: Setup, activity: Activity, context: Context): Timeline =>
  savedTimeline(setup, activity, context) ?? newTimeline(setup.puzzle);

/** Puts the newest save on the board. If its moves are the same, only the state of its clock is taken over. */
export function followSave(session: Session, context: Context): Outcome {
  const { setup, activity, timeline } = session;
  const saved = savedTimeline(setup, activity, context);
  if (!saved) return outcome(session);
  if (!isSamePlay(saved, timeline))
    return outcome(
      { ...withMode(session, PLAY), timeline: saved, switchBack: undefined },
      { is: 'followed' },
    );
  const theirs = attemptOf(saved);
  const own = attemptOf(timeline);
  const isFurtherOn = theirs.clock === 'stopped' || theirs.elapsedMs > own.elapsedMs + 1;
  if (isFurtherOn && own.clock !== 'stopped')
    return outcome({ ...session, timeline: changeAttempt(timeline, theirs) });
  if (theirs.lapse && !own.lapse)
    return outcome({ ...session, timeline: changeAttempt(timeline, { lapse: theirs.lapse }) });
  return outcome(session);
}

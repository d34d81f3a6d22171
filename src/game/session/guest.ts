// Someone else's moves on the board, with the player's own game of the same puzzle one step away.
import type { History } from '../../core/history';
import { activityOf } from '../activity';
import { newTimeline } from '../timeline';
import { outcome, type Context, type Outcome } from './intents';
import { timelineFor } from './saved';
import { isGuest, PLAY, withMode, type Session } from './session';

/** From the guest game to the player's own, or back. */
export function switchBoards(session: Session, backOn: 'undo' | 'redo', context: Context): Outcome {
  const { setup, timeline, switchBack } = session;
  const guest = switchBack?.guest;
  const activity = activityOf(setup, guest !== undefined, context.progress);
  return outcome(
    {
      ...withMode(session, PLAY),
      activity,
      timeline: guest ?? timelineFor(setup, activity, context),
      switchBack: { on: backOn, guest: isGuest(session) ? timeline : undefined },
    },
    { is: 'switched' },
  );
}

export function showPastedMoves(session: Session, history: History, { progress }: Context): Outcome {
  const activity = activityOf(session.setup, true, progress);
  return outcome(
    {
      ...withMode(session, { is: 'review', history, step: history.length - 1 }),
      activity,
      timeline: newTimeline(session.setup.puzzle, history),
      switchBack: activity.exit === 'own-board' ? { on: 'undo' } : undefined,
      panel: undefined,
      dialog: undefined,
    },
    { is: 'switched', how: 'pasted' },
  );
}

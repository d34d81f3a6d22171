// Intents that are not the player's doing.
import { isMistake } from '../../core/review';
import { activityOf } from '../activity';
import { outcome, type Context, type ExternalIntent, type Outcome } from './intents';
import { open, placeholderSession } from './opening';
import { isGuest, type Session } from './session';

export function external(session: Session, intent: ExternalIntent, context: Context): Outcome {
  const { mode } = session;
  // The worker may answer for a puzzle that has been left.
  if ('notation' in intent && intent.notation !== session.setup.puzzle.notation) return outcome(session);
  switch (intent.is) {
    case 'open':
      return open(session, intent.setup, intent.guest, context);
    case 'close':
      return outcome({ ...placeholderSession(session.setup.puzzle, context), isHidden: session.isHidden });
    case 'answered': {
      const answered = { ...session, known: { position: intent.position, answer: intent.answer } };
      // A hint that lists every move updates after each one.
      // Announcing that would talk over the move's own announcement.
      return mode.is === 'hint' && mode.extent !== 'all'
        ? outcome(answered, { is: 'hinted' })
        : outcome(answered);
    }
    case 'graded': {
      if (mode.is !== 'review' || mode.history !== intent.history) return outcome(session);
      const firstMistake = intent.grades.findIndex(isMistake);
      return outcome({
        ...session,
        mode: { ...mode, grades: intent.grades, step: firstMistake > 0 ? firstMistake : mode.step },
      });
    }
    case 'dated': {
      if (session.activity.pupil) return outcome(session);
      const setup = { ...session.setup, day: intent.day };
      const activity = activityOf(setup, isGuest(session), context.progress);
      return outcome({ ...session, setup, activity }, { is: 'dated' });
    }
    case 'tick': {
      const ticked = { ...session, isHidden: intent.isHidden ?? session.isHidden };
      return session.runningSince === undefined ? outcome(ticked) : outcome(ticked, { is: 'timed' });
    }
    case 'sync':
      // `reduce` follows the saves before every intent.
      return outcome(session);
  }
}

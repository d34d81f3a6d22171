// "I think it cannot be done": the one claim that a puzzle has no solution.
import { isHelped } from '../help';
import { historyOf, restart } from '../timeline';
import { isWon } from './board';
import { andThen, outcome, refuse, type ClaimIntent, type Context, type Outcome } from './intents';
import { change } from './play';
import { withMode, type Session } from './session';

const MOVES_TO_TRY = 6;

/** It is offered whether or not the puzzle can be done, so the offer tells nothing. */
export function isClaimOffered(session: Session): boolean {
  const { activity, timeline } = session;
  if (!activity.claim || isWon(session)) return false;
  return activity.claim !== 'judged-after-trying' || historyOf(timeline).length > MOVES_TO_TRY;
}

/** A right claim is a win, and clears the board. A wrong one has given the answer away, so it counts as help. */
export function claim(session: Session, intent: ClaimIntent, { progress }: Context): Outcome {
  if (!isClaimOffered(session)) return outcome(session);
  if (intent.is === 'withdraw-claim') return outcome(session, { is: 'claim-withdrawn' });
  // There is no reply, or a pupil would only have to try the claim on every puzzle.
  if (session.activity.claim === 'handed-in') return outcome(session, { is: 'claimed' });
  if (intent.answer?.status === 'solved')
    return andThen(outcome(session, { is: 'helped' }), (next) => refuse(next, { is: 'can-be-done' }));
  if (intent.answer?.status !== 'impossible') return refuse(session, { is: 'cannot-tell' });
  return andThen(change(session, restart(session.timeline), 'restarted'), (cleared) =>
    outcome(
      {
        ...withMode(cleared, { is: 'right-claim', isUnaided: !isHelped(session, progress) }),
        isFirstWin: session.isFirstWin === true || !progress.results.has(session.setup.puzzle.notation),
        // The meter would go on counting as help.
        showsMeter: false,
      },
      { is: 'claimed-rightly' },
    ),
  );
}

import { amend, restart } from '../../core/game';
import { withHelpNoted } from './help';
import { andThen, outcome, refuse, type CallIntent, type Outcome } from './intents';
import type { Session } from './session';

/** A right call is a win, and clears the board. A wrong one has given the answer away, so it counts as help. */
export function callImpossible(session: Session, { isRight }: CallIntent): Outcome {
  const { setup, game, isGuest, putDownCount } = session;
  if (isGuest) return outcome(session);
  if (!isRight) return andThen(withHelpNoted(session), (helped) => refuse(helped, { is: 'can-be-done' }));
  const { isHelped } = game.attempt;
  return outcome(
    {
      ...session,
      game: restart(setup.puzzle, amend(game, { hasWonSinceHelp: isHelped || undefined })),
      mode: { is: 'called', isUnaided: !isHelped },
      putDownCount: putDownCount + 1,
      // The meter would go on counting as help.
      showsMeter: false,
    },
    { is: 'changed', how: 'restarted' },
    { is: 'called' },
  );
}

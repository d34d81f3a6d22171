import { amend } from '../../core/game';
import { isHelpWithheld, isWon, showsTheWay, withBoard } from './board';
import { callImpossible } from './call';
import { isTimeUp, withClockSet, withTimeBanked } from './clock';
import { applyExternal } from './external';
import { asksForHelp, help, withHelpNoted, withoutWithheldHelp } from './help';
import { andThen, outcome, refuse, type GameEvent, type Intent, type Outcome } from './intents';
import { panels, withFittingPanel, withPreview } from './panels';
import { play } from './play';
import { replay, withReplayLoaded } from './replay';
import type { Session } from './session';

const endingPreview = (done: Outcome): Outcome => ({ ...done, session: withPreview(done.session) });

/** Whatever the player does clears the last objection, and ends a preview unless it is done in its panel. */
function act(before: Session, intent: Intent): Outcome {
  const session = { ...before, objection: undefined };
  if (isHelpWithheld(session) && asksForHelp(intent)) return refuse(session, { is: 'help-withheld' });
  switch (intent.is) {
    case 'open':
    case 'answered':
    case 'graded':
    case 'follow-save':
    case 'dated':
    case 'tick':
      return applyExternal(before, intent);
    case 'preview':
    case 'toggle-aid':
    case 'show-search':
      return panels(session, intent);
    case 'open-panel':
    case 'open-dialog':
    case 'choose-on-map':
    case 'choose-call':
    case 'refuse':
    case 'clear-objection':
      return endingPreview(panels(session, intent));
    case 'hint':
    case 'play-hint':
    case 'solve':
    case 'watch-history':
    case 'review':
    case 'review-step':
    case 'toggle-meter':
    case 'close-mode':
      return endingPreview(help(session, intent));
    case 'seek':
    case 'seek-call':
    case 'step':
    case 'advance':
    case 'pause':
    case 'play-or-pause':
    case 'replay-from-start':
    case 'set-speed':
      return endingPreview(replay(session, intent));
    case 'call-impossible':
      return endingPreview(callImpossible(session, intent));
    default:
      return endingPreview(play(session, intent));
  }
}

/** A win is judged once, when it is first reached, and stops the clock. */
function noteWin(session: Session): Outcome {
  const { game } = session;
  const { history, cursor, wonUnaided, isHelped } = game.attempt;
  if (cursor === 0 || wonUnaided !== undefined || !isWon(session)) return outcome(session);
  return outcome(
    {
      ...session,
      game: amend(game, { clock: 'stopped', wonUnaided: !isHelped, hasWonSinceHelp: isHelped || undefined }),
      wonHistory: session.isGuest ? session.wonHistory : history,
    },
    { is: 'won' },
  );
}

/** The only way that a session changes. `now` is in milliseconds, from any steady clock. */
export function reduce(before: Session, intent: Intent, now: number): Outcome {
  const timed = withTimeBanked(before, now);
  const clockEvents: GameEvent[] = intent.is === 'tick' && timed !== before ? [{ is: 'timed' }] : [];
  const hasRunOut = isTimeUp(timed) && !isTimeUp(before);
  if (hasRunOut) clockEvents.push({ is: 'time-up' });
  const rules: readonly ((session: Session) => Outcome)[] = [
    (session) => act(session, intent),
    (session) => outcome(withFittingPanel(withReplayLoaded(withBoard(withoutWithheldHelp(session))))),
    (session) => (showsTheWay(session) ? withHelpNoted(session) : outcome(session)),
    noteWin,
    (session) => outcome(withClockSet(session, now)),
  ];
  return rules.reduce(
    andThen,
    outcome(hasRunOut ? { ...timed, objection: undefined } : timed, ...clockEvents),
  );
}

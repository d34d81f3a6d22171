import { helpOn, isHelped, isHelpOnRecord } from '../help';
import { attemptOf, branchOf, changeAttempt, changeBranch, isPlayed } from '../timeline';
import { isHelpOffered, isWon, showsTheWay, withBoard } from './board';
import { claim } from './claim';
import { noteLapse, readClock, withClockSet } from './clock';
import { external } from './external';
import { asksForHelp, help, withoutWithheldHelp } from './helpModes';
import { andThen, happened, outcome, refuse, type Context, type Intent, type Outcome } from './intents';
import { panels, withFittingPanel, withPreview } from './panels';
import { play } from './play';
import { replay, withReplayLoaded } from './replay';
import { followSave } from './saved';
import type { Session } from './session';

const endingPreview = (done: Outcome): Outcome => ({ ...done, session: withPreview(done.session) });

/** Whatever the player does clears the last refusal, and ends a preview unless it is done in its panel. */
function act(before: Session, intent: Intent, context: Context): Outcome {
  const session = { ...before, refusal: undefined };
  if (asksForHelp(intent) && !isHelpOffered(session)) return refuse(session, { is: 'help-withheld' });
  switch (intent.is) {
    case 'open':
    case 'close':
    case 'answered':
    case 'graded':
    case 'dated':
    case 'tick':
    case 'sync':
      return external(before, intent, context);
    case 'preview':
    case 'toggle-aid':
    case 'show-search':
      return panels(session, intent);
    case 'open-panel':
    case 'open-dialog':
    case 'choose-call':
    case 'refuse':
    case 'clear-refusal':
      return endingPreview(panels(session, intent));
    case 'hint':
    case 'play-hint':
    case 'solve':
    case 'watch-history':
    case 'review':
    case 'review-step':
    case 'go-back':
    case 'toggle-meter':
    case 'close-mode':
    case 'try-it':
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
    case 'claim':
    case 'withdraw-claim':
      return endingPreview(claim(session, intent, context));
    default:
      return endingPreview(play(session, intent, context));
  }
}

/** If another tab has saved a newer game, this loads it, and refuses an intent that would change the game. */
function actOnNewestSave(session: Session, intent: Intent, context: Context): Outcome {
  const followed = followSave(session, context);
  if (!happened(followed.events, 'followed')) return act(followed.session, intent, context);
  const newest = withBoard(followed.session);
  const acted = act(newest, intent, context);
  const isLate =
    intent.is !== 'open' && happened([...acted.events, ...act(session, intent, context).events], 'changed');
  return andThen(followed, () => (isLate ? refuse(newest, { is: 'played-elsewhere' }) : acted));
}

/**
 * Reports help while it is on the screen.
 * Ticks and syncs do not repeat it, or two tabs would sync each other for ever.
 */
function reportHelp(session: Session, intent: Intent, { progress }: Context): Outcome {
  const isIdle = intent.is === 'tick' || intent.is === 'sync';
  const isReported =
    showsTheWay(session) && !(isIdle && isHelpOnRecord(progress, session.setup.puzzle.notation));
  return isReported ? outcome(session, { is: 'helped' }) : outcome(session);
}

/**
 * Sets `helpSince` at an attempt's first move, so that help from before the puzzle's last win does not count for it.
 */
function withHelpSince(session: Session, { progress }: Context): Session {
  const { timeline, setup } = session;
  if (attemptOf(timeline).helpSince !== undefined || !isPlayed(branchOf(timeline))) return session;
  const helpSince = helpOn(progress, setup.puzzle.notation).settledAt;
  return { ...session, timeline: changeAttempt(timeline, { helpSince }) };
}

/** A win is judged once, when it is first reached, and stops the clock. */
function noteWin({ session, events }: Outcome, { progress }: Context): Outcome {
  const { timeline, setup } = session;
  const { finish, attempt, history } = branchOf(timeline);
  if (timeline.cursor === 0 || finish || !isWon(session)) return { session, events };
  const isTimed = attempt.clock === 'started' && !attempt.lapse;
  const won = changeBranch(timeline, {
    attempt: { ...attempt, clock: 'stopped' },
    finish: {
      isUnaided: !isHelped(session, progress) && !happened(events, 'helped'),
      elapsedMs: isTimed ? Math.round(attempt.elapsedMs) : undefined,
    },
  });
  // Moves that arrive already won, as from a link, earn nothing.
  if (!happened(events, 'changed')) return { session: { ...session, timeline: won }, events };
  const isFirstWin = session.isFirstWin === true || !progress.results.has(setup.puzzle.notation);
  return outcome({ ...session, timeline: won, freshWin: history, isFirstWin }, ...events, { is: 'won' });
}

/** The only way that a session changes. */
export function reduce(before: Session, intent: Intent, context: Context): Outcome {
  const { now, progress } = context;
  const steps: readonly ((session: Session) => Outcome)[] = [
    (session) => actOnNewestSave({ ...session, isClockOn: progress.settings.clock }, intent, context),
    (session) => outcome(withFittingPanel(withReplayLoaded(withBoard(withoutWithheldHelp(session))))),
    (session) => reportHelp(withHelpSince(session, context), intent, context),
    noteLapse,
  ];
  const { session, events } = noteWin(steps.reduce(andThen, readClock(before, now)), context);
  return { session: withClockSet(session, now), events };
}

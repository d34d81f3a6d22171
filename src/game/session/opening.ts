import { firstStep } from '../../core/history';
import type { Puzzle } from '../../core/puzzle';
import { hasRecursion } from '../../kinds';
import type { Setup } from '../../notation/notation';
import { activityOf } from '../activity';
import { dailyName } from '../progress';
import { currentStep, newTimeline, restart, type Timeline } from '../timeline';
import { isHelpOffered, isSolved, isWon } from './board';
import { help } from './helpModes';
import { andThen, outcome, type Context, type Outcome } from './intents';
import { newPanel, panels } from './panels';
import { change } from './play';
import { timelineFor } from './saved';
import { PLAY, type Session } from './session';

/** `guest` is a guest game that the browser's history has kept. */
function newSession({ history, ...setup }: Setup, context: Context, guest?: Timeline): Session {
  const visiting = guest ?? (history && newTimeline(setup.puzzle, history));
  const activity = activityOf(setup, visiting !== undefined, context.progress);
  const timeline = visiting ?? timelineFor(setup, activity, context);
  return {
    setup,
    activity,
    opening: 0,
    timeline,
    board: currentStep(timeline),
    mode: PLAY,
    putDownCount: 0,
    showsMeter: false,
    refusalCount: 0,
    isClockOn: context.progress.settings.clock,
    isHidden: false,
  };
}

/** The session while no puzzle is open. As a guest game, it neither loads nor saves. */
export const placeholderSession = (puzzle: Puzzle, context: Context): Session =>
  newSession({ puzzle, history: [firstStep(puzzle)] }, context);

/** A daily that is not won yet restarts if its puzzle's saved game is, as when it was played as a level. */
function withoutOldWin(session: Session, { progress }: Context): Outcome {
  const { setup, activity, timeline } = session;
  const isDue = activity.earns.includes('day') && setup.day && !progress.results.has(dailyName(setup.day));
  return isDue && isWon(session) ? change(session, restart(timeline, false), 'restarted') : outcome(session);
}

/** Opens what the link asks for beside the board. */
function openView(session: Session): Outcome {
  const { puzzle, options } = session.setup;
  if (session.activity.opensInReview && session.board.count > 0n) return help(session, { is: 'review' });
  const view = options?.view;
  if (!view || (view !== 'map' && !isHelpOffered(session))) return outcome(session);
  if (view === 'steps')
    return isSolved(session) ? outcome(session) : help(session, { is: 'hint', extent: view });
  return view === 'recursion' && !hasRecursion(puzzle)
    ? outcome(session)
    : panels(session, { is: 'open-panel', panel: view });
}

export function open(before: Session, setup: Setup, guest: Timeline | undefined, context: Context): Outcome {
  const { panel, opening, isHidden } = before;
  const session: Session = {
    ...newSession(setup, context, guest),
    opening: opening + 1,
    panel: panel?.is === 'map' || panel?.is === 'search' ? newPanel(setup, panel.is) : undefined,
    isHidden,
  };
  const opened = andThen(withoutOldWin(session, context), (next) => outcome(next, { is: 'opened' }));
  return andThen(opened, (next) => openView({ ...next, board: currentStep(next.timeline) }));
}

// What a player can do to the game.
import type { Move } from '../../core/puzzle';
import * as timelines from '../timeline';
import type { Timeline } from '../timeline';
import { answerOnBoard, isSolved, previewOf, timelineOnBoard } from './board';
import { isTimeUp, withoutSpentClock } from './clock';
import { showPastedMoves, switchBoards } from './guest';
import { outcome, refuse, type Change, type Context, type Outcome, type PlayIntent } from './intents';
import { PLAY, replaysSolution, withMode, type Session } from './session';

/**
 * Undo switches boards straight after a switch, and at the start of a guest game, where it leads to the player's own.
 */
const undoSwitches = ({ activity, timeline, switchBack }: Session): boolean =>
  switchBack?.on === 'undo' || (activity.exit === 'own-board' && !timelines.canUndo(timeline));

export const canUndo = (session: Session): boolean =>
  undoSwitches(session) || timelines.canUndo(session.timeline);

export const canRedo = ({ timeline, switchBack }: Session): boolean =>
  switchBack?.on === 'redo' || timelines.canRedo(timeline);

/** Watching the whole solution is not a win. */
const canTakeOver = (session: Session): boolean => !(replaysSolution(session.mode) && isSolved(session));

/** Puts a changed timeline on the board. A hint that lists every move, or shows steps to copy, stays open. */
export function change(session: Session, timeline: Timeline, how: Change): Outcome {
  const { mode, setup } = session;
  const keepsHint =
    mode.is === 'hint' &&
    (mode.extent === 'steps' || (mode.extent === 'all' && how !== 'restarted')) &&
    !setup.puzzle.isSolved(timelines.currentStep(timeline).position);
  return outcome(
    { ...session, timeline, mode: keepsHint ? mode : PLAY, switchBack: undefined },
    { is: 'changed', how },
  );
}

/** Goes on playing from the step that a replay or a review shows, and keeps the solver's answer for it. */
export function takeOver(shown: Session, how: Change = 'took-over'): Outcome {
  const session = withoutSpentClock(shown);
  const timeline = timelineOnBoard(session);
  if (timeline === session.timeline) return outcome({ ...session, mode: PLAY });
  const answer = answerOnBoard(session);
  return change({ ...session, known: answer && { position: session.board.position, answer } }, timeline, how);
}

export function playMove(shown: Session, move: Move): Outcome {
  if (isSolved(shown)) return refuse(shown, { is: shown.mode.is === 'replay' ? 'replay-ended' : 'solved' });
  if (isTimeUp(shown) && shown.mode.is === 'play') return refuse(shown, { is: 'time-up' });
  const session = withoutSpentClock(shown);
  const from = timelineOnBoard(session);
  const played = timelines.playMove(session.setup.puzzle, from, move);
  if (!played.ok) return refuse(shown, { is: 'rule', refusal: played.error });
  const timeline = played.value;
  // A move that takes over from a replay is one step with the takeover, so that one Undo takes both back.
  const isTakeover = from !== session.timeline;
  return change(
    session,
    isTakeover ? timelines.changeBranch(timeline, { enteredAt: timeline.cursor }) : timeline,
    'moved',
  );
}

/** The list of moves renders a moment after the board, so a tap on it may name a step that no longer exists. */
export const jump = (session: Session, cursor: number): Outcome =>
  cursor < timelines.historyOf(session.timeline).length
    ? change(session, timelines.jumpTo(session.timeline, cursor), 'jumped')
    : outcome(session);

export function play(session: Session, intent: PlayIntent, context: Context): Outcome {
  const { timeline, activity, mode } = session;
  switch (intent.is) {
    case 'move':
      // The board was showing a preview and not the game, so the move is dropped. `reduce` ends the preview.
      return previewOf(session) ? outcome(session) : playMove(session, intent.move);
    case 'choose-on-map':
      return playMove(session, intent.move);
    case 'jump':
      return jump(session, intent.cursor);
    case 'undo':
      if (undoSwitches(session)) return switchBoards(session, 'redo', context);
      return canUndo(session)
        ? change(session, timelines.undo(timeline), 'undone')
        : refuse(session, { is: 'nothing-to-undo' });
    case 'redo':
      if (session.switchBack?.on === 'redo') return switchBoards(session, 'undo', context);
      return canRedo(session)
        ? change(session, timelines.redo(timeline), 'redone')
        : refuse(session, { is: 'nothing-to-redo' });
    case 'restart':
      return activity.exit === 'own-board'
        ? switchBoards(session, 'undo', context)
        : change(withMode(session, PLAY), timelines.restart(timeline), 'restarted');
    case 'go-to-own-game':
      return activity.exit === 'own-board' ? switchBoards(session, 'undo', context) : outcome(session);
    case 'take-over':
      return canTakeOver(session) ? takeOver(session) : refuse(session, { is: 'replay-ended' });
    case 'retry':
      return mode.is === 'review'
        ? takeOver({ ...session, known: undefined, mode: { ...mode, step: intent.step } }, 'retried')
        : outcome(session);
    case 'carry-on':
      return outcome({ ...withoutSpentClock(session), mode: PLAY }, { is: 'changed', how: 'carried-on' });
    case 'paste':
      return showPastedMoves(session, intent.history, context);
  }
}

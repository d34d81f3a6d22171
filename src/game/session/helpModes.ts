// Entering and leaving the modes that help. Each starts from what the board shows.
import { asSolution, hasLeap } from '../../core/history';
import { attemptOf, playedHistory, restart } from '../timeline';
import { hintedMove, isHelpOffered, isSolved, isWon, withBoard } from './board';
import { withoutSpentClock } from './clock';
import { andThen, outcome, refuse, type HelpIntent, type Intent, type Outcome } from './intents';
import { change, jump, playMove, takeOver } from './play';
import {
  PLAY,
  replaysSolution,
  withMode,
  type HintExtent,
  type Mode,
  type Replay,
  type Session,
} from './session';

export const newReplay = (origin: number, speed = 1): Replay => ({
  is: 'replay',
  of: 'solution',
  origin,
  step: 0n,
  isPlaying: true,
  speed,
});

function hint(session: Session, asked: HintExtent): Outcome {
  const { mode } = session;
  if (isSolved(session))
    return refuse(session, { is: mode.is === 'replay' ? 'replay-ended' : 'hint-needless' });
  const wanted = asked === 'nudge' && mode.is === 'hint' ? 'next' : asked;
  // Someone who is following the steps gets back to them with Hint.
  const extent = session.setup.options?.view === 'steps' ? 'steps' : wanted;
  return andThen(takeOver(session), (own) =>
    outcome(withMode(own, { is: 'hint', extent }), { is: 'hinted' }),
  );
}

export function solve(session: Session): Outcome {
  const { mode } = session;
  if (replaysSolution(mode))
    return outcome(withMode(session, { ...mode, isPlaying: true, step: isSolved(session) ? 0n : mode.step }));
  // With nothing left to do, it shows the whole solution.
  if (isSolved(session)) return outcome(withMode(withoutSpentClock(session), newReplay(0)));
  return andThen(takeOver(session), (own) => outcome(withMode(own, newReplay(own.timeline.cursor))));
}

const closeMode = (session: Session): Outcome =>
  session.mode.is === 'replay'
    ? outcome(withMode(session, PLAY), { is: 'left-replay' })
    : outcome(withMode(session, PLAY));

export function help(session: Session, intent: HelpIntent): Outcome {
  const { mode, timeline } = session;
  switch (intent.is) {
    case 'hint':
      return hint(session, intent.extent);
    case 'play-hint': {
      const move = hintedMove(session);
      if (move) return playMove(session, move);
      return mode.is === 'hint' ? hint(session, 'next') : refuse(session, { is: 'no-hint' });
    }
    case 'solve':
      return solve(session);
    case 'watch-history': {
      const history = playedHistory(timeline);
      if (hasLeap(history)) return outcome(session);
      return outcome(
        withMode(withoutSpentClock(session), {
          ...newReplay(0),
          of: 'history',
          solution: asSolution(history),
        }),
      );
    }
    case 'review': {
      const review: Mode = { is: 'review', history: playedHistory(timeline), step: timeline.cursor };
      return outcome(mode.is === 'review' ? session : withMode({ ...session, panel: undefined }, review));
    }
    case 'review-step':
      return mode.is === 'review'
        ? outcome(withMode(session, { ...mode, step: intent.step }))
        : outcome(session);
    case 'toggle-meter':
      return outcome({ ...session, showsMeter: !session.showsMeter });
    case 'go-back': {
      const back = andThen(outcome(session, { is: 'helped' }), (next) => jump(next, intent.cursor));
      // Someone who pressed Solve in a dead end still wants to see the way.
      return mode.is === 'replay' ? andThen(back, (next) => solve(withBoard(next))) : back;
    }
    case 'close-mode':
      return closeMode(session);
    case 'try-it': {
      // Restarts if the player's game is over, or is not at the position from which the replay began.
      const isFresh =
        isWon(session) ||
        attemptOf(timeline).lapse === 'ran-out' ||
        (mode.is === 'replay' && mode.origin !== timeline.cursor);
      return isFresh ? change(withMode(session, PLAY), restart(timeline), 'restarted') : closeMode(session);
    }
  }
}

/** These are refused where the activity offers no help. The map itself is only a picture of the rules. */
export function asksForHelp(intent: Intent): boolean {
  if (intent.is === 'open-panel') return intent.panel !== undefined && intent.panel !== 'map';
  return ['hint', 'play-hint', 'solve', 'review', 'go-back', 'toggle-meter', 'toggle-aid'].includes(
    intent.is,
  );
}

export function withoutWithheldHelp(session: Session): Session {
  if (isHelpOffered(session)) return session;
  const { mode, panel } = session;
  return {
    ...session,
    showsMeter: false,
    mode: mode.is === 'right-claim' || (mode.is === 'replay' && mode.of === 'history') ? mode : PLAY,
    panel: panel?.is === 'map' ? (panel.aids.length > 0 ? { ...panel, aids: [] } : panel) : undefined,
  };
}

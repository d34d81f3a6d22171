// Entering and leaving the modes that help. Each starts from what the board shows.
import { isAllHelped, playedHistory, withHelp } from '../../core/game';
import { asSolution, hasLeap } from '../../core/history';
import { hintedMove, isHelpWithheld, isSolved } from './board';
import { withoutSpentClock } from './clock';
import { andThen, outcome, refuse, type HelpIntent, type Intent, type Outcome } from './intents';
import { playMove, takeOver } from './play';
import { PLAY, replaysSolution, type HintExtent, type Mode, type Replay, type Session } from './session';

const enter = (session: Session, mode: Mode): Session => ({
  ...session,
  mode,
  putDownCount: session.putDownCount + 1,
});

export const newReplay = (origin: number, speed = 1): Replay => ({
  is: 'replay',
  of: 'solution',
  origin,
  step: 0n,
  isPlaying: true,
  speed,
});

/** Help belongs to the puzzle, so the way that is shown in one game counts for the parked one too. */
export function withHelpNoted(session: Session): Outcome {
  const { game, parked } = session;
  if (isAllHelped(game) && (!parked || isAllHelped(parked.game))) return outcome(session);
  return outcome(
    { ...session, game: withHelp(game), parked: parked && { ...parked, game: withHelp(parked.game) } },
    { is: 'helped' },
  );
}

function hint(session: Session, asked: HintExtent): Outcome {
  const { mode } = session;
  if (isSolved(session))
    return refuse(session, { is: mode.is === 'replay' ? 'replay-ended' : 'hint-needless' });
  const extent = asked === 'nudge' && mode.is === 'hint' ? 'next' : asked;
  return andThen(takeOver(session), (own) => outcome(enter(own, { is: 'hint', extent }), { is: 'hinted' }));
}

export function solve(session: Session): Outcome {
  const { mode } = session;
  if (replaysSolution(mode))
    return outcome(enter(session, { ...mode, isPlaying: true, step: isSolved(session) ? 0n : mode.step }));
  // With nothing left to do, it shows the whole solution.
  if (isSolved(session)) return outcome(enter(withoutSpentClock(session), newReplay(0)));
  return andThen(takeOver(session), (own) => outcome(enter(own, newReplay(own.game.attempt.cursor))));
}

export function help(session: Session, intent: HelpIntent): Outcome {
  const { mode, game } = session;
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
      const history = playedHistory(game.attempt);
      if (hasLeap(history)) return outcome(session);
      return outcome(
        enter(withoutSpentClock(session), { ...newReplay(0), of: 'history', solution: asSolution(history) }),
      );
    }
    case 'review': {
      const review: Mode = { is: 'review', history: playedHistory(game.attempt), step: game.attempt.cursor };
      return outcome(mode.is === 'review' ? session : enter({ ...session, panel: undefined }, review));
    }
    case 'review-step':
      return mode.is === 'review'
        ? outcome(enter(session, { ...mode, step: intent.step }))
        : outcome(session);
    case 'toggle-meter':
      return outcome({ ...session, showsMeter: !session.showsMeter });
    case 'close-mode':
      return mode.is === 'replay'
        ? outcome(enter(session, PLAY), { is: 'left-replay' })
        : outcome(enter(session, PLAY));
  }
}

/** Under `help=no` these are refused until a win. The map itself is only a picture of the rules. */
export function asksForHelp(intent: Intent): boolean {
  if (intent.is === 'open-panel') return intent.panel === 'search' || intent.panel === 'recursion';
  return ['hint', 'play-hint', 'solve', 'review', 'toggle-meter', 'toggle-aid'].includes(intent.is);
}

export function withoutWithheldHelp(session: Session): Session {
  if (!isHelpWithheld(session)) return session;
  const { mode, panel } = session;
  return {
    ...session,
    showsMeter: false,
    mode: mode.is === 'replay' && mode.of === 'history' ? mode : PLAY,
    panel: panel?.is === 'map' ? (panel.aids.length > 0 ? { ...panel, aids: [] } : panel) : undefined,
  };
}

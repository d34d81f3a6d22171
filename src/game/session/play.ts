// What a player can do to the game.
import * as games from '../../core/game';
import type { Game } from '../../core/game';
import type { Move } from '../../core/puzzle';
import { answerOnBoard, gameOnBoard, isSolved, previewOf } from './board';
import { isTimeUp, withoutSpentClock } from './clock';
import { outcome, refuse, type Change, type Outcome, type PlayIntent } from './intents';
import { PLAY, type Session } from './session';

export const canUndo = ({ game, isGuest, parked }: Session): boolean =>
  isGuest || parked?.returnsOn === 'undo' || games.canUndo(game);

export const canRedo = ({ game, parked }: Session): boolean =>
  parked?.returnsOn === 'redo' || games.canRedo(game);

/** Puts a changed game on the board. An unfolded hint stays, and follows it. */
function change(session: Session, game: Game, how: Change): Outcome {
  const { mode, setup, isGuest, parked } = session;
  const keepsHint =
    mode.is === 'hint' &&
    (mode.extent === 'all' || mode.extent === 'steps') &&
    how !== 'restarted' &&
    !setup.puzzle.isSolved(games.currentStep(game.attempt).position);
  return outcome(
    {
      ...session,
      game,
      mode: keepsHint ? mode : PLAY,
      parked: isGuest && parked ? { game: parked.game } : undefined,
    },
    { is: 'changed', how },
  );
}

/** Makes what the board shows the game, and keeps what is known of the way on. */
export function takeOver(shown: Session, how: Change = 'took-over'): Outcome {
  const session = withoutSpentClock(shown);
  const [game, answer] = [gameOnBoard(session), answerOnBoard(session)];
  if (game === session.game) return outcome({ ...session, mode: PLAY });
  return change({ ...session, known: answer && { position: session.board.position, answer } }, game, how);
}

export function playMove(shown: Session, move: Move): Outcome {
  if (isSolved(shown)) return refuse(shown, { is: shown.mode.is === 'replay' ? 'replay-ended' : 'solved' });
  if (isTimeUp(shown) && shown.mode.is === 'play') return refuse(shown, { is: 'time-up' });
  const session = withoutSpentClock(shown);
  const game = gameOnBoard(session);
  const played = games.playMove(session.setup.puzzle, game, move);
  if (!played.ok) return refuse(shown, { is: 'rule', refusal: played.fault });
  // A move made in a replay takes over too, and that must stay undoable.
  return change(
    session,
    { ...played.value, replaced: game === session.game ? undefined : game.replaced },
    'moved',
  );
}

/** Swaps the game in play with the parked one. */
function switchGames(session: Session, returnsOn: 'undo' | 'redo'): Outcome {
  const { game, parked, isGuest, putDownCount } = session;
  if (!parked) return outcome(session);
  return outcome(
    {
      ...session,
      game: parked.game,
      isGuest: !isGuest,
      parked: { game, returnsOn },
      mode: PLAY,
      putDownCount: putDownCount + 1,
    },
    { is: 'switched' },
  );
}

export function play(session: Session, intent: PlayIntent): Outcome {
  const { game, setup, parked, isGuest } = session;
  switch (intent.is) {
    case 'move':
      // The move was meant for the preview, which `reduce` ends.
      return previewOf(session) ? outcome(session) : playMove(session, intent.move);
    case 'jump':
      // The move list is drawn just after the board, so it can offer a step that has gone.
      return intent.cursor < game.attempt.history.length
        ? change(session, games.jumpTo(game, intent.cursor), 'jumped')
        : outcome(session);
    case 'undo':
      if (parked?.returnsOn === 'undo' || (isGuest && !games.canUndo(game)))
        return switchGames(session, 'redo');
      return games.canUndo(game)
        ? change(session, games.undo(game), 'undone')
        : refuse(session, { is: 'nothing-to-undo' });
    case 'redo':
      if (parked?.returnsOn === 'redo') return switchGames(session, 'undo');
      return games.canRedo(game)
        ? change(session, games.redo(game), 'redone')
        : refuse(session, { is: 'nothing-to-redo' });
    case 'restart':
      return isGuest
        ? switchGames(session, 'undo')
        : change(
            { ...session, putDownCount: session.putDownCount + 1 },
            games.restart(setup.puzzle, game),
            'restarted',
          );
    case 'go-to-own-game':
      return isGuest ? switchGames(session, 'undo') : outcome(session);
    case 'take-over':
      return takeOver(session);
    case 'retry':
      return session.mode.is === 'review'
        ? takeOver({ ...session, known: undefined, mode: { ...session.mode, step: intent.step } }, 'retried')
        : outcome(session);
    case 'carry-on':
      return outcome({ ...withoutSpentClock(session), mode: PLAY }, { is: 'changed', how: 'carried-on' });
    case 'paste': {
      const { history } = intent;
      return outcome(
        {
          ...session,
          game: games.gameOf(setup.puzzle, history),
          isGuest: true,
          parked: { game: isGuest && parked ? parked.game : game, returnsOn: 'undo' },
          mode: { is: 'review', history, step: history.length - 1 },
          putDownCount: session.putDownCount + 1,
          panel: undefined,
          dialog: undefined,
        },
        { is: 'switched', how: 'pasted' },
      );
    }
  }
}

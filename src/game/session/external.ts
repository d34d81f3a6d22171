import { amend, gameOf, hasStandingHelp, isSamePlay, withHelp, type Game } from '../../core/game';
import { isMistake } from '../../core/review';
import { hasRecursion } from '../../kinds';
import { isSolved, withBoard } from './board';
import { underLimit } from './clock';
import { help } from './help';
import { andThen, outcome, refuse, type ExternalIntent, type Outcome } from './intents';
import { newPanel, panels } from './panels';
import { newSession, ownGame, PLAY, type Session } from './session';

function open(
  before: Session,
  { setup: { history, ...setup }, saved, guest }: ExternalIntent & { is: 'open' },
): Outcome {
  const { puzzle, seconds } = setup;
  const own = saved && seconds ? underLimit(saved, seconds) : (saved ?? gameOf(puzzle));
  const visiting = guest ?? (history && gameOf(puzzle, history));
  return outcome(
    {
      ...newSession(setup),
      opening: before.opening + 1,
      game: visiting ?? own,
      isGuest: visiting !== undefined,
      // A hand-in is only shown, so it has no game of the player's behind it.
      parked: visiting && !setup.assignment?.handIn ? { game: own } : undefined,
      panel: before.panel && before.panel.is !== 'recursion' ? newPanel(setup, before.panel.is) : undefined,
      isClockOn: before.isClockOn,
      isHidden: before.isHidden,
    },
    { is: 'opened' },
  );
}

function openView(opened: Session): Outcome {
  const session = withBoard(opened);
  const { puzzle, options } = session.setup;
  if (session.setup.assignment?.handIn && session.board.count > 0n) return help(session, { is: 'review' });
  const panel = options?.view;
  if (panel === 'steps')
    return isSolved(session) ? outcome(session) : help(session, { is: 'hint', extent: panel });
  return panel && (panel !== 'recursion' || hasRecursion(puzzle))
    ? panels(session, { is: 'open-panel', panel })
    : outcome(session);
}

/** The same moves, with the time that was used and the help that was taken elsewhere. */
function withTimeAndHelp(own: Game, { attempt: saved }: Game): Game {
  const { elapsedMs, limitMs, clock, wonUnaided } = saved;
  const game = hasStandingHelp(saved) ? withHelp(own) : own;
  const isFurtherOn = clock === 'stopped' || elapsedMs > own.attempt.elapsedMs + 1;
  return isFurtherOn ? amend(game, { elapsedMs, limitMs, clock, wonUnaided }) : game;
}

function followSave(session: Session, stored: Game): Outcome {
  const { setup, isGuest, parked, putDownCount } = session;
  const saved = setup.seconds ? underLimit(stored, setup.seconds) : stored;
  const isSame = isSamePlay(ownGame(session), saved);
  const game = isSame ? withTimeAndHelp(ownGame(session), saved) : saved;
  if (isGuest) return outcome({ ...session, parked: { ...parked, game } });
  return isSame
    ? outcome({ ...session, game })
    : outcome({ ...session, game, mode: PLAY, putDownCount: putDownCount + 1 }, { is: 'followed' });
}

export function applyExternal(session: Session, intent: ExternalIntent): Outcome {
  const { mode, setup } = session;
  // The worker may answer for a puzzle that has been left.
  if ('notation' in intent && intent.notation !== setup.puzzle.notation) return outcome(session);
  switch (intent.is) {
    case 'open':
      return andThen(open(session, intent), openView);
    case 'answered': {
      const answered = { ...session, known: { position: intent.position, answer: intent.answer } };
      // An unfolded hint follows the game, whose own announcements must not be talked over.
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
    case 'follow-save':
      return andThen(followSave(session, intent.saved), (next) =>
        intent.isLate ? refuse(next, { is: 'played-elsewhere' }) : outcome(next),
      );
    case 'dated':
      return outcome({ ...session, setup: { ...setup, day: intent.day } }, { is: 'dated' });
    case 'tick': {
      const { isHidden = session.isHidden, isClockOn = session.isClockOn } = intent;
      return outcome({ ...session, isHidden, isClockOn });
    }
  }
}

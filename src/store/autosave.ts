import { currentStep, type Game } from '../core/game';
import { dailyName, recordResult } from './results';
import { packGame } from './saves/format';
import { forgetGame, gameKey, saveGame } from './saves/games';
import { onChangeElsewhere } from './saves/storage';
import { useSession, type Session } from './session';

function recordWin({ setup, game, wonUnaided }: Session): void {
  const moves = currentStep(game.attempt).count;
  const result = { moves, unaidedMoves: wonUnaided ? moves : undefined };
  recordResult(setup.puzzle.notation, result);
  if (setup.day) recordResult(dailyName(setup.day), result);
}

const isBlank = ({ attempt, replaced }: Game): boolean =>
  attempt.history.length === 1 && !attempt.isHelped && !replaced;

/** The game without its imported attempts. A restart of one is left out too, until a move makes it a game. */
function ownPart(game: Game): Game | undefined {
  const { attempt, replaced, undone } = game;
  if (replaced?.isImported) return undefined;
  if (attempt.isImported) return replaced && { attempt: replaced };
  return undone?.isImported ? { attempt } : game;
}

/** Saves the game whenever it changes, and the result when it is won. */
export function connectAutosave(): void {
  // Once another tab has played this puzzle, only a move here may overwrite its game: the clock ticking may not.
  let isOutdated = false;
  onChangeElsewhere((key) => {
    isOutdated ||= key === gameKey(useSession.getState().setup.puzzle.notation);
  });

  useSession.subscribe((session, before) => {
    const { setup, game } = session;
    const wasOpened = session.opening !== before.opening;
    const hasMoved = currentStep(game.attempt) !== currentStep(before.game.attempt);
    if (wasOpened || (hasMoved && !isBlank(game))) isOutdated = false;
    const own = ownPart(game);
    if (wasOpened || isOutdated || game === before.game || !own) return;

    const { puzzle } = setup;
    if (!puzzle.isSolved(currentStep(own.attempt).position)) {
      if (isBlank(own)) forgetGame(puzzle.notation);
      else saveGame(packGame(puzzle, own, Date.now()));
    } else if (hasMoved && own.attempt === game.attempt && own.attempt.cursor > 0) {
      recordWin(session);
      forgetGame(puzzle.notation);
    }
  });
}

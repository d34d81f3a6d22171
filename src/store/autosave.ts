import { currentStep, type Game } from '../core/game';
import { dailyName, recordResult } from './results';
import { packGame } from './saves/format';
import { forgetGame, gameKey, saveGame } from './saves/games';
import { onChangeElsewhere } from './saves/storage';
import { isWon, useSession, type Session } from './session';

function recordWin({ setup, game, wonUnaided }: Session): void {
  const moves = currentStep(game.attempt).count;
  const result = { moves, unaidedMoves: wonUnaided ? moves : undefined };
  recordResult(setup.puzzle.notation, result);
  if (setup.day) recordResult(dailyName(setup.day), result);
}

const isBlank = ({ attempt, replaced }: Game): boolean =>
  attempt.history.length === 1 && !attempt.isHelped && !replaced;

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
    if (wasOpened || hasMoved) isOutdated = false;
    if (wasOpened || isOutdated || game === before.game) return;
    if (game.attempt.isImported || game.replaced?.isImported) return;

    const { puzzle } = setup;
    if (!isWon(session)) {
      if (isBlank(game)) forgetGame(puzzle.notation);
      else
        saveGame(
          packGame(
            puzzle,
            { ...game, undone: game.undone?.isImported ? undefined : game.undone },
            Date.now(),
          ),
        );
    } else if (hasMoved && game.attempt.cursor > 0) {
      recordWin(session);
      forgetGame(puzzle.notation);
    }
  });
}

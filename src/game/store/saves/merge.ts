// How the records of an imported file meet the player's own. An import only ever adds.
import { changeAnswer, shorterWin } from './answers';
import { readDaily, writeDaily } from './dailies';
import type { SavedAnswer, SavedDaily, SavedGame } from './format';
import { markHelped, nameOfSave, readGame, writeGame } from './games';

/** The first has all the moves of the second, and perhaps more. */
const goesOnFrom = ({ attempt: longer }: SavedGame, { attempt: shorter }: SavedGame): boolean =>
  JSON.stringify(longer.moves.slice(0, shorter.moves.length)) === JSON.stringify(shorter.moves);

/** Replaces the player's game. Its help still counts, and a daily that they had restarted stays a retry. */
export function takeGame(saved: SavedGame): void {
  const own = readGame(nameOfSave(saved))?.attempt;
  if (own?.helped && !(own.wonSinceHelp ?? own.wonUnaided === false)) markHelped([nameOfSave(saved)]);
  const [attempt, replaced, undone] = [saved.attempt, saved.replaced, saved.undone].map(
    (each) => each && { ...each, retry: own?.retry ?? each.retry },
  );
  writeGame({ ...saved, attempt: attempt ?? saved.attempt, replaced, undone });
}

/** A rival is left for the player to choose. */
export function mergeGame(saved: SavedGame): 'merged' | 'rival' {
  const own = readGame(nameOfSave(saved));
  if (own && goesOnFrom(own, saved)) return 'merged';
  // Undo can still bring back what a takeover replaced, and the file's game does not hold that.
  if (own?.attempt.moves.length && (!goesOnFrom(saved, own) || own.replaced?.moves.length)) return 'rival';
  takeGame(saved);
  return 'merged';
}

export function mergeDaily(daily: SavedDaily): void {
  const own = readDaily(daily.day);
  if (!own?.moves.length) writeDaily({ ...daily, helped: daily.helped || own?.helped === true });
}

export const mergeAnswer = ({ name, helped, saysImpossible, win }: SavedAnswer): void =>
  changeAnswer(name, (own) => ({
    helped: own.helped || helped,
    // A claim would be handed in instead of the moves that the pupil has made here.
    saysImpossible: own.saysImpossible || (saysImpossible && !readGame(name)?.attempt.moves.length),
    win: shorterWin(own.win, win),
  }));

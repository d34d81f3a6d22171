// What makes a puzzle worth playing, apart from its par.
import type { Engine } from './engine';
import type { Move, Position, Puzzle } from './puzzle';

const LONGEST_PATTERN = 6;
const TEDIOUS_REPEATS = 3;

/** True where some run of moves comes three times in a row. */
export function isRepetitive(moves: readonly Move[]): boolean {
  for (let period = 2; period <= LONGEST_PATTERN; period++) {
    let matching = 0;
    for (let index = period; index < moves.length; index++) {
      matching = moves[index] === moves[index - period] ? matching + 1 : 0;
      if (matching >= period * (TEDIOUS_REPEATS - 1)) return true;
    }
  }
  return false;
}

/** One repeated round reaches par, so the player has nothing to decide after the first move. */
export const isWonByRound = <P extends Puzzle>(engine: Engine<P>, puzzle: P, par: number): boolean =>
  engine.movesByRound?.(puzzle) === par;

/** Where each legal first move leads. */
export const openingsOf = (puzzle: Puzzle): Position[] =>
  puzzle.moves.flatMap((move) => {
    const played = puzzle.play(puzzle.start, move);
    return played.ok ? [played.value] : [];
  });

/** Whether at least `count` of the openings leave every shortest way. Each costs a search, so it stops once it knows. */
export function hasWrongOpenings(
  openings: readonly Position[],
  count: number,
  isWrong: (opening: Position) => boolean,
): boolean {
  let missing = count;
  for (let index = 0; missing > 0 && missing <= openings.length - index; index++)
    if (isWrong(openings[index])) missing--;
  return missing <= 0;
}

import { gameOf, withHelp, type Game } from '../../../core/game';
import type { Puzzle } from '../../../core/puzzle';
import { noticeOnce, rearmNotice } from '../notices';
import { SavedGame, SavedHelped, unpackGame } from './format';
import { readRecord, setAside, writeRecord } from './records';
import { evict, keysUnder, readText, retryWrites } from './storage';

export const HELPED_KEY = 'helped';

export const gameKey = (notation: string): string => `game/${notation}`;

export const readGame = (notation: string): SavedGame | undefined => readRecord(gameKey(notation), SavedGame);

export const writeGame = (saved: SavedGame): void => writeRecord(gameKey(saved.puzzle), saved);

const gamesAt = (keys: readonly string[]): SavedGame[] =>
  keys.flatMap((key) => readRecord(key, SavedGame) ?? []);

export const allGames = (): SavedGame[] => gamesAt(keysUnder(gameKey('')));

const isFinished = ({ attempt }: SavedGame): boolean =>
  attempt.wonUnaided !== undefined && attempt.cursor === attempt.moves.length;

export const isUnfinished = (saved: SavedGame): boolean =>
  !isFinished(saved) && [saved.attempt, saved.replaced, saved.undone].some((each) => each?.moves.length);

/** After a restart a game is unfinished, since Undo brings its moves back, but it is not under way. */
export const isUnderWay = (saved: SavedGame): boolean => !isFinished(saved) && saved.attempt.moves.length > 0;

/** A time in the future was set by a wrong clock, and says nothing. */
export const lastPlayed = ({ playedAt }: SavedGame): number => (playedAt > Date.now() ? 0 : playedAt);

/** The puzzles that have had help since they were last won. */
export const helpedPuzzles = (): string[] => readRecord(HELPED_KEY, SavedHelped)?.puzzles ?? [];

const writeHelped = (puzzles: readonly string[]): void =>
  writeRecord(HELPED_KEY, puzzles.length > 0 ? { puzzles } : undefined);

export const markHelped = (notations: readonly string[]): void =>
  writeHelped([...new Set([...helpedPuzzles(), ...notations])]);

export const clearHelp = (notation: string): void =>
  writeHelped(helpedPuzzles().filter((each) => each !== notation));

/** A game without moves, where none is saved. */
export function loadGame(puzzle: Puzzle): Game {
  const saved = readGame(puzzle.notation);
  const game = saved && unpackGame(puzzle, saved);
  if (saved && !game) setAside(gameKey(puzzle.notation));
  const found = game ?? gameOf(puzzle);
  return helpedPuzzles().includes(puzzle.notation) ? withHelp(found) : found;
}

/** Follows every batch of writes. In a full storage won games give way, oldest first, and then the player is told. */
export function makeRoom(): void {
  if (!retryWrites()) {
    rearmNotice('storage-full');
    return;
  }
  // A full storage is looked through at every move, so only the likely records are parsed.
  const likely = keysUnder(gameKey('')).filter((key) => readText(key)?.includes('wonUnaided'));
  const won = gamesAt(likely).filter(isFinished);
  for (const { puzzle } of won.toSorted((a, b) => lastPlayed(a) - lastPlayed(b))) {
    evict(gameKey(puzzle));
    if (!retryWrites()) return;
  }
  noticeOnce({ is: 'storage-full' });
}

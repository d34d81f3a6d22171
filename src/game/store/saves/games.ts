import { gameOf, withHelp, type Game } from '../../../core/game';
import type { Puzzle } from '../../../core/puzzle';
import { identityOf, isAssigned } from '../../../notation/assignment';
import type { Setup } from '../../../notation/notation';
import { noticeOnce, rearmNotice } from '../notices';
import { SavedGame, SavedHelped, unpackGame } from './format';
import { readRecord, setAside, writeRecord } from './records';
import { evict, keysUnder, readText, retryWrites } from './storage';

export const HELPED_KEY = 'helped';

const ASSIGNED = 'assigned/';

/** FNV-1a in 64 bits. It is part of saved keys, so it must never change. */
const digestOf = (text: string): string =>
  new TextEncoder()
    .encode(text)
    .reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n)
    .toString(36);

export const assignmentId = (setup: Setup): string | undefined =>
  isAssigned(setup) ? digestOf(identityOf(setup)) : undefined;

/** What a game and its help are saved under: the puzzle's notation, after its assignment's id where it has one. */
export const nameOfSave = ({ puzzle, assignment }: Pick<SavedGame, 'puzzle' | 'assignment'>): string =>
  assignment ? `${assignment}/${puzzle}` : puzzle;

export const saveName = (setup: Setup): string =>
  nameOfSave({ puzzle: setup.puzzle.notation, assignment: assignmentId(setup) });

export const gameKey = (name: string): string => (name.includes('/') ? ASSIGNED : 'game/') + name;

export const readGame = (name: string): SavedGame | undefined => readRecord(gameKey(name), SavedGame);

export const writeGame = (saved: SavedGame): void => writeRecord(gameKey(nameOfSave(saved)), saved);

const gamesAt = (keys: readonly string[]): SavedGame[] =>
  keys.flatMap((key) => readRecord(key, SavedGame) ?? []);

/** They may still be wanted for a hand-in, so none gives way in a full storage. */
export const assignedGames = (): SavedGame[] => gamesAt(keysUnder(ASSIGNED));

/** The player's own. */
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
export const helpedSaves = (): string[] => readRecord(HELPED_KEY, SavedHelped)?.puzzles ?? [];

const writeHelped = (puzzles: readonly string[]): void =>
  writeRecord(HELPED_KEY, puzzles.length > 0 ? { puzzles } : undefined);

export const markHelped = (names: readonly string[]): void =>
  writeHelped([...new Set([...helpedSaves(), ...names])]);

export const clearHelp = (name: string): void => writeHelped(helpedSaves().filter((each) => each !== name));

/** A game without moves, where none is saved. */
export function loadGame(puzzle: Puzzle, name: string): Game {
  const saved = readGame(name);
  const game = saved && unpackGame(puzzle, saved);
  if (saved && !game) setAside(gameKey(name));
  const found = game ?? gameOf(puzzle);
  return helpedSaves().includes(name) ? withHelp(found) : found;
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

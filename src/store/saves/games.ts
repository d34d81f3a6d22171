import type { Game } from '../../core/game';
import type { Puzzle } from '../../core/puzzle';
import { SavedGame, unpackGame } from './format';
import { readRecord, setAside, writeRecord } from './records';
import { keysUnder, readText } from './storage';

const MOST_GAMES = 100;

export const gameKey = (notation: string): string => `game/${notation}`;

export const readGame = (notation: string): SavedGame | undefined => readRecord(gameKey(notation), SavedGame);

export const allGames = (): SavedGame[] =>
  keysUnder(gameKey('')).flatMap((key) => readRecord(key, SavedGame) ?? []);

export function loadGame(puzzle: Puzzle): Game | undefined {
  const saved = readGame(puzzle.notation);
  const game = saved && unpackGame(puzzle, saved);
  if (saved && !game) setAside(gameKey(puzzle.notation));
  return game;
}

export function forgetGame(notation: string): void {
  writeRecord(gameKey(notation));
}

export function saveGame(saved: SavedGame): void {
  const key = gameKey(saved.puzzle);
  const isNew = readText(key) === null;
  writeRecord(key, saved);
  if (!isNew || keysUnder(gameKey('')).length <= MOST_GAMES) return;
  const newestFirst = allGames().toSorted((a, b) => b.playedAt - a.playedAt);
  for (const { puzzle } of newestFirst.slice(MOST_GAMES)) forgetGame(puzzle);
}

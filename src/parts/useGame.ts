// How screens reach the game, which the page hands down by context.
import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../game/createGame';
import { isParShown } from '../game/par';
import type { Progress } from '../game/progress';
import type { Session } from '../game/session/session';
import type { Settings } from '../game/storage/format';
import type { GameState } from '../game/store';

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = use(GameContext);
  if (!game) throw new Error('A screen needs a GameContext around it.');
  return game;
}

export const useGameState = <T>(select: (state: GameState) => T): T => useStore(useGame(), select);

export const useSession = <T>(select: (session: Session) => T): T =>
  useGameState(({ session }) => select(session));

export const useProgress = <T>(select: (progress: Progress) => T): T =>
  useGameState(({ progress }) => select(progress));

export const useSettings = <T>(select: (settings: Settings) => T): T =>
  useGameState(({ settings }) => select(settings));

/** Of the puzzle on the board, unless another is named. */
export const useIsParShown = (puzzle?: string): boolean =>
  useGameState(({ session, progress }) => isParShown(session, progress, puzzle));

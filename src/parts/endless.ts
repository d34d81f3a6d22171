import { t } from '@lingui/core/macro';
import type { Difficulty } from '../core/engine';
import type { Game } from '../game/createGame';

export const nameOfDifficulty = (difficulty: Difficulty): string =>
  ({ easy: t`Easy`, medium: t`Medium`, hard: t`Hard` })[difficulty];

export async function playEndless(game: Game, kind: string, difficulty: Difficulty): Promise<void> {
  const { opening } = game.getState().session;
  const setup = await game.endless.take(kind, difficulty);
  // The player may have opened something else while it was being made.
  if (setup && game.getState().session.opening === opening) await game.visit(setup);
}

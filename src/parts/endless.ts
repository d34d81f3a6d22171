import { t } from '@lingui/core/macro';
import type { Difficulty } from '../core/engine';
import { visit } from '../game/store/address';
import { takeEndless } from '../game/store/endless';
import { useSession } from '../game/store/session';

export const nameOfDifficulty = (difficulty: Difficulty): string =>
  ({ easy: t`Easy`, medium: t`Medium`, hard: t`Hard` })[difficulty];

export async function playEndless(kind: string, difficulty: Difficulty): Promise<void> {
  const { opening } = useSession.getState();
  const setup = await takeEndless(kind, difficulty);
  // The player may have opened something else while it was being made.
  if (setup && useSession.getState().opening === opening) await visit(setup);
}

// Stars depend on par, so the list of levels needs every par at once. One job finds them all.
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Level } from '../../core/level';
import { LEVELS } from '../../levels/path';
import { perGame } from '../../parts/perGame';
import { useAnswer, useTask } from '../../parts/solver/useTask';
import { useGame, useProgress, useSession } from '../../parts/useGame';

const levelPars = perGame(({ solver }) =>
  solver.taskFor('pars', { puzzles: LEVELS.map(({ notation }) => notation) }),
);

const useHasStars = (): boolean => useProgress(({ results }) => results.size > 0);

/** Starts the job for a player with stars to show, once the board's own puzzle no longer needs the solver. */
export function LevelParsAhead(): null {
  const game = useGame();
  const hasStars = useHasStars();
  const isIdle = useAnswer(useSession(({ setup }) => setup.puzzle)).value !== undefined;
  useEffect(
    () => (hasStars && isIdle ? levelPars(game).subscribe(() => undefined) : undefined),
    [game, hasStars, isIdle],
  );
  return null;
}

/**
 * `isAwaited` holds the list back until its stars can be shown, unless the solver has failed or is slow to download.
 */
export function useLevelPars(): { isAwaited: boolean; parOf: (level: Level) => bigint | undefined } {
  const game = useGame();
  const hasStars = useHasStars();
  const { state, value } = useTask(levelPars(game));
  const download = useStore(game.solver.download);
  return {
    isAwaited: hasStars && state.status === 'working' && download !== 'slow',
    parOf: (level) => value?.[LEVELS.indexOf(level)],
  };
}

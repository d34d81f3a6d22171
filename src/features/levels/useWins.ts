import { useMemo } from 'react';
import type { Level } from '../../core/level';
import { starsFor, type Best, type Stars } from '../../core/score';
import type { Output } from '../../game/solver/protocol';
import { useJob } from '../../parts/solver/useTask';
import { useProgress } from '../../parts/useGame';

export interface Won extends Best {
  readonly notation: string;
  /** Absent where par is too costly to find. */
  readonly stars?: Stars;
}

/**
 * Takes the notations as one string, a line each, so that a new array of the same puzzles does not restart the search.
 */
function usePars(lines: string): Output<'pars'> | undefined {
  const puzzles = useMemo(() => lines.split('\n').filter(Boolean), [lines]);
  return useJob('pars', { puzzles }).value;
}

/** The results of those of the puzzles that are won. Nothing until the solver has found their pars. */
export function useWins(notations: readonly string[]): Won[] | undefined {
  const results = useProgress((progress) => progress.results);
  const won = notations.flatMap((notation) => {
    const best = results.get(notation);
    return best ? { ...best, notation } : [];
  });
  const pars = usePars(won.map(({ notation }) => notation).join('\n'));
  return (
    pars &&
    won.map((win, index) => {
      const par = pars[index];
      return par === undefined || win.moves < par ? win : { ...win, stars: starsFor(win.moves, par) };
    })
  );
}

export const starsIn = (wins: readonly Won[]): number => wins.reduce((sum, { stars = 0 }) => sum + stars, 0);

export const useCountWon = (levels: readonly Level[]): number =>
  useProgress(({ results }) => levels.filter(({ notation }) => results.has(notation)).length);

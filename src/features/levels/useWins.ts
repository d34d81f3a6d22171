import { useMemo } from 'react';
import { starsFor, type Best, type Stars } from '../../core/score';
import type { Output } from '../../game/solver/protocol';
import { taskFor } from '../../game/solver/task';
import { useResults } from '../../game/store/results';
import { useTask } from '../../parts/solver/useTask';

export interface Won extends Best {
  readonly notation: string;
  /** Absent where par is too costly to find. */
  readonly stars?: Stars;
}

/** The puzzles come one to a line, so that an equal list does not start the search again. */
function usePars(lines: string): Output<'pars'> | undefined {
  const task = useMemo(() => taskFor('pars', { puzzles: lines.split('\n').filter(Boolean) }), [lines]);
  return useTask(task).value;
}

/** The results of those of the puzzles that are won. Nothing until the solver has found their pars. */
export function useWins(notations: readonly string[]): Won[] | undefined {
  const results = useResults();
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

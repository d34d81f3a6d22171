import { useEffect } from 'react';
import { useGame } from './useGame';

/** For a screen that shows pars or verdicts, which are help to a pupil from whom they are withheld. */
export function useParsAsHelp(puzzles: readonly string[]): void {
  const { classroom } = useGame();
  // As one text, so that an equal list is not noted again.
  const lines = puzzles.join('\n');
  useEffect(() => classroom.noteParsShown(lines.split('\n')), [classroom, lines]);
}

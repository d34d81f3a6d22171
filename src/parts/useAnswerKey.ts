import { useEffect } from 'react';
import { useGame } from './useGame';

/** While a puzzle's answer is on the screen it stays on record as help, also for a test that another tab opens later. */
export function useAnswerKey(puzzle: string | undefined): void {
  const { noteAnswerKey, subscribe } = useGame();
  useEffect(() => {
    if (!puzzle) return undefined;
    noteAnswerKey([puzzle]);
    return subscribe(() => noteAnswerKey([puzzle]));
  }, [noteAnswerKey, subscribe, puzzle]);
}

import { useEffect, useMemo, useState } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { dialectFor } from '../../kinds/dialects';
import { useGame } from '../../parts/useGame';
import { readTranscript } from '../../reader/read';
import type { Transcript } from '../../reader/reading';

/** In characters. Up to here, reading takes less than a frame or two. */
const LONGEST_READ_AT_ONCE = 5000;
const TYPING_PAUSE_MS = 250;

export const transcriptOf = (puzzle: Puzzle, text: string): Transcript =>
  readTranscript(puzzle, dialectFor(puzzle.kind), text);

/**
 * A long list is read by the solver's worker once typing pauses, and is `undefined` until then. Its histories have
 * only their first and last step.
 */
export function useTranscript(puzzle: Puzzle, text: string): Transcript | undefined {
  const { taskFor } = useGame().solver;
  const isLong = text.length > LONGEST_READ_AT_ONCE;
  const short = useMemo(() => (isLong ? undefined : transcriptOf(puzzle, text)), [puzzle, text, isLong]);
  const [long, setLong] = useState<{ puzzle: Puzzle; text: string; transcript: Transcript }>();

  useEffect(() => {
    if (!isLong) return undefined;
    const task = taskFor('read', { puzzle: puzzle.notation, text });
    let leave: (() => void) | undefined;
    function look(): void {
      if (task.getState().status !== 'working')
        setLong({ puzzle, text, transcript: task.value ?? transcriptOf(puzzle, text) });
    }
    const timer = setTimeout(() => (leave = task.subscribe(look)), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      leave?.();
    };
  }, [taskFor, puzzle, text, isLong]);

  return short ?? (long?.text === text && long.puzzle === puzzle ? long.transcript : undefined);
}

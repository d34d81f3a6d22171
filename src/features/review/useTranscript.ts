import { useEffect, useMemo, useState } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { submit } from '../../game/solver/client';
import { dialectFor } from '../../kinds/dialects';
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
  const isLong = text.length > LONGEST_READ_AT_ONCE;
  const short = useMemo(() => (isLong ? undefined : transcriptOf(puzzle, text)), [puzzle, text, isLong]);
  const [long, setLong] = useState<{ puzzle: Puzzle; text: string; transcript: Transcript }>();

  useEffect(() => {
    if (!isLong) return undefined;
    let abandon: (() => void) | undefined;
    const onDone = (transcript: Transcript): void => setLong({ puzzle, text, transcript });
    const timer = setTimeout(() => {
      abandon = submit(
        { job: 'read', input: { puzzle: puzzle.notation, text } },
        { onProgress() {}, onDone, onFailure: () => onDone(transcriptOf(puzzle, text)) },
      );
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      abandon?.();
    };
  }, [puzzle, text, isLong]);

  return short ?? (long?.text === text && long.puzzle === puzzle ? long.transcript : undefined);
}

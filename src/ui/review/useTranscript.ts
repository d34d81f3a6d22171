import { useEffect, useMemo, useState } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { readTranscript } from '../../reader/read';
import type { Transcript } from '../../reader/reading';

/** In characters. Up to here, reading takes less than a frame or two. */
const LONGEST_READ_AT_ONCE = 5000;
const TYPING_PAUSE_MS = 250;

/** A long list is read by a worker once typing pauses, and is `undefined` until then. Its histories are one leap. */
export function useTranscript(puzzle: Puzzle, text: string): Transcript | undefined {
  const isLong = text.length > LONGEST_READ_AT_ONCE;
  const short = useMemo(() => (isLong ? undefined : readTranscript(puzzle, text)), [puzzle, text, isLong]);
  const [long, setLong] = useState<{ puzzle: Puzzle; text: string; transcript: Transcript }>();

  useEffect(() => {
    if (!isLong) return undefined;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./readingWorker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('message', ({ data }) => setLong({ puzzle, text, transcript: data }));
      worker.addEventListener('error', () =>
        setLong({ puzzle, text, transcript: readTranscript(puzzle, text) }),
      );
      worker.postMessage({ notation: puzzle.notation, text }, {});
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [puzzle, text, isLong]);

  return short ?? (long?.text === text && long.puzzle === puzzle ? long.transcript : undefined);
}

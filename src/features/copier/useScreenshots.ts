import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { fail } from '../../core/result';
import { useGame } from '../../parts/useGame';
import { copyOfReading, type Copy } from './copy';
import { readFile, type Refusal } from './screenshot';
import { hasSharedFile, takeSharedFile } from './shared';

export interface Screenshots {
  readonly isReading: boolean;
  readonly refusal?: Refusal;
  readonly take: (files: readonly File[]) => void;
}

/** Reads what is chosen, pasted or shared. A newer picture takes the place of one that is still being read. */
export function useScreenshots(copy: Copy, onRead: (copy: Copy) => void): Screenshots {
  const { solver } = useGame();
  const [coming, setComing] = useState(() => (hasSharedFile() ? takeSharedFile() : undefined));
  // A refusal is news only until the player goes on with the draft.
  const [refused, setRefused] = useState<{ refusal: Refusal; grid: Copy['grid'] }>();

  function take(files: readonly File[]): void {
    const file = files.find(({ type }) => type.startsWith('image/')) ?? files.at(0);
    if (file) setComing(Promise.resolve(file));
  }

  const onResult = useEffectEvent((result: Awaited<ReturnType<typeof readFile>>) => {
    setComing(undefined);
    setRefused(result.ok ? undefined : { refusal: result.error, grid: copy.grid });
    if (result.ok) onRead(copyOfReading(result.value.reading, result.value.screenshot, copy));
  });
  useEffect(() => {
    const wanted = new AbortController();
    void coming
      ?.then((file) => (file ? readFile(file, solver) : fail('not-shared' as const)))
      .catch(() => fail('failed' as const))
      .then((result) => wanted.signal.aborted || onResult(result));
    return () => wanted.abort();
  }, [coming, solver]);

  const onPaste = useEffectEvent((event: ClipboardEvent) => take([...(event.clipboardData?.files ?? [])]));
  useLayoutEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);

  const isReading = coming !== undefined;
  return {
    isReading,
    refusal: !isReading && refused?.grid === copy.grid ? refused.refusal : undefined,
    take,
  };
}

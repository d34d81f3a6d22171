import { useLayoutEffect } from 'react';
import type { Move } from '../../core/puzzle';
import { markMove } from '../../store/overlays';

/** Marks a move on the board for as long as the caller shows it. Before paint, so a stale mark is never seen. */
export function useMarkedMove(move: Move | undefined): void {
  useLayoutEffect(() => {
    markMove(move);
    return () => markMove(undefined);
  }, [move]);
}

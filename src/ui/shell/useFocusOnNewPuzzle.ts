import { useEffect, useRef } from 'react';
import { useSession } from '../../game/store/session';

/** Moves the focus to the board when one puzzle follows another. The first leaves it where it is. */
export function useFocusOnNewPuzzle(): void {
  const notation = useSession(({ opening, setup }) => (opening > 0 ? setup.puzzle.notation : undefined));
  const shown = useRef(notation);
  useEffect(() => {
    const isAnother = shown.current !== undefined && shown.current !== notation;
    shown.current = notation;
    // An embedded board must not take the focus from its host.
    if (isAnother && (parent === window || document.hasFocus()))
      document.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
  }, [notation]);
}

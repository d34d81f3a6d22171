import { useEffect, useLayoutEffect, useRef } from 'react';
import { useGame, useSession } from '../parts/useGame';

const MOST_REMEMBERED = 30;

/** When the focused control goes away with its panel, gives the focus back to the latest one that is still there. */
export function useFocusRescue(): void {
  useEffect(() => {
    let trail: HTMLElement[] = [];
    const remember = ({ target }: FocusEvent): void => {
      if (target instanceof HTMLElement)
        trail = [target, ...trail.filter((each) => each !== target)].slice(0, MOST_REMEMBERED);
    };
    const observer = new MutationObserver(() => {
      if (trail.length === 0 || trail[0].isConnected) return;
      trail = trail.filter((each) => each.isConnected);
      for (const heir of [
        ...trail,
        ...document.querySelectorAll<HTMLElement>('[data-part=toolbar] button'),
      ]) {
        if (document.activeElement !== document.body) return;
        heir.focus({ preventScroll: true });
      }
    });
    addEventListener('focusin', remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}

/** A result that replaces the controls takes the focus itself, so that a second Enter presses nothing in it. */
export function useFocusOnResult(isOver: boolean): void {
  const wasOver = useRef(isOver);
  useLayoutEffect(() => {
    const hasEnded = isOver && !wasOver.current;
    wasOver.current = isOver;
    // A game may be won from the map, and an embedded board must not take the focus from its host.
    const isElsewhere =
      document.activeElement?.closest('[data-part=panel]') || (parent !== window && !document.hasFocus());
    if (hasEnded && !isElsewhere)
      document
        .querySelector<HTMLElement>('[data-part=dock] > :not([inert]) [data-part=result]')
        ?.focus({ preventScroll: true });
  }, [isOver]);
}

/** Moves the focus to the board when one puzzle follows another. The first leaves it where it is. */
export function useFocusOnNewPuzzle(): void {
  const notation = useSession(({ opening, setup }) => (opening > 0 ? setup.puzzle.notation : undefined));
  const { getState } = useGame();
  const shown = useRef(notation);
  useEffect(() => {
    const isAnother = shown.current !== undefined && shown.current !== notation;
    shown.current = notation;
    // The buttons that change a tower's height are pressed again and again.
    if (document.activeElement?.closest('[data-part=disc-count]')) return;
    // A puzzle that opens on the search lesson is stepped with the arrow keys, which the board would keep.
    const heir = getState().session.setup.options?.view === 'search' ? 'panel' : 'stage';
    // An embedded board must not take the focus from its host.
    if (isAnother && (parent === window || document.hasFocus()))
      document.querySelector<HTMLElement>(`[data-part=${heir}]`)?.focus({ preventScroll: true });
  }, [notation, getState]);
}

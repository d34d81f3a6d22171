import { useMemo } from 'react';
import { createStore, useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { perGame } from '../../parts/perGame';
import { useGame, useProgress } from '../../parts/useGame';
import { readCopy, writeCopy, type Copy } from './copy';

const KIND = 'tubes';

/** The copies that Undo goes back through, the latest first. They outlive the dialog. */
const historyOf = perGame(() => createStore<{ readonly copies: readonly Copy[] }>(() => ({ copies: [] })));

export interface Copying {
  readonly copy: Copy;
  /** Puts any other copy in its place, as one step of Undo. */
  readonly change: (copy: Copy) => void;
  /** The same with no step of Undo, for the cursor. */
  readonly amend: (copy: Copy) => void;
  readonly undo: (() => void) | undefined;
}

/** Every change is saved, as a phone may well close the page while its owner looks at the other game. */
export function useCopy(): Copying {
  const game = useGame();
  const saved = useProgress(({ copies }) => copies.get(KIND)?.fields);
  const kept = useStore(historyOf(game), ({ copies }) => copies);
  // Another tab, or an import, may have saved a copy since.
  const [copy, ...earlier] = useMemo(() => {
    const theirs = readCopy(saved);
    return kept.length > 0 && shallow(writeCopy(kept[0]), writeCopy(theirs)) ? kept : [theirs, ...kept];
  }, [kept, saved]);

  function keep(copies: readonly Copy[]): void {
    historyOf(game).setState({ copies });
    game.saveCopy(KIND, writeCopy(copies[0]));
  }

  return {
    copy,
    change: (next) => keep([next, copy, ...earlier]),
    amend: (next) => keep([next, ...earlier]),
    undo: earlier.length > 0 ? () => keep(earlier) : undefined,
  };
}

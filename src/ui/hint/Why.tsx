import { useMemo, type ReactNode } from 'react';
import type { Solution } from '../../core/solution';
import type { AnyPuzzle } from '../../puzzles/kinds';
import { nudgeFor, reasonFor } from '../../puzzles/reasons';

interface Props {
  readonly puzzle: AnyPuzzle;
  /** What remains, from before the move to explain. */
  readonly solution: Solution;
  readonly isNudge?: boolean;
}

export function Why({ puzzle, solution, isNudge }: Props): ReactNode {
  const text = useMemo(() => (isNudge ? nudgeFor : reasonFor)(puzzle, solution), [puzzle, solution, isNudge]);
  return <p role="note">{text}</p>;
}

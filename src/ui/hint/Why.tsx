import { useMemo, type ReactNode } from 'react';
import type { Puzzle } from '../../core/puzzle';
import type { Solution } from '../../core/solution';
import { textOf } from '../../kinds/text';

interface Props {
  readonly puzzle: Puzzle;
  /** What remains, from before the move to explain. */
  readonly solution: Solution;
  readonly isNudge?: boolean;
}

export function Why({ puzzle, solution, isNudge }: Props): ReactNode {
  const text = useMemo(
    () => textOf(puzzle)[isNudge ? 'nudge' : 'reason'](solution),
    [puzzle, solution, isNudge],
  );
  return <p role="note">{text}</p>;
}

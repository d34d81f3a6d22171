import { useMemo, type ReactNode } from 'react';
import type { Puzzle } from '../core/puzzle';
import type { Solution } from '../core/solution';
import { textOf } from '../kinds/text';
import { useJob } from './solver/useTask';
import styles from './Reason.module.css';

interface ReasonProps {
  readonly puzzle: Puzzle;
  /** What remains, from before the move to explain. */
  readonly solution: Solution;
  readonly isNudge?: boolean;
}

export function Reason({ puzzle, solution, isNudge }: ReasonProps): ReactNode {
  const text = useMemo(
    () => textOf(puzzle)[isNudge ? 'nudge' : 'reason'](solution),
    [puzzle, solution, isNudge],
  );
  return <p role="note">{text}</p>;
}

/** The arithmetic behind a whole solution, where its kind can give it. */
export function WholePlan({
  puzzle,
  solution,
}: {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}): ReactNode {
  const from = useMemo(() => solution.positionAfter(0n), [solution]);
  const { value: plan } = useJob('plan', { puzzle: puzzle.notation, from });
  return plan && <p className={styles.plan}>{textOf(puzzle).plan?.(plan)}</p>;
}

import { useMemo, type ReactNode } from 'react';
import type { Solution } from '../../core/solution';
import type { AnyPuzzle } from '../../puzzles/kinds';
import { describePlan } from '../../puzzles/reasons';
import { taskFor } from '../../solver/task';
import { useTask } from '../solver/useTask';

/** The sum behind a whole solution, where it has one. */
export function WholePlan({
  puzzle,
  solution,
}: {
  readonly puzzle: AnyPuzzle;
  readonly solution: Solution;
}): ReactNode {
  const { value: plan } = useTask(
    useMemo(
      () => taskFor('plan', { puzzle: puzzle.notation, from: solution.positionAfter(0n) }),
      [puzzle, solution],
    ),
  );
  return plan && <p className="plan">{describePlan(puzzle, plan)}</p>;
}

import { useMemo, type ReactNode } from 'react';
import { remainderOf, type Solution } from '../../core/solution';
import { coachFor } from '../../puzzles/coaches';
import type { AnyPuzzle } from '../../puzzles/kinds';

interface Props {
  readonly puzzle: AnyPuzzle;
  readonly solution: Solution;
  /** Moves played before the one to explain. Without it, no move is explained. */
  readonly step?: bigint;
  readonly withPlan: boolean;
}

export default function Reason({ puzzle, solution, step, withPlan }: Props): ReactNode {
  const coach = coachFor(puzzle.kind);
  const plan = useMemo(
    () => (withPlan ? coach.explainPlan?.(puzzle, solution) : undefined),
    [coach, puzzle, solution, withPlan],
  );
  const reason = step === undefined ? undefined : coach.explainMove(puzzle, remainderOf(solution, step));
  return (
    <p>
      {reason} {plan && <b>{plan}</b>}
    </p>
  );
}

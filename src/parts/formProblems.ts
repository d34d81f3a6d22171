import type { EditorProps } from '../controls/board/view';
import type { Result } from '../core/result';
import { viewFor } from '../kinds/views';
import type { NotationProblem } from '../notation/notation';
import { describeProblem } from '../notation/problems';

/** A form speaks of its own fields, never of the notation behind them. */
export const describeInForm = (problem: NotationProblem): string =>
  (problem.is === 'of-kind' ? viewFor(problem.kind).describeInForm(problem.problem) : undefined) ??
  describeProblem(problem);

export const problemFinder =
  (reading: Result<unknown, readonly NotationProblem[]>): EditorProps['problemAt'] =>
  (field, item) => {
    const problem = !reading.ok && reading.error.find((each) => each.field === field && each.item === item);
    return problem ? describeInForm(problem) : undefined;
  };

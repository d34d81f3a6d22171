// The page's side of the solver. All the searching is done in the worker.
import type { History } from '../../core/history';
import type { Position, Puzzle } from '../../core/puzzle';
import type { Answer, Solution } from '../../core/solution';
import type { Clock } from '../platform';
import { AnswerCache } from './answers';
import { WorkerClient, type SolverWorker } from './client';
import type { Input, JobName, Output } from './protocol';
import { Task, type FailedTasks } from './task';

export interface Solver {
  readonly download: WorkerClient['download'];
  readonly taskFor: <J extends JobName>(job: J, input: Input<J>) => Task<Output<J>>;
  /** For a quick job that an action waits on. Gives nothing if the worker dies. */
  readonly ask: <J extends JobName>(job: J, input: Input<J>) => Promise<Output<J> | undefined>;
  readonly answerAt: (puzzle: Puzzle, position: Position) => Task<Answer>;
  /** The answer for a position, if it is at hand. Asking starts no search. */
  readonly knownAnswer: (puzzle: Puzzle, position: Position) => Answer | undefined;
  readonly rememberRemainder: (puzzle: Puzzle, solution: Solution, played: bigint) => void;
  readonly reviewOf: (puzzle: Puzzle, history: History) => Task<Output<'review'>>;
}

export function createSolver(newWorker: () => SolverWorker, clock: Clock): Solver {
  const client = new WorkerClient(newWorker, clock);
  const failed: FailedTasks = new Set();
  const answers = new AnswerCache(client, failed);
  const reviews = new WeakMap<History, Task<Output<'review'>>>();
  const taskFor: Solver['taskFor'] = (job, input) =>
    new Task((listener) => client.submit({ job, input }, listener), failed);
  return {
    download: client.download,
    taskFor,
    ask: (job, input) =>
      new Promise((resolve) =>
        client.submit(
          { job, input },
          { onProgress() {}, onDone: resolve, onFailure: () => resolve(undefined) },
        ),
      ),
    answerAt: (puzzle, position) => answers.taskAt(puzzle, position),
    knownAnswer: (puzzle, position) => answers.known(puzzle, position),
    rememberRemainder: (puzzle, solution, played) => answers.rememberRemainder(puzzle, solution, played),
    reviewOf(puzzle, history) {
      const task = reviews.get(history) ?? taskFor('review', { puzzle: puzzle.notation, history });
      reviews.set(history, task);
      return task;
    },
  };
}

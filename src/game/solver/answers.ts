// Shortest solutions by position. An answer belongs to its position, so a late one can never show for another.
import { LRUCache } from 'lru-cache';
import type { Position, Puzzle } from '../../core/puzzle';
import {
  oneMoveBefore,
  remainderOf,
  toAnswer,
  type Answer,
  type ListedRoute,
  type Solution,
} from '../../core/solution';
import type { WorkerClient } from './client';
import { Task, type FailedTasks, type TaskState } from './task';

const MOST_REMEMBERED = 300;
/** Room for a few of the longest solutions, which take 2.5 MB each. */
const MOST_BYTES = 2 ** 23;
/** A full cache of smaller routes takes about a megabyte, so they are not counted. */
const SMALL_ROUTE_BYTES = 4000;

const keyOf = (puzzle: Puzzle, position: Position): string => `${puzzle.notation} at ${position.join()}`;

function routeIn(task: Task<Answer>): ListedRoute | undefined {
  const answer = task.value;
  return answer?.status === 'solved' ? answer.solution.route : undefined;
}

/** A checkpoint is an array: a header, and at most eight bytes for each number. */
const bytesOf = ({ codes, checkpoints }: ListedRoute): number =>
  codes.byteLength + checkpoints.length * (48 + 8 * checkpoints[0].length);

export class AnswerCache {
  private readonly tasks = new LRUCache<string, Task<Answer>>({ max: MOST_REMEMBERED });
  /** Limits the memory of large routes. All the answers along a route share it, so evicting it evicts them too. */
  private readonly routes = new LRUCache<ListedRoute, true>({
    maxSize: MOST_BYTES,
    sizeCalculation: (_, route) => bytesOf(route),
    dispose: (_, route) => {
      for (const [key, task] of Array.from(this.tasks)) if (routeIn(task) === route) this.tasks.delete(key);
    },
  });

  constructor(
    private readonly client: WorkerClient,
    private readonly failed: FailedTasks,
  ) {}

  taskAt(puzzle: Puzzle, position: Position): Task<Answer> {
    const key = keyOf(puzzle, position);
    const task = this.tasks.get(key) ?? this.newTask(puzzle, position);
    this.keep(key, task);
    this.rememberNeighbours(puzzle, task.value);
    return task;
  }

  known(puzzle: Puzzle, position: Position): Answer | undefined {
    return this.tasks.peek(keyOf(puzzle, position))?.value;
  }

  /** The rest of a shortest solution is a shortest solution, so following one never needs another search. */
  rememberRemainder(puzzle: Puzzle, solution: Solution, played: bigint): void {
    this.remember(puzzle, remainderOf(solution, played));
  }

  private keep(key: string, task: Task<Answer>): void {
    this.tasks.set(key, task);
    const route = routeIn(task);
    if (route && bytesOf(route) > SMALL_ROUTE_BYTES) this.routes.set(route, true);
  }

  private newTask(puzzle: Puzzle, from: Position, state?: TaskState<Answer>): Task<Answer> {
    const task: Task<Answer> = new Task(
      (listener) =>
        this.client.submit(
          { job: 'solve', input: { puzzle: puzzle.notation, from } },
          {
            ...listener,
            onDone: (finding) => {
              const answer = toAnswer(puzzle, finding);
              this.rememberNeighbours(puzzle, answer);
              listener.onDone(answer);
              this.keep(keyOf(puzzle, from), task);
            },
          },
        ),
      this.failed,
      state,
    );
    return task;
  }

  private remember(puzzle: Puzzle, solution: Solution): void {
    const position = solution.positionAfter(0n);
    if (this.known(puzzle, position)?.status === 'solved') return;
    const value: Answer = { status: 'solved', solution };
    this.keep(keyOf(puzzle, position), this.newTask(puzzle, position, { status: 'done', value }));
  }

  /** Neither the next move of a solution nor an undo along it needs a search. */
  private rememberNeighbours(puzzle: Puzzle, answer: Answer | undefined): void {
    if (answer?.status !== 'solved') return;
    const earlier = oneMoveBefore(answer.solution);
    if (earlier) this.remember(puzzle, earlier);
    if (answer.solution.length > 0n) this.rememberRemainder(puzzle, answer.solution, 1n);
  }
}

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
import { submit } from './client';
import { Task, type TaskState } from './task';

const MOST_REMEMBERED = 300;
/** Room for a few of the longest solutions, which take 2.5 MB each. */
const MOST_BYTES = 2 ** 23;
/** A full cache of smaller routes takes about a megabyte, so they are not counted. */
const SMALL_ROUTE_BYTES = 4000;

const tasks = new LRUCache<string, Task<Answer>>({ max: MOST_REMEMBERED });

const keyOf = (puzzle: Puzzle, position: Position): string => `${puzzle.notation} at ${position.join()}`;

function routeIn(task: Task<Answer>): ListedRoute | undefined {
  const answer = task.value;
  return answer?.status === 'solved' ? answer.solution.route : undefined;
}

/** A checkpoint is an array: a header, and at most eight bytes for each number. */
const bytesOf = ({ codes, checkpoints }: ListedRoute): number =>
  codes.byteLength + checkpoints.length * (48 + 8 * checkpoints[0].length);

/** The answers along one route share it, so it counts once, and takes them all with it when it goes. */
const routes = new LRUCache<ListedRoute, true>({
  maxSize: MOST_BYTES,
  sizeCalculation: (_, route) => bytesOf(route),
  dispose(_, route) {
    for (const [key, task] of Array.from(tasks)) if (routeIn(task) === route) tasks.delete(key);
  },
});

function keep(key: string, task: Task<Answer>): void {
  tasks.set(key, task);
  const route = routeIn(task);
  if (route && bytesOf(route) > SMALL_ROUTE_BYTES) routes.set(route, true);
}

function newTask(puzzle: Puzzle, from: Position, state?: TaskState<Answer>): Task<Answer> {
  const task: Task<Answer> = new Task(
    (listener) =>
      submit(
        { job: 'solve', input: { puzzle: puzzle.notation, from } },
        {
          ...listener,
          onDone(finding) {
            const answer = toAnswer(puzzle, finding);
            rememberNeighbours(puzzle, answer);
            listener.onDone(answer);
            keep(keyOf(puzzle, from), task);
          },
        },
      ),
    state,
  );
  return task;
}

function remember(puzzle: Puzzle, solution: Solution): void {
  const position = solution.positionAfter(0n);
  if (knownAnswer(puzzle, position)?.status === 'solved') return;
  const value: Answer = { status: 'solved', solution };
  keep(keyOf(puzzle, position), newTask(puzzle, position, { status: 'done', value }));
}

/** The rest of a shortest solution is a shortest solution, so following one never needs another search. */
export function rememberRemainder(puzzle: Puzzle, solution: Solution, played: bigint): void {
  remember(puzzle, remainderOf(solution, played));
}

/** Neither the next move of a solution nor an undo along it needs a search. */
function rememberNeighbours(puzzle: Puzzle, answer: Answer | undefined): void {
  if (answer?.status !== 'solved') return;
  const earlier = oneMoveBefore(answer.solution);
  if (earlier) remember(puzzle, earlier);
  if (answer.solution.length > 0n) remember(puzzle, remainderOf(answer.solution, 1n));
}

/** The answer for a position, if it is at hand. Asking starts no search. */
export const knownAnswer = (puzzle: Puzzle, position: Position): Answer | undefined =>
  tasks.peek(keyOf(puzzle, position))?.value;

export function answerAt(puzzle: Puzzle, position: Position): Task<Answer> {
  const key = keyOf(puzzle, position);
  const task = tasks.get(key) ?? newTask(puzzle, position);
  keep(key, task);
  rememberNeighbours(puzzle, task.value);
  return task;
}

// Shortest solutions by position. An answer belongs to its position, so a late one can never show for another.
import type { Position } from '../core/puzzle';
import { remainderOf, toAnswer, type Answer, type Solution } from '../core/solution';
import type { AnyPuzzle } from '../puzzles/kinds';
import { submit } from './client';
import { Task, type TaskState } from './task';

const MOST_REMEMBERED = 300;

const tasks = new Map<string, Task<Answer>>();

const keyOf = (puzzle: AnyPuzzle, position: Position): string => `${puzzle.notation} at ${position.join()}`;

function keep(key: string, task: Task<Answer>): Task<Answer> {
  tasks.delete(key);
  tasks.set(key, task);
  const [oldest] = tasks.keys();
  if (tasks.size > MOST_REMEMBERED) tasks.delete(oldest);
  return task;
}

function newTask(puzzle: AnyPuzzle, from: Position, state?: TaskState<Answer>): Task<Answer> {
  return new Task<Answer>(
    (listener) =>
      submit(
        { job: 'solve', input: { puzzle: puzzle.notation, from } },
        {
          ...listener,
          onDone(finding) {
            const answer = toAnswer(puzzle, finding);
            lookAhead(puzzle, answer);
            listener.onDone(answer);
          },
        },
      ),
    state,
  );
}

/** The rest of a shortest solution is a shortest solution, so following one never needs another search. */
export function rememberRemainder(puzzle: AnyPuzzle, solution: Solution, played: bigint): void {
  const position = solution.positionAfter(played);
  const key = keyOf(puzzle, position);
  if (tasks.get(key)?.getState().status === 'done') return;
  const value: Answer = { status: 'solved', solution: remainderOf(solution, played) };
  keep(key, newTask(puzzle, position, { status: 'done', value }));
}

function lookAhead(puzzle: AnyPuzzle, answer: Answer): void {
  if (answer.status === 'solved' && answer.solution.length > 0n)
    rememberRemainder(puzzle, answer.solution, 1n);
}

export function answerAt(puzzle: AnyPuzzle, position: Position): Task<Answer> {
  const key = keyOf(puzzle, position);
  const task = keep(key, tasks.get(key) ?? newTask(puzzle, position));
  const state = task.getState();
  if (state.status === 'done') lookAhead(puzzle, state.value);
  return task;
}

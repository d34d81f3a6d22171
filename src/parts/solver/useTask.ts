import { useMemo, useSyncExternalStore } from 'react';
import type { Position, Puzzle } from '../../core/puzzle';
import type { Answer } from '../../core/solution';
import { answerAt } from '../../game/solver/answers';
import type { Task, TaskState } from '../../game/solver/task';

export interface Watched<T> {
  readonly task: Task<T>;
  readonly state: TaskState<T>;
  readonly value?: T;
}

export function useTask<T>(task: Task<T>): Watched<T> {
  const state = useSyncExternalStore(task.subscribe, task.getState);
  return { task, state, value: task.value };
}

export function useAnswer(puzzle: Puzzle, position: Position = puzzle.start): Watched<Answer> {
  return useTask(useMemo(() => answerAt(puzzle, position), [puzzle, position]));
}

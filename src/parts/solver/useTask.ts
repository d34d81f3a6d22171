import { useMemo, useState, useSyncExternalStore } from 'react';
import { shallow } from 'zustand/shallow';
import type { Position, Puzzle } from '../../core/puzzle';
import type { Answer } from '../../core/solution';
import type { Input, JobName, Output } from '../../game/solver/protocol';
import type { Task, TaskState } from '../../game/solver/task';
import { useGame } from '../useGame';

export interface Watched<T> {
  readonly task: Task<T>;
  readonly state: TaskState<T>;
  readonly value?: T;
}

export function useTask<T>(task: Task<T>): Watched<T> {
  const state = useSyncExternalStore(task.subscribe, task.getState, task.getState);
  return { task, state, value: task.value };
}

export function useAnswer(puzzle: Puzzle, position: Position = puzzle.start): Watched<Answer> {
  const { answerAt } = useGame().solver;
  return useTask(useMemo(() => answerAt(puzzle, position), [answerAt, puzzle, position]));
}

/** Runs a job again whenever a field of its input changes. */
export function useJob<J extends JobName>(job: J, input: Input<J>): Watched<Output<J>> {
  const { taskFor } = useGame().solver;
  const [asked, setAsked] = useState(input);
  const current = shallow(asked, input) ? asked : input;
  if (current !== asked) setAsked(current);
  return useTask(useMemo(() => taskFor(job, current), [taskFor, job, current]));
}

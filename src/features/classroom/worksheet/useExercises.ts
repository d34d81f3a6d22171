import { useMemo, useSyncExternalStore } from 'react';
import type { Day } from '../../../core/calendar';
import type { Answer } from '../../../core/solution';
import { answerAt } from '../../../game/solver/answers';
import { taskFor, type Task } from '../../../game/solver/task';
import { puzzleOf, type Link, type Setup } from '../../../notation/notation';
import type { Watched } from '../../../parts/solver/useTask';

export interface Exercise {
  /** From 1. */
  readonly number: number;
  readonly setup: Setup;
  /** Absent until the solver has given it. */
  readonly answer?: Answer;
}

const dailies = new Map<Day, Task<string>>();

function dailyOf(day: Day): Task<string> {
  const task = dailies.get(day) ?? taskFor('daily', { day });
  dailies.set(day, task);
  return task;
}

const watchNothing = (): (() => void) => () => undefined;

/** Runs the tasks one after another, since a newer job would send a long one back to its start. */
function useInTurn<T>(tasks: readonly Task<T>[]): Watched<T> | undefined {
  const next = (): Task<T> | undefined => tasks.find((each) => each.getState().status !== 'done');
  const subscribe = next()?.subscribe ?? watchNothing;
  // Both are watched, since every task starts in the same state, and React would see no change from one to the next.
  const task = useSyncExternalStore(subscribe, next);
  const state = useSyncExternalStore(subscribe, () => task?.getState());
  return task && state && { task, state };
}

export interface Exercises {
  readonly exercises: readonly Exercise[];
  /** The solver's jobs in hand: finding a daily's puzzle, and solving a puzzle. */
  readonly finding?: Watched<string>;
  readonly solving?: Watched<Answer>;
}

export function useExercises(links: readonly Link[]): Exercises {
  const finding = useInTurn(links.flatMap((link) => (link.puzzle ? [] : dailyOf(link.day))));
  const isFound = !finding;
  const found = useMemo(() => {
    if (!isFound) return [];
    return links
      .map((link) => (link.puzzle ? link : { ...link, puzzle: puzzleOf(dailyOf(link.day).value ?? '') }))
      .map((setup) => ({ setup, task: answerAt(setup.puzzle, setup.puzzle.start) }));
  }, [links, isFound]);
  const solving = useInTurn(found.map(({ task }) => task));
  const exercises = found.map(({ setup, task }, index) => ({
    number: index + 1,
    setup,
    answer: task.value,
  }));
  return { exercises, finding, solving };
}

import { useMemo, useSyncExternalStore } from 'react';
import type { Day } from '../../../core/calendar';
import type { Answer } from '../../../core/solution';
import type { Game } from '../../../game/createGame';
import type { Task } from '../../../game/solver/task';
import { puzzleOf, type Link, type Setup } from '../../../notation/notation';
import { perGame } from '../../../parts/perGame';
import type { Watched } from '../../../parts/solver/useTask';
import { useGame } from '../../../parts/useGame';

export interface Exercise {
  /** From 1. */
  readonly number: number;
  readonly setup: Setup;
  /** Absent until the solver has given it. */
  readonly answer?: Answer;
}

const dailiesOf = perGame(() => new Map<Day, Task<string>>());

function dailyOf(game: Game, day: Day): Task<string> {
  const task = dailiesOf(game).get(day) ?? game.solver.taskFor('daily', { day });
  dailiesOf(game).set(day, task);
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
  /** The solver's current jobs: finding a daily's puzzle, and solving a puzzle. */
  readonly finding?: Watched<string>;
  readonly solving?: Watched<Answer>;
}

export function useExercises(links: readonly Link[]): Exercises {
  const game = useGame();
  const finding = useInTurn(links.flatMap((link) => (link.puzzle ? [] : dailyOf(game, link.day))));
  const isFound = !finding;
  const found = useMemo(() => {
    if (!isFound) return [];
    return links
      .map((link) =>
        link.puzzle ? link : { ...link, puzzle: puzzleOf(dailyOf(game, link.day).value ?? '') },
      )
      .map((setup) => ({ setup, task: game.solver.answerAt(setup.puzzle, setup.puzzle.start) }));
  }, [game, links, isFound]);
  const solving = useInTurn(found.map(({ task }) => task));
  const exercises = found.map(({ setup, task }, index) => ({
    number: index + 1,
    setup,
    answer: task.value,
  }));
  return { exercises, finding, solving };
}

import type { Puzzle } from '../../../core/puzzle';
import type { Method } from '../../../core/searchMethods';
import { record, type Measure, type Trace } from '../../../core/trace';
import { Task } from '../../../game/solver/task';

/** Six searches share a frame. */
const SLICE_MS = 2;

/** A trace is too large to pass from the worker, so the page records it, a slice at a time. */
function traceTask(puzzle: Puzzle, method: Method, measure: Measure): Task<Trace> {
  return new Task((listener) => {
    const recording = record(method, puzzle, measure);
    function work(): void {
      const until = performance.now() + SLICE_MS;
      let next = recording.next();
      while (!next.done && performance.now() < until) next = recording.next();
      if (next.done) listener.onDone(next.value);
      else timer = setTimeout(work);
    }
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  });
}

export type Traces = Readonly<Record<Method, Task<Trace>>>;

export const tracesOf = (puzzle: Puzzle, measure: Measure): Traces => ({
  breadth: traceTask(puzzle, 'breadth', measure),
  depth: traceTask(puzzle, 'depth', measure),
  deepening: traceTask(puzzle, 'deepening', measure),
  uniform: traceTask(puzzle, 'uniform', measure),
  greedy: traceTask(puzzle, 'greedy', measure),
  astar: traceTask(puzzle, 'astar', measure),
});

import type { Puzzle } from '../../core/puzzle';
import { record, type Method, type Trace } from '../../core/trace';
import { Task } from '../../game/solver/task';
import { estimateFor } from '../../kinds';

/** Four searches share a frame. */
const SLICE_MS = 3;

/** A trace is too large to pass from the worker, so the page records it, a slice at a time. */
function traceTask(puzzle: Puzzle, method: Method): Task<Trace> {
  return new Task((listener) => {
    const recording = record(method, puzzle, estimateFor(puzzle));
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

export const tracesOf = (puzzle: Puzzle): Traces => ({
  breadth: traceTask(puzzle, 'breadth'),
  depth: traceTask(puzzle, 'depth'),
  deepening: traceTask(puzzle, 'deepening'),
  astar: traceTask(puzzle, 'astar'),
});

import type { Listener } from './client';

export type Unfinished =
  | { readonly status: 'working'; readonly visited: number }
  | { readonly status: 'cancelled' | 'failed' };

export type TaskState<T> = Unfinished | { readonly status: 'done'; readonly value: T };

const STARTING: Unfinished = { status: 'working', visited: 0 };

/** Watched tasks whose worker died. One "Try again" revives them all. */
export type FailedTasks = Set<Pick<Task<unknown>, 'retry'>>;

/** A job that runs while somebody is watching it, and keeps its result. */
export class Task<T> {
  private readonly watchers = new Set<() => void>();
  private abandon?: () => void;

  constructor(
    private readonly start: (listener: Listener<T>) => () => void,
    private readonly failed: FailedTasks = new Set(),
    private state: TaskState<T> = STARTING,
  ) {}

  readonly getState = (): TaskState<T> => this.state;

  get value(): T | undefined {
    return this.state.status === 'done' ? this.state.value : undefined;
  }

  readonly subscribe = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    if (this.state.status === 'working' && !this.abandon) this.run();
    return () => {
      this.watchers.delete(watcher);
      // Deferred, so that one view can hand a long search over to the next.
      queueMicrotask(() => {
        if (this.watchers.size === 0 && this.state.status !== 'done') this.stop(STARTING);
      });
    };
  };

  readonly cancel = (): void => this.stop({ status: 'cancelled' });

  readonly retry = (): void => {
    const others = [...this.failed].filter((task) => task !== this);
    this.failed.clear();
    this.stop(STARTING);
    this.run();
    for (const task of others) task.retry();
  };

  private run(): void {
    const abandon = this.start({
      onProgress: (visited) => this.update({ status: 'working', visited }),
      onDone: (value) => this.stop({ status: 'done', value }),
      onFailure: () => this.stop({ status: 'failed' }),
    });
    if (this.state.status === 'working') this.abandon = abandon;
  }

  private stop(state: TaskState<T>): void {
    this.abandon?.();
    this.abandon = undefined;
    if (state.status === 'failed') this.failed.add(this);
    else this.failed.delete(this);
    this.update(state);
  }

  private update(state: TaskState<T>): void {
    this.state = state;
    for (const watcher of this.watchers) watcher();
  }
}

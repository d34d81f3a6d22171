// Feeds the worker one job at a time, and replaces it when it dies or is busy with a job that nobody wants.
import { createStore } from 'zustand/vanilla';
import type { Clock } from '../platform';
import type { JobName, Output, Reply, Request } from './protocol';

/** A working solver reports ten times a second. One that was killed from outside says nothing at all. */
const LONGEST_SILENCE_S = 10;

const SLOW_DOWNLOAD_MS = 1000;

export type SolverWorker = Pick<Worker, 'addEventListener' | 'postMessage' | 'terminate'>;

export interface Listener<T> {
  onProgress(visited: number): void;
  onDone(output: T): void;
  onFailure(): void;
}

interface Job {
  readonly request: Request;
  readonly order: number;
  listener?: Listener<Output<JobName>>;
}

export class WorkerClient {
  /** How far the worker's script has loaded. It fails without a network, or when an update has replaced the file. */
  readonly download = createStore<'started' | 'slow' | 'done' | 'failed'>(() => 'started');
  private readonly waiting: Job[] = [];
  private submitted = 0;
  private running?: Job;
  private worker?: SolverWorker;
  private stopWatching?: () => void;

  constructor(
    private readonly newWorker: () => SolverWorker,
    private readonly clock: Clock,
  ) {}

  /** Returns a function that abandons the job. */
  submit<J extends JobName>(request: Request<J>, listener: Listener<Output<J>>): () => void {
    const { waiting } = this;
    const job: Job = { request, listener, order: ++this.submitted };
    waiting.push(job);
    this.runNext();
    return () => {
      job.listener = undefined;
      if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
    };
  }

  private startWorker(): void {
    if (this.worker) return;
    this.download.setState('started');
    try {
      const started = this.newWorker();
      started.addEventListener('message', ({ data }) => this.worker === started && this.receive(data));
      for (const type of ['error', 'messageerror']) {
        started.addEventListener(type, () => {
          if (this.worker !== started) return;
          if (this.download.getState() !== 'done') this.download.setState('failed');
          this.dropWorker();
        });
      }
      this.worker = started;
    } catch {
      // The next job finds no worker, and tells the player.
    }
  }

  /**
   * A download may take as long as it needs, since the browser reports one that fails. Silence is counted a second at a
   * time, so that a page which the phone suspends, worker and all, comes back with only one more second counted.
   */
  private watch(silentSeconds = 0): void {
    this.stopWatching?.();
    if (silentSeconds === LONGEST_SILENCE_S) this.dropWorker();
    else if (this.download.getState() === 'done')
      this.stopWatching = this.clock.after(1000, () => this.watch(silentSeconds + 1));
    else this.stopWatching = this.clock.after(SLOW_DOWNLOAD_MS, () => this.download.setState('slow'));
  }

  private runNext(): void {
    if (this.running || this.waiting.length === 0) return;
    this.running = this.waiting.shift();
    this.startWorker();
    this.watch();
    if (this.worker) this.worker.postMessage(this.running?.request, {});
    else this.dropWorker();
  }

  private finish(tell: (listener: Listener<Output<JobName>>) => void): void {
    const listener = this.running?.listener;
    this.stopWatching?.();
    this.running = undefined;
    if (listener) tell(listener);
    this.runNext();
  }

  private dropWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish((listener) => listener.onFailure());
  }

  private receive(reply: Reply<Output<JobName>>): void {
    this.download.setState('done');
    if (reply.type === 'ready') {
      if (this.running) this.watch();
      return;
    }
    if (reply.type === 'done') {
      this.finish((listener) => listener.onDone(reply.output));
      return;
    }
    // Only a long job reports progress.
    // If it is abandoned or a newer job waits, ending the worker is the only way to stop it.
    const job = this.running;
    job?.listener?.onProgress(reply.visited);
    if (job?.listener && this.waiting.every(({ order }) => order < job.order)) {
      this.watch();
      return;
    }
    if (job?.listener) this.waiting.push(job);
    this.running = undefined;
    this.dropWorker();
    this.startWorker();
  }
}

// Feeds the worker one job at a time, and replaces it when it dies or is busy with a job that nobody wants.
import { create } from 'zustand';
import type { JobName, Output, Reply, Request } from './protocol';

/** A working solver reports ten times a second. One that was killed from outside says nothing at all. */
const LONGEST_SILENCE_MS = 10_000;

const SLOW_DOWNLOAD_MS = 1000;

/** How the worker's script is coming. It fails without a network, or when an update has replaced it. */
export const useDownload = create<'started' | 'slow' | 'done' | 'failed'>(() => 'started');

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

const waiting: Job[] = [];
let submitted = 0;
let running: Job | undefined;
let worker: Worker | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;

function startWorker(): void {
  if (worker) return;
  useDownload.setState('started');
  try {
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    started.addEventListener('message', ({ data }) => worker === started && receive(data));
    for (const type of ['error', 'messageerror']) {
      started.addEventListener(type, () => {
        if (worker !== started) return;
        if (useDownload.getState() !== 'done') useDownload.setState('failed');
        replaceWorker();
      });
    }
    worker = started;
  } catch {
    // The next job finds no worker, and tells the player.
  }
}

/** A download may take as long as it needs: the browser reports one that fails. */
function watch(): void {
  clearTimeout(watchdog);
  watchdog =
    useDownload.getState() === 'done'
      ? setTimeout(replaceWorker, LONGEST_SILENCE_MS)
      : setTimeout(() => useDownload.setState('slow'), SLOW_DOWNLOAD_MS);
}

function runNext(): void {
  if (running || waiting.length === 0) return;
  running = waiting.shift();
  startWorker();
  watch();
  if (worker) worker.postMessage(running?.request, {});
  else replaceWorker();
}

function finish(tell: (listener: Listener<Output<JobName>>) => void): void {
  const listener = running?.listener;
  clearTimeout(watchdog);
  running = undefined;
  if (listener) tell(listener);
  runNext();
}

function replaceWorker(): void {
  worker?.terminate();
  worker = undefined;
  finish((listener) => listener.onFailure());
}

function receive(reply: Reply<Output<JobName>>): void {
  useDownload.setState('done');
  if (reply.type === 'ready') {
    if (running) watch();
    return;
  }
  if (reply.type === 'done') {
    finish((listener) => listener.onDone(reply.output));
    return;
  }
  // Only a long job reports. The only way to stop it, when it is abandoned or a newer job waits, is to end the worker.
  const job = running;
  job?.listener?.onProgress(reply.visited);
  if (job?.listener && waiting.every(({ order }) => order < job.order)) {
    watch();
    return;
  }
  if (job?.listener) waiting.push(job);
  running = undefined;
  replaceWorker();
  startWorker();
}

/** Gives a function that abandons the job. */
export function submit<J extends JobName>(request: Request<J>, listener: Listener<Output<J>>): () => void {
  const job: Job = { request, listener, order: ++submitted };
  waiting.push(job);
  runNext();
  return () => {
    job.listener = undefined;
    if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  };
}

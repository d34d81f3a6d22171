import { runJob } from './jobs';
import type { Reply, Request } from './protocol';

const MS_BETWEEN_REPORTS = 100;

const reply = (message: Reply<unknown>): void => postMessage(message, {});

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  let reportedAt = performance.now();
  const output = runJob(data, (visited) => {
    if (performance.now() - reportedAt < MS_BETWEEN_REPORTS) return;
    reportedAt = performance.now();
    reply({ type: 'progress', visited });
  });
  // The page hears of an error, but not of a promise that is rejected.
  Promise.resolve(output).then((value) => reply({ type: 'done', output: value }), reportError);
});

reply({ type: 'ready' });

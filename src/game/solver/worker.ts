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
  // A rejected promise fires no `error` event in the page, so `reportError` turns it into one.
  Promise.resolve(output).then((value) => reply({ type: 'done', output: value }), reportError);
});

reply({ type: 'ready' });

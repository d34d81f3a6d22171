// Apart from `updates.ts`, so that it loads with the offer and not with the first screen.
import { useUpdate } from './updates';

/** Reloads this tab alone. Another plays on, and offers a reload if it needs a part of the old version. */
export function applyUpdate(): void {
  const { waiting } = useUpdate.getState();
  if (waiting?.state !== 'installed') {
    location.reload();
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' }, {});
}

import { registerSW } from 'virtual:pwa-register';
import type { Game } from '../game/createGame';

/** Without HTTPS, or with storage blocked, there is no offline copy, and the game still plays. */
export function offerUpdates({ showNotice }: Game): void {
  let registration: ServiceWorkerRegistration | undefined;
  function apply(): void {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    // Another tab may have let the new version in already.
    if (registration?.waiting) void update();
    else location.reload();
  }
  const update = registerSW({
    onRegisteredSW: (_, registered) => (registration = registered),
    onNeedRefresh: () => showNotice({ is: 'update', apply }),
    // By default every tab would reload, even in mid-game.
    onNeedReload() {},
  });
  // An installed app may stay open for weeks, so it looks again whenever it comes to the front.
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') registration?.update().catch(() => undefined);
  });
}

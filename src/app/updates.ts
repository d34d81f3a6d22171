import type { Game } from '../game/createGame';
import { siteUrl } from '../parts/siteUrl';

function apply({ waiting }: ServiceWorkerRegistration): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  // Another tab may have let the new version in already.
  if (waiting) waiting.postMessage({ type: 'SKIP_WAITING' }, {});
  else location.reload();
}

function watch(registration: ServiceWorkerRegistration, { showNotice }: Game): void {
  function offer(): void {
    // The first version waits for a moment too, but replaces none.
    if (registration.waiting && registration.active)
      showNotice({ is: 'update', apply: () => apply(registration) });
  }
  function look(): void {
    registration.installing?.addEventListener('statechange', offer);
    offer();
  }
  look();
  registration.addEventListener('updatefound', look);
  // An installed app may stay open for weeks, so it looks again whenever it comes to the front.
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') registration.update().catch(() => undefined);
  });
}

/** Every door registers the one service worker at the root. */
export async function offerUpdates(game: Game): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    watch(await navigator.serviceWorker.register(siteUrl('sw.js')), game);
  } catch {
    // Without HTTPS, or with storage blocked, there is no offline copy, and the game still plays.
  }
}

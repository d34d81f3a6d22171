import { create } from 'zustand';

/** A new version that has been downloaded, and waits for the player's word. */
export const useUpdate = create<{ readonly waiting?: ServiceWorker }>(() => ({}));

export async function connectUpdates(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('./sw.js');
    const offer = (): void => {
      if (registration.waiting && registration.active) useUpdate.setState({ waiting: registration.waiting });
    };
    const watch = (): void => registration.installing?.addEventListener('statechange', offer);
    offer();
    watch();
    registration.addEventListener('updatefound', watch);
    // An installed app may stay open for weeks, so it looks again whenever it comes to the front.
    document.addEventListener('visibilitychange', () => {
      if (document.visibilityState === 'visible') registration.update().catch(() => undefined);
    });
  } catch {
    // Without HTTPS, or with storage blocked, there is no offline copy, and the game still plays.
  }
}

// A screenshot from the system's share sheet. `public/share-target.js` holds it while the page starts.

export const hasSharedFile = (): boolean => !import.meta.env.SSR && location.search === '?screenshot';

/** Gives nothing where the service worker no longer has it. */
export async function takeSharedFile(): Promise<Blob | undefined> {
  history.replaceState(history.state, '', location.pathname + location.hash);
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return undefined;
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise<MessageEvent<unknown>>((resolve) => port1.addEventListener('message', resolve));
  port1.start();
  worker.postMessage('screenshot', [port2]);
  const { data } = await reply;
  return data instanceof Blob ? data : undefined;
}

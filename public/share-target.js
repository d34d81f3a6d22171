// Part of the service worker. It passes a screenshot from the system's share sheet to the page, and never stores it.

/** The page has this long to start and ask for the file. */
const PATIENCE_MS = 30_000;

/** The file on its way, and what lets the service worker sleep again. */
let shared;

addEventListener('fetch', (event) => {
  const { request } = event;
  const page = new URL('./?screenshot', location.href).href;
  if (request.method !== 'POST' || request.url !== page) return;
  const file = request.formData().then(
    (form) => form.get('screenshot'),
    () => null,
  );
  event.respondWith(file.then(() => Response.redirect(page, 303)));
  event.waitUntil(
    new Promise((release) => {
      shared = { file, release };
      setTimeout(release, PATIENCE_MS);
    }).then(() => {
      if (shared?.file === file) shared = undefined;
    }),
  );
});

addEventListener('message', (event) => {
  if (event.data !== 'screenshot') return;
  const { file, release } = shared ?? {};
  event.waitUntil(
    Promise.resolve(file)
      .then((value) => event.ports[0].postMessage(value))
      .then(release),
  );
});

// Runs while the game's script is still being fetched and compiled, when the page has nothing else to do.

// If that script never comes, the page says so.
document
  .querySelector('script[type=module]')
  ?.addEventListener('error', () => document.body.toggleAttribute('data-script-failed', true));

// With the typeface at hand the first board is laid out once. On a first visit its download would delay the script's.
if (navigator.serviceWorker?.controller) void document.fonts.load('1em Nunito');

// Chromium takes 25 ms over its first number formatter.
new Intl.NumberFormat().format(0);

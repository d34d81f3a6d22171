import { writeHash, type Setup } from '../notation/notation';

/** The address of a file or a page of the site, from a page at any depth. */
export const siteUrl = (path = ''): URL =>
  new URL((document.documentElement.dataset.root ?? '') + path, location.origin + location.pathname);

/** A link leads to the root, whichever door it was made at, and so opens in its reader's own language. */
export const linkTo = (setup: Setup): string => siteUrl().href + writeHash(setup);

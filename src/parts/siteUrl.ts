/** The address of a file or a page of the site, from a page at any depth. */
export const siteUrl = (path = ''): URL =>
  new URL((document.documentElement.dataset.root ?? '') + path, location.origin + location.pathname);

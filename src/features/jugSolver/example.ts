/** What the solver opens on. It is no level, so that the page gives none away. */
export const EXAMPLE = { a: '4', b: '9', goal: '3' };

import { writeHash, type Setup } from '../notation/notation';
import { siteUrl } from './siteUrl';

/** A link leads to the root, whichever door it was made at, and so opens in its reader's own language. */
export const linkTo = (setup: Setup): string => siteUrl().href + writeHash(setup);

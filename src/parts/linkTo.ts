import { writeHash, type Setup } from '../notation/notation';
import { siteUrl } from './siteUrl';

/** A link leads to the root, whichever page it was made on, and so opens in its reader's own language. */
export const linkTo = (setup: Setup): string => siteUrl().href + writeHash(setup);

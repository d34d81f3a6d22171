import { writeHash, type Setup } from '../notation/notation';

export const linkTo = (setup: Setup): string => location.origin + location.pathname + writeHash(setup);

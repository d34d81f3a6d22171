import type { Puzzle } from '../core/puzzle';
import type { Dialect } from '../reader/dialect';

// Found by folder, and apart from the kinds' other parts, because the page needs them only in Check my solution.
const DIALECTS = import.meta.glob<Dialect<Puzzle>>('./*/dialect/index.ts', {
  eager: true,
  import: 'dialect',
});

export const dialectFor = (kind: string): Dialect<Puzzle> => DIALECTS[`./${kind}/dialect/index.ts`];

// What the counts say of hidden units.
import { fillsWholeTubes } from './endings';
import { HIDDEN, type Colour } from './tube';

/**
 * The units that must be among the hidden ones, for each colour that can be seen to fill whole tubes.
 * `counts` is by colour.
 */
export function missingUnits(counts: readonly number[], sizes: readonly number[]): Colour[] {
  return counts.slice(0, HIDDEN).flatMap((count, colour) => {
    let missing = 0;
    while (missing <= counts[HIDDEN] && !fillsWholeTubes(count + missing, sizes)) missing++;
    return Array<Colour>(missing).fill(colour);
  });
}

/** The colour of every hidden unit, where the counts leave no choice. */
export function certainColour(counts: readonly number[], sizes: readonly number[]): Colour | undefined {
  const missing = missingUnits(counts, sizes);
  return missing.length === counts[HIDDEN] && new Set(missing).size === 1 ? missing[0] : undefined;
}

import type { Random } from '../../../core/random';
import { PALETTE, tubeOf, TubePuzzle, type Colour } from '../rules';

/** The colours that are easiest to tell apart come first. */
const DEALT: readonly Colour[] = Array.from('RYBGVOPCLMNWTK', (letter) => PALETTE.indexOf(letter) + 1);

/** Full tubes of shuffled colours, and then empty ones. */
export function deal(random: Random, colours: number, depth: number, empties: number): TubePuzzle {
  const units: Colour[] = [];
  for (let dealt = 0; dealt < colours * depth; dealt++)
    units.splice(random(0, dealt), 0, DEALT[dealt % colours]);
  const tubes = Array.from({ length: colours + empties }, (_, place) =>
    tubeOf(units.slice(place * depth, (place + 1) * depth)),
  );
  return new TubePuzzle(tubes, depth);
}

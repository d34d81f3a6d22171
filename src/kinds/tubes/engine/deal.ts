import type { Random } from '../../../core/random';
import { TubePuzzle, type Rule } from '../rules';
import { PALETTE, tubeOf, type Colour } from '../tube';

/** The colours that are easiest to tell apart come first. */
const DEALT: readonly Colour[] = Array.from('RYBGVOPCLMNWTKEDFIJS', (letter) => PALETTE.indexOf(letter) + 1);

export function shuffled(random: Random, units: readonly Colour[]): Colour[] {
  const dealt: Colour[] = [];
  for (const unit of units) dealt.splice(random(0, dealt.length), 0, unit);
  return dealt;
}

/** Full tubes of shuffled colours, and then empty ones. */
export function deal(
  random: Random,
  colours: number,
  size: number,
  empties: number,
  rule?: Rule,
): TubePuzzle {
  const units = shuffled(
    random,
    Array.from({ length: colours * size }, (_, unit) => DEALT[unit % colours]),
  );
  const tubes = Array.from({ length: colours + empties }, (_, place) =>
    tubeOf(units.slice(place * size, (place + 1) * size)),
  );
  return new TubePuzzle(tubes, Array<number>(tubes.length).fill(size), { rule });
}

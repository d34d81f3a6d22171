// Gives each of the picture's colours the nearest of ours, and no two the same one.
import { paintOf } from '../paints';
import { PALETTE } from '../tube';
import { chromaOf, distance, shadeOfHex, type Shade } from './shade';
import { best, range } from './statistics';

/** A colour is named by its hue above all, so a difference in vividness counts for less. */
function unlikeness(a: Shade, b: Shade): number {
  const inChroma = chromaOf(a) - chromaOf(b);
  const inLight = a.l - b.l;
  const inHue = distance(a, b) ** 2 - inChroma ** 2 - inLight ** 2;
  return inHue + 0.7 * inLight ** 2 + 0.35 * inChroma ** 2;
}

/** Gives their letters. There must be no more shades than we have colours. */
export function nameShades(shades: readonly Shade[]): string[] {
  const ours = range(1, PALETTE.length);
  const costs = shades.map((shade) =>
    ours.map((colour) => unlikeness(shade, shadeOfHex(paintOf(colour).fill))),
  );
  const names: string[] = [];
  let pairs = [...shades.keys()].flatMap((index) => ours.map((colour) => ({ index, colour })));
  while (pairs.length > 0) {
    const nearest = best(pairs, ({ index, colour }) => -costs[index][colour - 1]);
    names[nearest.index] = PALETTE[nearest.colour - 1];
    pairs = pairs.filter(({ index, colour }) => index !== nearest.index && colour !== nearest.colour);
  }
  return names;
}

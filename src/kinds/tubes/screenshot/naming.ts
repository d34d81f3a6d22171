// Gives each of the picture's colours the nearest of ours, and no two the same one.
import { convertRgbToOklab, parseHex } from 'culori/fn';
import { paintOf } from '../paints';
import { PALETTE } from '../tube';
import { chromaOf, distance, type Shade } from './shade';
import { range } from './statistics';

/** In Oklab, as CIELAB takes a deep blue for violet. */
const oklabOf = (hex: string): Shade => convertRgbToOklab(parseHex(hex) ?? { r: 0, g: 0, b: 0 });

/** A colour is named by its hue above all. Vividness counts for little, but near grey, where there is no hue. */
function unlikeness(a: Shade, b: Shade): number {
  const inChroma = chromaOf(a) - chromaOf(b);
  const inLight = a.l - b.l;
  const inHue = distance(a, b) ** 2 - inChroma ** 2 - inLight ** 2;
  const inVividness = Math.sqrt(chromaOf(a)) - Math.sqrt(chromaOf(b));
  return Math.sqrt(Math.max(0, inHue) + 0.2 * inLight ** 2 + 0.2 * inVividness ** 2);
}

/** Gives their letters. There must be no more of them than we have colours. */
export function nameColours(hexes: readonly string[]): string[] {
  const ours = range(1, PALETTE.length).map((colour) => oklabOf(paintOf(colour).fill));
  const costs = hexes.map((hex) => ours.map((own) => unlikeness(oklabOf(hex), own)));
  // Our colours in order, the first few of them taken. Two change places for as long as that names the whole better.
  const order = [...ours.keys()];
  const costOf = (place: number, colour: number): number => costs.at(place)?.[colour] ?? 0;
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const a of hexes.keys()) {
      for (const b of order.keys()) {
        if (costOf(a, order[b]) + costOf(b, order[a]) >= costOf(a, order[a]) + costOf(b, order[b])) continue;
        [order[a], order[b]] = [order[b], order[a]];
        isSettled = false;
      }
    }
  }
  return order.slice(0, hexes.length).map((colour) => PALETTE[colour]);
}

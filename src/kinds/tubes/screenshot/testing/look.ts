// The looks of made-up games, and their levels.
import type { Random } from '../../../../core/random';

/** A value that is listed twice comes up twice as often. */
const CHOICES = {
  isBalls: [false, false, true],
  shape: ['round', 'round', 'square', 'lipped', 'bottle', 'jar', 'open', 'pointed', 'tapered', 'waisted'],
  background: ['flat', 'flat', 'gradient', 'grid', 'doodles', 'scenery', 'stars', 'planks'],
  finish: ['flat', 'flat', 'gloss', 'shaded', 'curved', 'deep', 'lined', 'blocks', 'ruled', 'graded'],
  glass: ['outlined', 'outlined', 'outlined', 'thick', 'glowing', 'double', 'bare', 'opaque'],
  stand: ['none', 'none', 'none', 'none', 'shelf', 'label', 'shadow', 'card', 'mirror'],
  advert: ['none', 'none', 'none', 'none', 'none', 'none', 'none', 'padlock', 'short', 'plus'],
  level: ['fresh', 'fresh', 'fresh', 'fresh', 'played', 'played', 'played', 'hidden', 'hidden', 'uneven'],
  screen: ['phone', 'phone', 'cropped', 'desktop'],
  isLight: [false, false, true],
  hasSymbols: [false, false, false, false, false, true],
  hasBubbles: [false, false, false, false, true],
  /** The player has picked a tube, which stands higher than the rest. */
  isPicked: [false, false, false, false, false, false, true],
  /** The shorter side of the screen, in pixels. */
  side: [400, 480, 600, 720],
  /** Of a JPEG, or 0 for none. */
  quality: [0, 0, 85, 65],
} as const;

export type Look = {
  readonly [K in Exclude<keyof typeof CHOICES, 'side' | 'quality'>]: (typeof CHOICES)[K][number];
} & { readonly side: number; readonly quality: number };

export const PLAIN: Look = {
  isBalls: false,
  shape: 'round',
  background: 'flat',
  finish: 'flat',
  glass: 'outlined',
  stand: 'none',
  advert: 'none',
  level: 'fresh',
  screen: 'phone',
  isLight: false,
  hasSymbols: false,
  hasBubbles: false,
  isPicked: false,
  side: 480,
  quality: 0,
};

export interface Tube {
  readonly size: number;
  /** CSS colours, from the bottom up. */
  readonly units: string[];
}

export const HIDDEN_INK = '#3a3c44';

// prettier-ignore
export const PALETTES = [
  ['#d8342c', '#f08a24', '#f5dc4a', '#8aa51c', '#14713a', '#66dd99', '#58aef0', '#2f35c8', '#7b2fa0', '#f06a9a', '#7d4a12', '#77797d'],
  ['#ff0000', '#ffa500', '#ffff00', '#00ff00', '#008000', '#00ffff', '#0000ff', '#800080', '#ff00ff', '#ffc0cb', '#8b4513', '#808080'],
  ['#e6194b', '#3cb44b', '#ffe119', '#4363d8', '#f58231', '#911eb4', '#46f0f0', '#f032e6', '#bcf60c', '#008080', '#e6beff', '#000075'],
  ['#ef5350', '#ffa726', '#ffee58', '#9ccc65', '#26a69a', '#26c6da', '#42a5f5', '#5c6bc0', '#ab47bc', '#ec407a', '#8d6e63', '#78909c'],
  ['#c81e28', '#ff7a00', '#ffc800', '#3cc81e', '#0a7846', '#14d2e6', '#1464f0', '#8228e6', '#f050c8', '#ffaa96', '#78141e', '#f0e6d2'],
];

export const pick = <T>(random: Random, items: readonly T[]): T => items[random(0, items.length - 1)];

function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.map(() => rest.splice(random(0, rest.length - 1), 1)[0]);
}

export const lookFrom = (random: Random): Look => ({
  isBalls: pick(random, CHOICES.isBalls),
  shape: pick(random, CHOICES.shape),
  background: pick(random, CHOICES.background),
  finish: pick(random, CHOICES.finish),
  glass: pick(random, CHOICES.glass),
  stand: pick(random, CHOICES.stand),
  advert: pick(random, CHOICES.advert),
  level: pick(random, CHOICES.level),
  screen: pick(random, CHOICES.screen),
  isLight: pick(random, CHOICES.isLight),
  hasSymbols: pick(random, CHOICES.hasSymbols),
  hasBubbles: pick(random, CHOICES.hasBubbles),
  isPicked: pick(random, CHOICES.isPicked),
  side: pick(random, CHOICES.side),
  quality: pick(random, CHOICES.quality),
});

export function deal(random: Random, { level }: Look): Tube[] {
  const size = level === 'uneven' ? 4 : pick(random, [3, 4, 4, 4, 4, 4, 4, 5, 6]);
  const inks = shuffled(random, pick(random, PALETTES)).slice(0, random(level === 'uneven' ? 5 : 3, 12));
  const units = shuffled(
    random,
    inks.flatMap((ink) => Array<string>(size).fill(ink)),
  );
  const sizes = inks.map((_, index) => (level === 'uneven' && index < 2 ? size + 2 * index - 1 : size));
  const tubes = [...sizes, size, size].map((each) => ({ size: each, units: units.splice(0, each) }));
  const moves = { fresh: 0, uneven: 0, played: random(20, 300), hidden: pick(random, [0, 0, 20]) }[level];
  const covered = tubes.map((tube) => tube.units.length);
  for (let move = 0; move <= moves; move++) {
    for (const [index, tube] of tubes.entries())
      covered[index] = Math.min(covered[index], tube.units.length - 1);
    if (move === moves) break;
    const from = pick(random, tubes).units;
    const to = pick(random, tubes).units;
    if (from.length > 0 && to.length < size && (to.length === 0 || to.at(-1) === from.at(-1)))
      to.push(...from.splice(-1));
  }
  if (level === 'hidden')
    for (const [index, tube] of tubes.entries()) tube.units.fill(HIDDEN_INK, 0, Math.max(0, covered[index]));
  return tubes;
}

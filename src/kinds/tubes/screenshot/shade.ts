// Colours in CIELAB, where distance is close to what the eye sees.
import { convertLab65ToRgb, convertRgbToLab65, serializeHex } from 'culori/fn';
import { indexAt, type Raster } from './raster';
import { median } from './statistics';

export interface Shade {
  readonly l: number;
  readonly a: number;
  readonly b: number;
}

export function shadeAt(raster: Raster, x: number, y: number): Shade {
  const at = 3 * indexAt(raster, x, y);
  const { rgb } = raster;
  return convertRgbToLab65({ r: rgb[at] / 255, g: rgb[at + 1] / 255, b: rgb[at + 2] / 255 });
}

export const distance = (p: Shade, q: Shade): number =>
  Math.sqrt((p.l - q.l) ** 2 + (p.a - q.a) ** 2 + (p.b - q.b) ** 2);

export const chromaOf = ({ a, b }: Shade): number => Math.hypot(a, b);

/** Gloss, bubbles and symbols do not move it while they cover less than half. */
export const typicalShade = (shades: readonly Shade[]): Shade => ({
  l: median(shades.map(({ l }) => l)),
  a: median(shades.map(({ a }) => a)),
  b: median(shades.map(({ b }) => b)),
});

export const hexOf = (shade: Shade): string => serializeHex(convertLab65ToRgb(shade));

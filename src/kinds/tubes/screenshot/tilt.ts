import { indexAt, type Raster } from './raster';
import type { Box } from './walls';

/** By how many degrees the edges in and about some boxes lean, either way, from upright and level. */
export function tiltOf(raster: Raster, boxes: readonly Box[]): number {
  const greenAt = (x: number, y: number): number => raster.rgb[3 * indexAt(raster, x, y) + 1];
  let along = 0;
  let aside = 0;
  for (const { left, width, top, bottom } of boxes) {
    for (let y = top; y < bottom; y += 3) {
      for (let x = left - 3; x <= left + width + 3; x++) {
        if (raster.across[indexAt(raster, x, y)] < 20) continue;
        const falling = greenAt(x + 1, y + 1) - greenAt(x - 1, y - 1);
        const rising = greenAt(x + 1, y - 1) - greenAt(x - 1, y + 1);
        const across = falling + rising + 3 * (greenAt(x + 1, y) - greenAt(x - 1, y));
        const down = falling - rising + 3 * (greenAt(x, y + 1) - greenAt(x, y - 1));
        // The gradient's fourth power has four times its angle, so that all four sides of a rectangle agree.
        const real = across * across - down * down;
        const imaginary = 2 * across * down;
        const squared = across * across + down * down || 1;
        const cubed = squared * Math.sqrt(squared);
        along += (real * real - imaginary * imaginary) / cubed;
        aside += (2 * real * imaginary) / cubed;
      }
    }
  }
  return (Math.abs(Math.atan2(aside, along)) * 45) / Math.PI;
}

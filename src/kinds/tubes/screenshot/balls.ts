// Fits a spacing to balls, which are circles on the tube's axis with nothing but air in the corners between them.

import { indexAt, type Raster } from './raster';
import type { Shelf } from './shelf';
import { hasBareCorners, spillOf, type Spacing } from './spacing';
import { best, mean, median, range, spaced, strongest } from './statistics';

/** Upright and level edges are everywhere, so a circle is known by its slanting parts. */
const SLANTS = [0.17, 0.25, 0.33].map((turn) => ({
  x: Math.cos(turn * Math.PI),
  y: Math.sin(turn * Math.PI),
}));

/** From 0 to 1, by the weakest quarter of the circle. */
function roundness(raster: Raster, x: number, y: number, radius: number): number {
  let weakest = 1;
  for (let quarter = 0; quarter < 4 && weakest > 0.05; quarter++) {
    const right = quarter & 1 ? 1 : -1;
    const below = quarter & 2 ? 1 : -1;
    let strength = 0;
    for (const slant of SLANTS) {
      const pixel = indexAt(raster, x + right * radius * slant.x, y + below * radius * slant.y);
      strength += Math.min(raster.across[pixel], raster.down[pixel], 20) / 20;
    }
    weakest = Math.min(weakest, strength / SLANTS.length);
  }
  return weakest;
}

export function fitBalls(raster: Raster, shelf: Shelf): Spacing | undefined {
  const { glasses, outline } = shelf;
  const { width, height, floor } = outline;
  const depths = range(-height - 0.3 * width, floor);
  const sample = glasses.slice(0, 10);
  const bySize = spaced(0.26 * width, 0.52 * width, Math.ceil(Math.min(0.26 * width, 14)) + 1).map(
    (radius) => {
      const circles = depths.map((depth) => ({
        depth,
        score: mean(sample.map(({ middle, bottom }) => roundness(raster, middle, bottom + depth, radius))),
      }));
      const peaks = strongest(
        circles.filter(({ score }) => score > 0.1),
        (a, b) => Math.abs(a.depth - b.depth) < 1.5 * radius,
      );
      return { radius, peaks, score: peaks.reduce((total, { score }) => total + score ** 2, 0) };
    },
  );
  const { radius, peaks } = best(bySize, ({ score }) => score);
  const centres = peaks
    .filter(({ score }) => score > 0.25 * peaks[0].score)
    .map(({ depth }) => depth)
    .toSorted((a, b) => b - a);
  if (centres.length < 2 || peaks[0].score < 0.3) return undefined;

  const gap = median(centres.slice(1).map((depth, index) => centres[index] - depth));
  // A bottle's shoulders can pass for one more circle, but it is out of step with the rest.
  const last = centres.findLast(
    (depth, index) => index > 0 && Math.abs(centres[index - 1] - depth - gap) < 0.1 * gap,
  );
  const span = centres[0] - (last ?? centres[1]);
  const pitch = span / Math.round(span / gap);
  const first = centres[0] + pitch * Math.max(0, Math.floor((floor - 0.7 * radius - centres[0]) / pitch));

  // The corners of a block lie on a circle too, but on one that reaches into the next block.
  if (2 * radius > 1.2 * pitch) return undefined;
  // Round symbols on water make circles too, but there the colour goes on into the corners.
  const aside = Math.min(0.75 * radius, 0.34 * width);
  const spill = spillOf(raster, shelf, { first, pitch }, aside);
  if (spill > 0.55 && !hasBareCorners(raster, shelf, { first, pitch })) return undefined;
  return {
    isBalls: true,
    pitch,
    first,
    halfWidth: 0.58 * radius,
    halfHeight: 0.58 * radius,
    misfit: spill / 2,
  };
}

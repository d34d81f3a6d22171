// Fits a spacing to water, whose layers meet in lines right across the tube.

import { contrast, indexAt, type Raster } from './raster';
import { rhythmOf } from './rhythm';
import type { Glass, Shelf } from './shelf';
import { varietyAt, type Spacing } from './spacing';
import { mean, quantile, range, spaced, strongest, sum } from './statistics';

interface Step {
  readonly depth: number;
  readonly score: number;
}

/** The changes of colour in one tube. A symbol makes none, since it leaves some columns as they were. */
function stepsIn(raster: Raster, glass: Glass, floor: number): Step[] {
  const { middle, width, top, bottom } = glass;
  const span = Math.max(2, Math.round(0.06 * width));
  const columns = spaced(middle - 0.33 * width, middle + 0.33 * width, 7);
  const depths = range(top - bottom - 0.3 * width, floor - 0.25 * width);
  const changes = depths.map((depth) => {
    const y = bottom + depth;
    const inColumns = columns.map((x) =>
      contrast(raster, indexAt(raster, x, y - span), indexAt(raster, x, y + span)),
    );
    return quantile(inColumns, 0.2);
  });
  const steps = depths.flatMap((depth, at) =>
    changes[at] < 12 ? [] : { depth, score: mean(changes.slice(Math.max(0, at - span), at + span + 1)) },
  );
  return strongest(steps, (a, b) => Math.abs(a.depth - b.depth) <= 2 * span);
}

/** The likeliest few, since only the count of each colour can tell some of them apart. */
export function fitLayers(raster: Raster, shelf: Shelf): Spacing[] {
  const { width, height, floor } = shelf.outline;
  const votes = new Map<number, number>();
  for (const glass of shelf.glasses)
    for (const { depth, score } of stepsIn(raster, glass, floor))
      votes.set(depth, (votes.get(depth) ?? 0) + Math.min(1, score / 25));
  // A rim or a band on the glass looks the same in every tube.
  const lines = Array.from(votes, ([depth, count]) => {
    const varieties = [-0.14, 0.14].map((side) =>
      varietyAt(raster, shelf, 0.2 * width, depth + side * width),
    );
    return { depth, weight: count * Math.min(1, Math.max(...varieties) / 50) ** 2 };
  });
  const total = sum(lines.map(({ weight }) => weight));
  if (total < 1) return [];

  const rhythm = rhythmOf(raster, shelf);
  const fits = [];
  const tall = height + floor;
  for (let pitch = Math.max(8, tall / 10, 0.3 * width); pitch < tall / 1.7; pitch *= 1.01) {
    const slack = Math.max(2, 0.13 * pitch);
    const beat = rhythm.at(Math.round(pitch)) ?? 0;
    // The bottom unit is often drawn taller or shorter than the rest, so the spacing starts from its top.
    for (const lowest of range(floor - 1.5 * pitch, floor - 0.6 * pitch)) {
      let near = 0;
      let explained = 0;
      for (const { depth, weight } of lines) {
        const unit = Math.max(0, Math.round((lowest - depth) / pitch));
        const miss = Math.abs(lowest - unit * pitch - depth) / slack;
        near += weight * Math.max(0, 1 - miss * miss);
        if (miss < 1.8) explained += weight;
      }
      // Half the true pitch explains as much, so finer spacings pay for their lines.
      const score =
        near / total + beat - (0.03 * tall) / pitch - 0.15 * Math.abs((floor - lowest) / pitch - 1);
      fits.push({ pitch, lowest, score, misfit: 1 - explained / total });
    }
  }
  const good = fits.filter(({ misfit }) => misfit < 0.5);
  return strongest(good, (a, b) => Math.abs(Math.log(a.pitch / b.pitch)) < 0.15)
    .slice(0, 3)
    .map(({ pitch, lowest, misfit }) => ({
      isBalls: false,
      pitch,
      first: lowest + pitch / 2,
      halfWidth: 0.32 * width,
      halfHeight: 0.27 * pitch,
      misfit,
    }));
}

// Samples each place where a unit could be.

import type { Raster } from './raster';
import { distance, shadeAt, typicalShade, type Shade } from './shade';
import type { Glass, Shelf } from './shelf';
import type { Spacing } from './spacing';
import { mean, median, quantile, range, spaced } from './statistics';

export interface Cell {
  readonly x: number;
  readonly y: number;
  /** From the bottom, which is 0. */
  readonly slot: number;
  /** At the same spots in every cell, so that shading and symbols can be compared like for like. */
  readonly samples: readonly Shade[];
  readonly shade: Shade;
  /** The share of its middle that a symbol covers. */
  readonly marked: number;
  /** Its top and its bottom are of different colours, as when it lies across two units. */
  readonly isTorn: boolean;
  /** The background beside the tube. */
  readonly beside: readonly Shade[];
}

export interface Column {
  readonly glass: Glass;
  readonly cells: readonly Cell[];
  /** How many units it is taller than most. */
  readonly extra: number;
}

const SAMPLES = 7;

function besideOf(raster: Raster, { reach }: Shelf, x: number, y: number, half: number): Shade[] {
  const sides = [x - reach, x + reach].filter((side) => side >= 0 && side < raster.width);
  return sides.map((side) =>
    typicalShade(spaced(y - half, y + half, 5).map((at) => shadeAt(raster, side, at))),
  );
}

function cellAt(raster: Raster, shelf: Shelf, spacing: Spacing, glass: Glass, slot: number): Cell {
  const { halfWidth, halfHeight } = spacing;
  const x = glass.middle;
  const y = glass.bottom + spacing.first - slot * spacing.pitch;
  const lowest = Math.min(y + halfHeight, glass.bottom + shelf.outline.floor - 0.17 * glass.width);
  const samples = spaced(y - halfHeight, Math.max(y, lowest), SAMPLES).flatMap((row) =>
    spaced(x - halfWidth, x + halfWidth, SAMPLES).map((column) => shadeAt(raster, column, row)),
  );
  const shade = typicalShade(samples);
  const middle = spaced(y - halfHeight, y + halfHeight, 9).flatMap((row) =>
    spaced(x - 0.35 * halfWidth, x + 0.35 * halfWidth, 5).map((column) => shadeAt(raster, column, row)),
  );
  const marked = mean(middle.map((sample) => Number(distance(sample, shade) > 15)));
  const upper = typicalShade(samples.slice(0, 2 * SAMPLES));
  const lower = typicalShade(samples.slice(-2 * SAMPLES));
  const isTorn = !spacing.isBalls && distance(upper, lower) > 25;
  return { x, y, slot, samples, shade, marked, isTorn, beside: besideOf(raster, shelf, x, y, halfHeight) };
}

/** How many units would fit under a tube's rim. */
const roomIn = ({ top, bottom }: Glass, { first, pitch }: Spacing): number =>
  (bottom + first - top) / pitch + 0.5;

const usualRoom = ({ glasses }: Shelf, spacing: Spacing): number =>
  median(glasses.map((glass) => roomIn(glass, spacing)));

/** For each tube, how many units it is taller than most. */
export function extrasOf(shelf: Shelf, spacing: Spacing): number[] {
  const usual = usualRoom(shelf, spacing);
  return shelf.glasses.map((glass) => {
    const taller = roomIn(glass, spacing) - usual;
    return Math.abs(taller) < 0.75 ? 0 : Math.round(taller);
  });
}

export function sampleColumns(
  raster: Raster,
  shelf: Shelf,
  spacing: Spacing,
  extras: readonly number[],
): Column[] {
  // A bottle's top unit may reach into its shoulders, above the straight walls.
  const usual = Math.floor(usualRoom(shelf, spacing) + 0.6);
  return shelf.glasses.map((glass, index) => {
    const extra = extras[index];
    const slots = range(0, Math.max(0, usual + extra - 1));
    return { glass, extra, cells: slots.map((slot) => cellAt(raster, shelf, spacing, glass, slot)) };
  });
}

/** How far two units differ in colour: over most of their area, so that gloss on one does not count. */
export function colourGap(a: Cell, b: Cell): number {
  const overall = distance(a.shade, b.shade);
  if (overall > 40) return overall;
  const gaps = a.samples.map((sample, index) => distance(sample, b.samples[index]));
  return Math.min(quantile(gaps, 0.4), overall + 2);
}

/** How far they differ anywhere, symbols included. */
export const patternGap = (a: Cell, b: Cell): number =>
  mean(a.samples.map((sample, index) => distance(sample, b.samples[index])));

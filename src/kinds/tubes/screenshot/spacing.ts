import { contrast, indexAt, type Raster } from './raster';
import type { Shelf } from './shelf';
import { mean, quantile, range } from './statistics';

/** Where the units lie. It is the same in every tube. */
export interface Spacing {
  readonly isBalls: boolean;
  /** From one unit to the next. */
  readonly pitch: number;
  /** The middle of the bottom unit, measured down from where the walls end. */
  readonly first: number;
  /** How far a unit's colour can be trusted, from its middle. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** From 0 to 1: how much of what is in the tubes speaks against this spacing. */
  readonly misfit: number;
}

/** How much the tubes differ from each other at one spot. It is high in units, and low in glass and air. */
export function varietyAt(raster: Raster, { glasses }: Shelf, across: number, depth: number): number {
  const pixels = glasses.map(({ middle, bottom }) => indexAt(raster, middle + across, bottom + depth));
  return mean(pixels.slice(1).map((pixel, index) => contrast(raster, pixel, pixels[index])));
}

/** How far the units' colour goes on into their corners: about 1 for water, and 0 for balls. */
export function spillOf(
  raster: Raster,
  shelf: Shelf,
  { first, pitch }: Pick<Spacing, 'first' | 'pitch'>,
  aside: number,
): number {
  const middles = range(0, (first + shelf.outline.height) / pitch).map((slot) => first - slot * pitch);
  const varietyAbove = (rise: number): number =>
    mean(
      middles.flatMap((depth) =>
        [-aside, aside].map((across) => varietyAt(raster, shelf, across, depth - rise)),
      ),
    );
  return varietyAbove(0.43 * pitch) / (varietyAbove(0) + 1);
}

/** A change of colour that is plain to see. */
const PLAIN = 20;

/** Whether the units' colour stops short of their corners, as a ball's does, even against a busy background. */
export function hasBareCorners(
  raster: Raster,
  { glasses, outline }: Shelf,
  { first, pitch }: Pick<Spacing, 'first' | 'pitch'>,
): boolean {
  const aside = 0.38 * Math.min(outline.width, pitch);
  const seams = range(1, (first + outline.height) / pitch).map((slot) => first - (slot - 0.5) * pitch);
  // A seam may be curved, so it is enough for water that one of its four corners is filled.
  const changeAt = (middle: number, seam: number): number =>
    Math.min(
      ...[middle - aside, middle + aside].flatMap((x) =>
        [-pitch, pitch].map((way) =>
          contrast(raster, indexAt(raster, x, seam + 0.1 * way), indexAt(raster, x, seam + 0.5 * way)),
        ),
      ),
    );
  const changes = glasses.flatMap(({ middle, bottom }) =>
    seams.map((seam) => changeAt(middle, bottom + seam)),
  );
  // Many of the places hold only air.
  return quantile(changes, 0.7) > PLAIN;
}

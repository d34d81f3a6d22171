// Question marks and symbols repeat from unit to unit, so they give the pitch where no colours meet.
import { indexAt, type Raster } from './raster';
import type { Shelf } from './shelf';
import { mean, range, spaced } from './statistics';

/** For each distance in pixels, from 0 to 1: how far what is drawn down the tubes' middles repeats at that distance. */
export function rhythmOf(raster: Raster, { glasses, outline }: Shelf): number[] {
  const { width, height, floor } = outline;
  const depths = range(-height, floor - 0.2 * width);
  const profiles = spaced(-0.18 * width, 0.18 * width, 7).map((aside) => {
    const edges = depths.map((depth) =>
      mean(
        glasses.map(({ middle, bottom }) => raster.across[indexAt(raster, middle + aside, bottom + depth)]),
      ),
    );
    const usual = mean(edges);
    return edges.map((edge) => edge - usual);
  });
  const products = depths.map((_, lag) => {
    let total = 0;
    for (const edges of profiles)
      for (let at = lag; at < edges.length; at++) total += edges[at] * edges[at - lag];
    return total / (profiles.length * depths.length);
  });
  // The constant keeps mere noise from having a rhythm.
  return products.map((product) => Math.max(0, product) / (products[0] + 25));
}

// Looks all over the picture for an outline, which finds the empty tubes too.
import type { Outline } from './outline';
import { FAINT, indexAt, type Raster } from './raster';
import { best, median, range, strongest, sum } from './statistics';
import { LONGEST_BREAK, overlap, type Box } from './walls';

export interface Match extends Box {
  /** The contrast of its weaker wall. */
  readonly boldness: number;
  /** Its walls end at its base, as the lines of a patterned background do not. */
  readonly isClosed: boolean;
}

/** The share of a stretch of a column that is wall. */
export const wallShare = (raster: Raster, x: number, top: number, bottom: number): number =>
  (raster.uprights[indexAt(raster, x, bottom)] - raster.uprights[indexAt(raster, x, top)]) / (bottom - top);

/** How much of the base's strength is there, from 0 to 1. It is 0 where over a quarter of its columns have no edge. */
function fitOfBase(raster: Raster, { base }: Outline, left: number, bottom: number): number {
  let missing = 0;
  let strength = 0;
  let whole = 1;
  for (const { inset, marks } of base) {
    let isFound = false;
    for (const mark of marks) {
      const edge = raster.down[indexAt(raster, left + inset, bottom + mark.depth)];
      isFound ||= edge >= Math.max(FAINT, 0.06 * mark.strength);
      strength += Math.sqrt(Math.min(edge, mark.strength));
      whole += Math.sqrt(mark.strength);
    }
    if (!isFound && ++missing > base.length / 4) return 0;
  }
  return strength / whole;
}

const wallAt = (raster: Raster, x: number, y: number): number =>
  Math.max(
    raster.across[indexAt(raster, x - 1, y)],
    raster.across[indexAt(raster, x, y)],
    raster.across[indexAt(raster, x + 1, y)],
  );

/** Centres a match, which may be a pixel off, and follows its walls up. */
function measure(raster: Raster, box: Box, { width, height, floor }: Outline): Match {
  const { bottom } = box;
  const lower = range(bottom - width, bottom);
  const strengthAt = (x: number): number =>
    Math.sqrt(sum(lower.map((y) => raster.across[indexAt(raster, x, y)])));
  const left = best(range(box.left - 1, box.left + 1), (x) => strengthAt(x) + strengthAt(x + width));
  const weakerAt = (y: number): number => Math.min(wallAt(raster, left, y), wallAt(raster, left + width, y));
  function topAt(least: number): number {
    let top = Math.round(bottom - 0.3 * width);
    for (let y = top; y > 0 && top - y <= LONGEST_BREAK; y--) if (weakerAt(y) >= least) top = y;
    return top;
  }
  // Faint glass goes on above a bold liquid, and a line of the background may go on above the glass.
  const strength = median(lower.map(weakerAt));
  const tops = [0.15, 0].map((share) => topAt(Math.max(FAINT, share * strength)));
  const top = best(tops, (each) => -Math.round(Math.abs(bottom - height - each) / (0.8 * width)));
  const beyond = median(range(bottom + floor + 0.1 * width, bottom + floor + 0.4 * width).map(weakerAt));
  const boldness = median(range(top, bottom).map(weakerAt));
  return { ...box, left, top, boldness, isClosed: beyond < 0.5 * boldness };
}

/** The best first. */
export function findMatches(raster: Raster, outline: Outline): Match[] {
  const { width, height } = outline;
  const { uprights } = raster;
  // Short enough for the tube of one unit that many games give.
  const least = Math.round(Math.min(0.5 * height, 0.8 * width));
  const boxes: Box[] = [];
  for (let bottom = least; bottom < raster.height; bottom++) {
    for (let left = 0; left + width < raster.width; left++) {
      const at = bottom * raster.width + left;
      const above = at - least * raster.width;
      if (uprights[at] - uprights[above] < 0.7 * least) continue;
      if (uprights[at + width] - uprights[above + width] < 0.7 * least) continue;
      const fit = fitOfBase(raster, outline, left, bottom);
      if (fit === 0) continue;
      const top = bottom - height;
      const walls = Math.min(
        wallShare(raster, left, top, bottom),
        wallShare(raster, left + width, top, bottom),
      );
      boxes.push({ left, width, top, bottom, score: 1.5 * fit + walls });
    }
  }
  return strongest(boxes, overlap).map((box) => measure(raster, box, outline));
}

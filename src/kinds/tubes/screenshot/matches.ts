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

/** The square root of each strength of edge, in sixty-fourths. */
const ROOTS = Uint16Array.from(range(0, 255), (strength) => 64 * Math.sqrt(strength));

/** An edge of the base, in whole numbers, since it is looked for at thousands of places. */
interface Probe {
  /** From the pixel at the foot of the left wall. */
  readonly offset: number;
  readonly least: number;
  readonly strength: number;
}

const probesOf = ({ width }: Raster, { base }: Outline): Probe[][] =>
  base.map(({ inset, marks }) =>
    marks.map(({ depth, strength }) => ({
      offset: (depth * width + Math.round(inset)) | 0,
      least: Math.ceil(Math.max(FAINT, 0.06 * strength)) | 0,
      strength: strength | 0,
    })),
  );

/** How much of the base's strength is there, from 0 to 1. It is 0 where over a quarter of its columns have no edge. */
function fitOfBase({ down }: Raster, columns: readonly (readonly Probe[])[], foot: number): number {
  const last = down.length - 1;
  let missing = 0;
  let found = 0;
  let whole = ROOTS[1];
  for (let column = 0; column < columns.length; column++) {
    const probes = columns[column];
    let isFound = false;
    for (let index = 0; index < probes.length; index++) {
      const { offset, least, strength } = probes[index];
      const edge = down[Math.min(foot + offset, last)];
      isFound ||= edge >= least;
      found += ROOTS[Math.min(edge, strength)];
      whole += ROOTS[strength];
    }
    if (!isFound && 4 * ++missing > columns.length) return 0;
  }
  return found / whole;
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

/** The pixels that have a stretch of wall above them, and another one `width` to the right. */
function findFeet({ uprights, width: stride }: Raster, width: number, length: number): number[] {
  const enough = Math.ceil(0.7 * length);
  const rise = length * stride;
  const feet: number[] = [];
  for (let row = rise; row < uprights.length; row += stride)
    for (let at = row; at < row + stride - width; at++)
      if (
        uprights[at] - uprights[at - rise] >= enough &&
        uprights[at + width] - uprights[at + width - rise] >= enough
      )
        feet.push(at);
  return feet;
}

/** The best first. */
export function findMatches(raster: Raster, outline: Outline): Match[] {
  const { width, height } = outline;
  const probes = probesOf(raster, outline);
  // Short enough for the tube of one unit that many games give.
  const length = Math.round(Math.min(0.5 * height, 0.8 * width));
  const boxes: Box[] = [];
  for (const foot of findFeet(raster, width | 0, length | 0)) {
    const fit = fitOfBase(raster, probes, foot);
    if (fit === 0) continue;
    const left = foot % raster.width;
    const bottom = (foot - left) / raster.width;
    const top = bottom - height;
    const walls = Math.min(
      wallShare(raster, left, top, bottom),
      wallShare(raster, left + width, top, bottom),
    );
    boxes.push({ left, width, top, bottom, score: 1.5 * fit + walls });
  }
  return strongest(boxes, overlap).map((box) => measure(raster, box, outline));
}

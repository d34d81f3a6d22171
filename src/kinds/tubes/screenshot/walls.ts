// First guesses at the tubes: pairs of upright edges, in families of one width.
import { contrast, FAINT, indexAt, type Raster } from './raster';
import { mean, median, spaced, strongest, sum } from './statistics';

interface Wall {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
  readonly score: number;
}

/** What lies between two walls, as far as both are straight. */
export interface Box {
  readonly left: number;
  readonly width: number;
  readonly top: number;
  readonly bottom: number;
  readonly score: number;
}

/** A bold wall stands out from a busy background only at a high threshold, and a faint one shows only at a low one. */
const THRESHOLDS = [FAINT, 16, 48];
const NARROWEST = 10;
const SHORTEST = 20;
/** A wall is broken for a few pixels where a level edge meets it. */
export const LONGEST_BREAK = 4;
/** Bounds the work on a picture that is all stripes. */
const MOST_WALLS = 600;

function findWalls(raster: Raster, threshold: number): Wall[] {
  const { width, height, across, down } = raster;
  const tops = new Int32Array(width);
  const bottoms = new Int32Array(width);
  const counts = new Int32Array(width);
  const scores = new Int32Array(width);
  const walls: Wall[] = [];
  function close(x: number): void {
    if (counts[x] >= SHORTEST && counts[x] > 0.75 * (bottoms[x] - tops[x]))
      walls.push({ x, top: tops[x], bottom: bottoms[x], score: scores[x] });
    counts[x] = 0;
    scores[x] = 0;
  }
  for (let y = 0; y < height; y++) {
    for (let x = 1; x < width - 1; x++) {
      const edge = across[y * width + x];
      if (edge < threshold || edge <= down[y * width + x]) continue;
      if (y - bottoms[x] > LONGEST_BREAK + 1) close(x);
      if (counts[x]++ === 0) tops[x] = y;
      bottoms[x] = y;
      scores[x] += edge;
    }
  }
  for (let x = 0; x < width; x++) close(x);
  const boldest = walls.toSorted((a, b) => b.score - a.score).slice(0, 3 * MOST_WALLS);
  return strongest(boldest, (a, b) => Math.abs(a.x - b.x) <= 1 && a.top < b.bottom && b.top < a.bottom)
    .slice(0, MOST_WALLS)
    .toSorted((a, b) => a.x - b.x);
}

/** A tube with something in it is its own mirror image, has level edges, and differs from what is beside it. */
function likeness(raster: Raster, left: number, width: number, top: number, bottom: number): number {
  let edges = 0;
  for (let y = top; y <= bottom; y++) {
    const a = raster.down[indexAt(raster, left + 0.3 * width, y)];
    const b = raster.down[indexAt(raster, left + 0.7 * width, y)];
    if (Math.min(a, b) > 3 * FAINT) edges += Math.min(a, b, 60) / 60;
  }
  if (edges === 0) return 0;
  let mirrored = 0;
  const insets = spaced(-0.06 * width, 0.36 * width, 8);
  const heights = spaced(top, bottom, 12);
  for (const y of heights)
    for (const inset of insets)
      if (contrast(raster, indexAt(raster, left + inset, y), indexAt(raster, left + width - inset, y)) < 40)
        mirrored++;
  const filled = heights.map((y) =>
    Math.min(
      contrast(raster, indexAt(raster, left + 0.3 * width, y), indexAt(raster, left - 0.2 * width, y)),
      80,
    ),
  );
  return (
    Math.sqrt(edges * width * (bottom - top)) *
    (mean(filled) + 4) *
    (mirrored / insets.length / heights.length) ** 3
  );
}

function pairUp(raster: Raster, walls: readonly Wall[]): Box[] {
  const boxes: Box[] = [];
  for (const [index, a] of walls.entries()) {
    for (let next = index + 1; next < walls.length; next++) {
      const b = walls[next];
      const width = b.x - a.x;
      if (width > a.bottom - a.top) break;
      const top = Math.max(a.top, b.top);
      const bottom = Math.min(a.bottom, b.bottom);
      const longer = Math.max(a.bottom - a.top, b.bottom - b.top);
      if (width < NARROWEST || bottom - top < 0.7 * longer || bottom - top > 14 * width) continue;
      if (Math.abs(a.bottom - b.bottom) > 0.4 * width) continue;
      const score = likeness(raster, a.x, width, top, bottom);
      if (score > 0) boxes.push({ left: a.x, width, top, bottom, score });
    }
  }
  return boxes;
}

export const overlap = (a: Box, b: Box): boolean =>
  a.left <= b.left + b.width && b.left <= a.left + a.width && a.top < b.bottom && b.top < a.bottom;

/** Sets of boxes that are alike enough to be one game's tubes, the likeliest first. */
export function findFamilies(raster: Raster): Box[][] {
  const boxes = THRESHOLDS.flatMap((threshold) => pairUp(raster, findWalls(raster, threshold)));
  const families = [...new Set(boxes.map(({ width }) => width))].map((width) => {
    const alike = strongest(
      boxes.filter((box) => Math.abs(box.width - width) <= 1),
      overlap,
    );
    const length = median(alike.slice(0, 5).map(({ top, bottom }) => bottom - top));
    const members = alike.filter(
      ({ top, bottom, score }) =>
        bottom - top > 0.55 * length && bottom - top < 1.8 * length && score > 0.1 * alike[0].score,
    );
    return { width, members, score: sum(members.map(({ score }) => score)) };
  });
  return strongest(
    families.filter(({ members }) => members.length >= 2),
    (a, b) => Math.abs(a.width - b.width) <= Math.max(1, 0.05 * a.width),
  ).map(({ members }) => members);
}

// Tubes are alike, so the edges that a few of them share are the outline of them all.
import { FAINT, indexAt, levelEdgeAt, type Raster } from './raster';
import { best, median, quantile, range, spaced } from './statistics';
import type { Box } from './walls';

/** A level edge of the base. `depth` is measured down from where the walls end. */
export interface Mark {
  readonly depth: number;
  readonly strength: number;
}

export interface Outline {
  readonly width: number;
  /** Of the straight part of the walls. */
  readonly height: number;
  /** For a few columns, by their distance from the left wall. */
  readonly base: readonly { readonly inset: number; readonly marks: readonly Mark[] }[];
  /** How far the inside reaches below the walls' ends. */
  readonly floor: number;
}

/** How like the model the edges are, from some way down their columns. */
function correlation(model: readonly number[][], edges: readonly number[][], offset: number): number {
  let product = 0;
  let energy = 1;
  for (const [column, expected] of model.entries()) {
    for (let at = 0; at < expected.length; at++) {
      const edge = edges[column][at + offset];
      product += edge * expected[at];
      energy += edge * edge;
    }
  }
  return product / Math.sqrt(energy);
}

export function learnOutline(raster: Raster, family: readonly Box[]): Outline {
  const boxes = family.slice(0, 12);
  const width = median(boxes.map((box) => box.width));
  const height = median(boxes.map(({ top, bottom }) => bottom - top));
  const insets = spaced(0.14 * width, 0.86 * width, 9);
  const depths = range(-2, 0.7 * width);
  const slack = Math.floor(0.25 * width);
  const edgesOf = (box: Box, from: number, to: number): number[][] =>
    insets.map((inset) =>
      range(from, to).map((depth) =>
        Math.sqrt(raster.down[indexAt(raster, box.left + inset, box.bottom + depth)]),
      ),
    );

  // Where a wall seems to end depends on the colour beside it, so the boxes are lined up by their bases.
  const typical = best(boxes, ({ top, bottom }) => -Math.abs(bottom - top - height));
  const model = edgesOf(typical, -2, 0.7 * width);
  const shifts = boxes.map((box) => {
    const edges = edgesOf(box, -2 - slack, 0.7 * width + slack);
    return best(range(-slack, slack), (shift) => correlation(model, edges, shift + slack));
  });
  const shared = insets.map((inset) =>
    depths.map((depth) =>
      quantile(
        boxes.map((box, index) => levelEdgeAt(raster, box.left + inset, box.bottom + shifts[index] + depth)),
        0.3,
      ),
    ),
  );

  const base = shared.map((column, index) => {
    const least = Math.max(FAINT, 0.15 * Math.max(...column));
    const marks = depths
      .map((depth, at) => ({ depth, strength: column[at] }))
      .filter(
        ({ strength }, at) =>
          strength >= least && strength >= Math.max(column[at - 1] ?? 0, column[at + 1] ?? 0),
      );
    return { inset: insets[index], marks };
  });
  // A symbol on the bottom unit crosses the middle too, but only the floor goes on to both sides, level or rising.
  const rising = (column: number, at: number): number =>
    Math.max(
      ...shared[column].slice(Math.max(0, at - Math.ceil(0.06 * width * Math.abs(column - 4))), at + 1),
    );
  const middle = depths.map((_, at) => Math.min(...range(1, 7).map((column) => rising(column, at))));
  const floor = depths[middle.findIndex((strength) => strength >= 0.3 * Math.max(...middle))] + 1;
  return { width, height, base, floor };
}

// The picture at working size, with its edges.
import type { Pixels } from './reading';

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** How many of the picture's pixels make one of these, each way. */
  readonly scale: number;
  readonly rgb: Uint8Array;
  /** How sharply the colour changes from left to right, in the channel that changes most. */
  readonly across: Uint8Array;
  /** The same from top to bottom. */
  readonly down: Uint8Array;
  /** How many of the pixels above lie on an upright edge, or next to one. */
  readonly uprights: Uint16Array;
}

/** The weakest edge that is taken for more than noise, out of 255. */
export const FAINT = 5;

/** Averages squares of pixels. What is transparent shows white. */
function shrink(pixels: Pixels, scale: number, width: number, height: number): Uint8Array {
  const { data, width: stride } = pixels;
  const rgb = new Uint8Array(3 * width * height);
  const weight = 1 / (255 * scale * scale);
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * scale; row < (y + 1) * scale; row++) {
        const start = 4 * (row * stride + x * scale);
        for (let at = start; at < start + 4 * scale; at += 4) {
          const alpha = data[at + 3];
          red += (255 - data[at]) * alpha;
          green += (255 - data[at + 1]) * alpha;
          blue += (255 - data[at + 2]) * alpha;
        }
      }
      rgb[out++] = 255.5 - red * weight;
      rgb[out++] = 255.5 - green * weight;
      rgb[out++] = 255.5 - blue * weight;
    }
  }
  return rgb;
}

/** Prewitt's operator. `step` leads across the edge, and `side` along it. */
function gradient(rgb: Uint8Array, width: number, step: number, side: number): Uint8Array {
  const edges = new Uint8Array(rgb.length / 3);
  for (let pixel = width + 1; pixel < edges.length - width - 1; pixel++) {
    let most = 0;
    for (let at = 3 * pixel; at < 3 * pixel + 3; at++) {
      const after = rgb[at + step - side] + rgb[at + step] + rgb[at + step + side];
      const before = rgb[at - step - side] + rgb[at - step] + rgb[at - step + side];
      most = Math.max(most, Math.abs(after - before));
    }
    edges[pixel] = most / 3;
  }
  return edges;
}

function countUprights(across: Uint8Array, down: Uint8Array, width: number): Uint16Array {
  const counts = new Uint16Array(across.length);
  let last = -2;
  for (let pixel = width; pixel < counts.length - 1; pixel++) {
    if (across[pixel + 1] >= FAINT && across[pixel + 1] > down[pixel + 1]) last = pixel + 1;
    counts[pixel] = counts[pixel - width] + Number(last >= pixel - 1);
  }
  return counts;
}

export function rasterOf(pixels: Pixels, scale: number): Raster {
  const width = Math.floor(pixels.width / scale);
  const height = Math.floor(pixels.height / scale);
  const rgb = shrink(pixels, scale, width, height);
  const across = gradient(rgb, width, 3, 3 * width);
  const down = gradient(rgb, width, 3 * width, 3);
  // At either side, the operator has wrapped round to the other.
  for (let y = 1; y < height; y++) across.fill(0, y * width - 1, y * width + 1);
  return { width, height, scale, rgb, across, down, uprights: countUprights(across, down, width) };
}

const nearest = (value: number, last: number): number =>
  value > 0 ? (value < last ? (value + 0.5) | 0 : last) : 0;

/** A point outside the picture gives the nearest pixel inside. */
export const indexAt = ({ width, height }: Raster, x: number, y: number): number =>
  nearest(y, height - 1) * width + nearest(x, width - 1);

/** How far two pixels differ, in the channel that differs most. */
export const contrast = ({ rgb }: Raster, a: number, b: number): number =>
  Math.max(
    Math.abs(rgb[3 * a] - rgb[3 * b]),
    Math.abs(rgb[3 * a + 1] - rgb[3 * b + 1]),
    Math.abs(rgb[3 * a + 2] - rgb[3 * b + 2]),
  );

/** The strongest level edge at a point, or one pixel above or below it. */
export const levelEdgeAt = (raster: Raster, x: number, y: number): number =>
  Math.max(
    raster.down[indexAt(raster, x, y - 1)],
    raster.down[indexAt(raster, x, y)],
    raster.down[indexAt(raster, x, y + 1)],
  );

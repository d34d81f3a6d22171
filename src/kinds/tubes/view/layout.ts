// Where the tubes stand: in the number of rows that makes them largest.
import { clamp } from 'framer-motion';
import type { Size } from '../../../controls/board/BoardFrame';
import type { Zone } from '../../../controls/board/marks';
import type { Point } from '../../../core/graph';
import { letterOf } from '../../../core/puzzle';
import { heightFor, makeGlass, type TubeGlass } from './glass';

const ROW_COUNTS = [1, 2, 3];

/** A finger needs this much, in pixels. */
const COMFORTABLE_PITCH = 44;
const NARROWEST_PITCH = 34;
const WIDEST_TUBE = 84;
/** A tube's width as a share of the distance between two. */
const WIDTH_SHARE = 0.7;
// In widths of a tube.
const [FLATTEST_UNIT, TALLEST_UNIT] = [0.6, 1.05];
const LIFT_ROOM = 0.55;
const WIDEST_PITCH = 1.75;
/** What the two ends of a shelf add to its length, in distances between tubes. */
const ENDS = 0.25;
/** More rows must make the tubes this much larger to be worth it. */
const ROW_PENALTY = 1.15;

export interface Shelf {
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

export interface Layout {
  readonly width: number;
  readonly ground: number;
  readonly textScale: number;
  readonly glass: TubeGlass;
  /** The middle of each tube's underside. */
  readonly spots: readonly Point[];
  /** What a finger may press for each tube. */
  readonly zones: readonly Zone[];
  readonly columns: number;
  /** From the top down. */
  readonly shelves: readonly Shelf[];
  readonly shelfHeight: number;
}

const shelfHeightFor = (height: number): number => clamp(17, 30, height * 0.05);
const pitchFor = (width: number, columns: number): number =>
  (width - Math.max(8, width * 0.12 - 40)) / (columns + ENDS);
/** In widths of a tube. Where height is scarce, a pour may rise in front of the text above. */
const headroomFor = (rows: number, height: number): number => (rows === 1 && height > 260 ? 1.55 : 0.95);
const floorFor = (height: number): number => clamp(8, 40, height * 0.04);

function fit(
  count: number,
  depth: number,
  size: Size,
  rows: number,
): { width: number; unit: number; score: number } {
  const pitch = pitchFor(size.width, Math.ceil(count / rows));
  const room = size.height - floorFor(size.height) - rows * shelfHeightFor(size.height);
  // All that is stacked up besides the units, in widths.
  const rest = rows * heightFor(1, 0, 0) + headroomFor(rows, size.height) + (rows - 1) * LIFT_ROOM;
  // A tube that lies level over the middle of the board must not reach far past its edge.
  const tallest = size.width * 0.46;
  const widthFor = (unit: number): number =>
    Math.min(room / (rest + rows * depth * unit), tallest / heightFor(1, unit, depth));
  // Where height is short, a tube first gives up a little of both, and then only width.
  const width = Math.max(8, Math.min(WIDEST_TUBE, pitch * WIDTH_SHARE, widthFor(rows > 1 ? 0.72 : 0.85)));
  const unit = clamp(
    width * FLATTEST_UNIT,
    width * TALLEST_UNIT,
    Math.min((room - rest * width) / rows, tallest - heightFor(width, 0, 0)) / depth,
  );
  const reach = Math.min(1, pitch / COMFORTABLE_PITCH) ** 2;
  return { width, unit, score: (width * unit * reach) / ROW_PENALTY ** rows };
}

/** Any lower, and the symbols would be too small to read. */
export function leastHeight(count: number, depth: number, width: number): number {
  const rows = Math.ceil((count * NARROWEST_PITCH) / Math.max(width, NARROWEST_PITCH * 6));
  return 24 + rows * (depth * 12 + 40);
}

export function layOut(count: number, depth: number, size: Size): Layout {
  const [{ rows, width, unit }] = ROW_COUNTS.map((each) => ({
    rows: each,
    ...fit(count, depth, size, each),
  })).toSorted((a, b) => b.score - a.score);
  const glass = makeGlass(width, unit, depth);
  const columns = Math.ceil(count / rows);
  const pitch = Math.min(
    pitchFor(size.width, columns),
    Math.max(COMFORTABLE_PITCH + 4, width * WIDEST_PITCH),
  );
  const shelfHeight = shelfHeightFor(size.height);
  const rowHeight = width * LIFT_ROOM + glass.height + shelfHeight;
  const spare =
    size.height -
    floorFor(size.height) -
    rows * rowHeight -
    width * (headroomFor(rows, size.height) - LIFT_ROOM);
  const ground = size.height - floorFor(size.height) - Math.max(0, spare) * 0.3;

  const shelfWidth = (columns + ENDS) * pitch;
  const shelves = Array.from({ length: rows }, (_, row) => ({
    left: (size.width - shelfWidth) / 2,
    top: ground - shelfHeight - (rows - 1 - row) * rowHeight,
    width: shelfWidth,
  }));
  const spots = Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, count - row * columns);
    return { x: size.width / 2 + ((place % columns) - (inRow - 1) / 2) * pitch, y: shelves[row].top };
  });
  const zones = spots.map(({ x, y }) => ({
    left: x - pitch / 2,
    top: y + shelfHeight - rowHeight,
    width: pitch,
    height: rowHeight,
  }));
  const textScale = clamp(1, 1.5, width / 48);
  return { width: size.width, ground, textScale, glass, spots, zones, columns, shelves, shelfHeight };
}

/** The tube that a dragged one is held over. Above the top row counts too, as that is where one would pour from. */
export function tubeAt({ zones, columns }: Layout, { x, y }: Point): string | undefined {
  const place = zones.findIndex(
    ({ left, top, width, height }, index) =>
      x >= left && x <= left + width && y <= top + height && y >= top - (index < columns ? height / 2 : 0),
  );
  return place < 0 ? undefined : letterOf(place);
}

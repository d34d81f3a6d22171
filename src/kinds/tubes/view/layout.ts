// Where the tubes stand: in the rows that the player chose, or else in those that make them largest.
import { clamp } from 'framer-motion';
import type { Size } from '../../../controls/board/BoardFrame';
import type { Zone } from '../../../controls/board/marks';
import type { Point } from '../../../core/graph';
import { letterOf } from '../../../core/puzzle';
import { placesByRow, rowsFor } from '../rows';
import type { TubePuzzle } from '../rules';
import { BALL_SHARE, heightFor, makeGlass, type TubeGlass } from './glass';

const ROW_COUNTS = [1, 2, 3, 4];

/** A finger needs this much, in pixels. */
const COMFORTABLE_PITCH = 44;
const NARROWEST_PITCH = 34;
const UNUSABLE_PITCH = 30;
const WIDEST_TUBE = 84;
/** A tube's width as a share of the distance between two. */
const WIDTH_SHARE = 0.7;
// In widths of a tube.
const FLATTEST_UNIT = 0.6;
const TALLEST_UNIT = 1.05;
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
  /** The tallest tube's, and each tube's. */
  readonly glass: TubeGlass;
  readonly glasses: readonly TubeGlass[];
  /** The middle of each tube's underside. */
  readonly spots: readonly Point[];
  /** What a finger may press for each tube. */
  readonly zones: readonly Zone[];
  /** How many tubes stand in each row. */
  readonly rows: readonly number[];
  /** From the top down. */
  readonly shelves: readonly Shelf[];
  readonly shelfHeight: number;
}

type Tubes = Pick<TubePuzzle, 'sizes' | 'largestSize' | 'rule'>;

const shelfHeightFor = (height: number): number => clamp(17, 30, height * 0.05);
const pitchFor = (width: number, columns: number): number =>
  (width - Math.max(8, width * 0.12 - 40)) / (columns + ENDS);
/** In widths of a tube. Where height is scarce, a pour may rise in front of the text above. */
const headroomFor = (rows: number, height: number): number => (rows === 1 && height > 260 ? 1.55 : 0.95);
const floorFor = (height: number): number => clamp(8, 40, height * 0.04);

function fit(
  { largestSize: depth, rule }: Tubes,
  size: Size,
  lengths: readonly number[],
): { width: number; unit: number; score: number } {
  const rows = lengths.length;
  const pitch = pitchFor(size.width, Math.max(...lengths));
  const room = size.height - floorFor(size.height) - rows * shelfHeightFor(size.height);
  // All that is stacked up besides the units, in widths.
  const rest = rows * heightFor(1, 0, 0) + headroomFor(rows, size.height) + (rows - 1) * LIFT_ROOM;
  // A tube that lies level over the middle of the board must not reach far past its edge.
  const tallest = rule === 'balls' ? Infinity : size.width * (depth > 6 ? 0.56 : 0.46);
  const widthFor = (unit: number): number =>
    Math.min(room / (rest + rows * depth * unit), tallest / heightFor(1, unit, depth));
  // Where height is short, a tube first gives up a little of both, and then only width.
  const width = Math.max(
    8,
    Math.min(
      WIDEST_TUBE,
      pitch * WIDTH_SHARE,
      widthFor(rule === 'balls' ? BALL_SHARE : rows > 1 ? 0.72 : 0.85),
    ),
  );
  const unit =
    rule === 'balls'
      ? width * BALL_SHARE
      : clamp(
          width * FLATTEST_UNIT,
          width * TALLEST_UNIT,
          Math.min((room - rest * width) / rows, tallest - heightFor(width, 0, 0)) / depth,
        );
  const reach = pitch < UNUSABLE_PITCH ? 0 : Math.min(1, pitch / COMFORTABLE_PITCH) ** 2;
  return { width, unit, score: (width * unit * reach) / ROW_PENALTY ** rows };
}

/** Any lower, and the symbols would be too small to read. */
export function leastHeight(
  { sizes, largestSize, rule }: Tubes,
  width: number,
  chosen?: readonly number[],
): number {
  const rows =
    rowsFor(sizes.length, chosen)?.length ??
    Math.ceil((sizes.length * NARROWEST_PITCH) / Math.max(width, NARROWEST_PITCH * 6));
  return 24 + rows * (largestSize * (rule === 'balls' ? 15 : 12) + 40);
}

/** Full rows, and then the rest. */
function inRows(count: number, rows: number): number[] {
  const columns = Math.ceil(count / rows);
  return Array.from({ length: Math.ceil(count / columns) }, (_, row) =>
    Math.min(columns, count - row * columns),
  );
}

export function layOut(tubes: Tubes, size: Size, chosen?: readonly number[]): Layout {
  const { sizes, largestSize, rule } = tubes;
  const given = rowsFor(sizes.length, chosen);
  const [{ lengths, width, unit }] = (given ? [given] : ROW_COUNTS.map((each) => inRows(sizes.length, each)))
    .map((each) => ({ lengths: each, ...fit(tubes, size, each) }))
    .toSorted((a, b) => b.score - a.score);
  const glass = makeGlass(width, unit, largestSize, rule);
  const glasses = sizes.map((depth) => (depth === largestSize ? glass : makeGlass(width, unit, depth, rule)));
  const rows = lengths.length;
  const columns = Math.max(...lengths);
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
  const spots = lengths.flatMap((length, row) =>
    Array.from({ length }, (_, column) => ({
      x: size.width / 2 + (column - (length - 1) / 2) * pitch,
      y: shelves[row].top,
    })),
  );
  const zones = spots.map(({ x, y }) => ({
    left: x - pitch / 2,
    top: y + shelfHeight - rowHeight,
    width: pitch,
    height: rowHeight,
  }));
  const textScale = clamp(1, 1.5, width / 48);
  return {
    width: size.width,
    ground,
    textScale,
    glass,
    glasses,
    spots,
    zones,
    rows: lengths,
    shelves,
    shelfHeight,
  };
}

/** The tube that a dragged one is held over. Above the top row counts too, as that is where one would pour from. */
export function tubeAt({ zones, rows }: Layout, { x, y }: Point): string | undefined {
  const place = zones.findIndex(
    ({ left, top, width, height }, index) =>
      x >= left && x <= left + width && y <= top + height && y >= top - (index < rows[0] ? height / 2 : 0),
  );
  return place < 0 ? undefined : letterOf(place);
}

/** The tube that an arrow key leads to. */
export function tubeBeside({ spots, rows }: Layout, place: number, arrow: string): number {
  if (arrow === 'ArrowLeft' || arrow === 'ArrowRight')
    return clamp(0, spots.length - 1, place + (arrow === 'ArrowLeft' ? -1 : 1));
  const places = placesByRow(rows);
  const row = places.findIndex((each) => each.includes(place)) + (arrow === 'ArrowUp' ? -1 : 1);
  const gapTo = (other: number): number => Math.abs(spots[other].x - spots[place].x);
  return (places[row] ?? [place]).reduce((nearest, other) =>
    gapTo(other) < gapTo(nearest) ? other : nearest,
  );
}

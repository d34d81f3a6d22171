// A level as it is being copied: a grid of units, each of which stays where it is put.
// It need not be a puzzle yet. Every function gives a new grid, so Undo only has to keep the old ones.
import { itemsOf } from '../../core/fields';
import type { Fields } from '../../core/puzzle';
import { nearestWhole, usualSize } from './endings';
import { readRack } from './notation';
import { evenRows, rowsFor } from './rows';
import { LARGEST_SIZE, MOST_TUBES, type Rule } from './rules';
import { BLANK, HIDDEN, PALETTE, type Colour } from './tube';

export interface Slot {
  readonly tube: number;
  /** From 0 at the bottom. */
  readonly height: number;
}

export interface Grid {
  /** By tube and height. What fewer or shorter tubes leave out is kept here, and comes back with them. */
  readonly units: readonly (readonly Colour[])[];
  /** What each tube holds. Its length is the number of tubes. */
  readonly sizes: readonly number[];
  /** How many tubes stand in each row, from the top. */
  readonly rows: readonly number[];
  readonly rule: Rule;
  /** Where the next colour goes. Its height is the tube's size only once the last place has been painted. */
  readonly cursor: Slot;
}

const FIRST_SLOT: Slot = { tube: 0, height: 0 };
const LETTERS = `0${PALETTE}?`;

export const isSameSlot = (a: Slot, b: Slot): boolean => a.tube === b.tube && a.height === b.height;

/** A whole level at once, with the cursor where painting would have left it. */
export function gridOf(
  tubes: readonly (readonly Colour[])[],
  sizes: readonly number[],
  rule: Rule,
  rows?: readonly number[],
): Grid {
  const units = Array.from({ length: MOST_TUBES }, (_, tube) =>
    Array.from({ length: LARGEST_SIZE }, (_unit, height) => tubes.at(tube)?.at(height) ?? BLANK),
  );
  const grid = {
    units,
    sizes,
    rule,
    rows: rowsFor(sizes.length, rows) ?? evenRows(sizes.length),
    cursor: FIRST_SLOT,
  };
  const last = slotsOf(grid).findLast((slot) => unitAt(grid, slot) !== BLANK);
  return last ? { ...grid, cursor: slotAfter(grid, last) } : grid;
}

export const blankGrid = (): Grid => gridOf([], Array<number>(14).fill(4), 'water');

/** The units that are in the level, with the blanks. */
export const tubesOf = ({ units, sizes }: Grid): Colour[][] =>
  sizes.map((size, tube) => units[tube].slice(0, size));

export const unitAt = ({ units, sizes }: Grid, { tube, height }: Slot): Colour =>
  height < sizes[tube] ? units[tube][height] : BLANK;

export const isBlank = (grid: Grid): boolean =>
  tubesOf(grid).every((units) => units.every((unit) => unit === BLANK));

const slotsOf = ({ sizes }: Grid): Slot[] =>
  sizes.flatMap((size, tube) => Array.from({ length: size }, (_, height) => ({ tube, height })));

const slotAfter = ({ sizes }: Grid, { tube, height }: Slot): Slot =>
  height + 1 < sizes[tube] || tube + 1 === sizes.length
    ? { tube, height: height + 1 }
    : { tube: tube + 1, height: 0 };

export const withUnitAt = (grid: Grid, { tube, height }: Slot, colour: Colour): Grid => ({
  ...grid,
  units: grid.units.with(tube, grid.units[tube].with(height, colour)),
});

/** In an empty part of a tube, the cursor sinks to the lowest free place. */
export function withCursorAt(grid: Grid, { tube, height }: Slot): Grid {
  const units = grid.units[tube];
  const within = Math.max(0, Math.min(height, grid.sizes[tube] - 1));
  const sunk = units.slice(0, within).findLastIndex((unit) => unit !== BLANK) + 1;
  return { ...grid, cursor: { tube, height: units[within] === BLANK ? sunk : within } };
}

/** At the first free place of a tube, or the bottom of a full one. */
export const withCursorIn = (grid: Grid, tube: number): Grid => ({
  ...grid,
  cursor: { tube, height: Math.max(0, tubesOf(grid)[tube].indexOf(BLANK)) },
});

export const nextTube = (grid: Grid): Grid => withCursorIn(grid, (grid.cursor.tube + 1) % grid.sizes.length);

export function paint(grid: Grid, colour: Colour): Grid {
  const { cursor, sizes } = grid;
  if (cursor.height === sizes[cursor.tube]) return grid;
  return { ...withUnitAt(grid, cursor, colour), cursor: slotAfter(grid, cursor) };
}

/** For a level that shows only its tops: an empty tube is filled with hidden units, under this one. */
export function paintTop(grid: Grid, colour: Colour): Grid {
  const units = tubesOf(grid)[grid.cursor.tube];
  if (colour === HIDDEN || units.some((unit) => unit !== BLANK)) return paint(grid, colour);
  return [...units.slice(1).fill(HIDDEN), colour].reduce(paint, grid);
}

/** Blanks the unit at the cursor, or else the last one before it. */
export function rubOut(grid: Grid): Grid {
  const { cursor } = grid;
  const slot = slotsOf(grid).findLast(
    (each) => unitAt(grid, each) !== BLANK && (each.tube - cursor.tube || each.height - cursor.height) <= 0,
  );
  return slot ? { ...withUnitAt(grid, slot, BLANK), cursor: slot } : grid;
}

export const cleared = ({ sizes, rule, rows }: Grid): Grid => gridOf([], sizes, rule, rows);

/** Once a lower row has been painted, only the last row changes its length, so that every tube stays where it is. */
function rowsWith(grid: Grid, count: number): readonly number[] {
  const { rows, sizes } = grid;
  const isLowerPainted = tubesOf(grid)
    .slice(rows[0])
    .flat()
    .some((unit) => unit !== BLANK);
  const last = rows[rows.length - 1] + count - sizes.length;
  const isKept = count === sizes.length || (isLowerPainted && last <= rows[0] + 1);
  return (isKept ? rowsFor(count, [...rows.slice(0, -1), last]) : undefined) ?? evenRows(count);
}

export function withSizes(grid: Grid, sizes: readonly number[]): Grid {
  const rows = rowsWith(grid, sizes.length);
  const tube = Math.min(grid.cursor.tube, sizes.length - 1);
  const resized = { ...grid, sizes, rows };
  // A cursor that has lost its place must not land on a unit, which the next colour would paint over.
  return tube === grid.cursor.tube && grid.cursor.height < sizes[tube]
    ? resized
    : { ...resized, cursor: gridOf(tubesOf(resized), sizes, grid.rule).cursor };
}

export const withTubeCount = (grid: Grid, count: number): Grid =>
  withSizes(
    grid,
    Array.from({ length: count }, (_, tube) => grid.sizes.at(tube) ?? usualSize(grid.sizes)),
  );

/** More tubes at the end of the last row, where other games put them. */
export function withEmptyTubes(grid: Grid, added: readonly number[]): Grid {
  const rows = grid.rows.map((length, row) =>
    row === grid.rows.length - 1 ? length + added.length : length,
  );
  return gridOf(tubesOf(grid), [...grid.sizes, ...added], grid.rule, rows);
}

export interface Tally {
  readonly colour: Colour;
  readonly count: number;
  /** The nearest count that fills whole tubes. */
  readonly whole: number;
}

/** Each colour of the palette, whether or not it is used. */
export function talliesOf(grid: Grid): Tally[] {
  const units = tubesOf(grid).flat();
  return Array.from(PALETTE, (_, index) => {
    const count = units.filter((unit) => unit === index + 1).length;
    return { colour: index + 1, count, whole: nearestWhole(count, grid.sizes) };
  });
}

/** As notation, padded so that every unit keeps its place. It always gives `sizes`, so that no count is taken for one. */
export const fieldsOf = (grid: Grid): Fields => ({
  tubes: tubesOf(grid)
    .map((units) => units.map((unit) => LETTERS[unit]).join(''))
    .join(),
  sizes: grid.sizes.join(),
  rule: grid.rule,
});

/** From any notation that has a shape, whatever its counts and gaps. `rows` is as a link has it. */
export function readGrid(fields: Fields): Grid | undefined {
  const items = itemsOf(fields.tubes ?? '');
  const rack = readRack({ ...fields, tubes: fields.tubes?.replace(/0(?=0*[a-z?])/gi, '?') });
  if (!rack.ok) return undefined;
  const { tubes, sizes, rule } = rack.value;
  if (sizes.some((size) => size < 1 || size > LARGEST_SIZE)) return undefined;
  const withGaps = tubes.map((units, tube) =>
    units.map((unit, height) => (unit === HIDDEN && items.at(tube)?.[height] === '0' ? BLANK : unit)),
  );
  return gridOf(withGaps, sizes, rule, fields.rows?.split(',').map(Number));
}

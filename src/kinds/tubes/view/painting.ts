// Painting tubes works like typing: a colour goes in at the cursor, which then moves on.
import type { Rack } from '../notation';
import type { Colour } from '../rules';

export interface Cursor {
  readonly tube: number;
  /** From 0 at the bottom. It is the depth only past the end of the last tube. */
  readonly unit: number;
}

export interface Painting {
  readonly rack: Rack;
  readonly cursor: Cursor;
}

/** No unit can float, so the cursor sinks to the first free place. */
export function cursorAt({ tubes }: Rack, tube: number, unit: number): Cursor {
  const within = Math.min(tube, tubes.length - 1);
  return { tube: within, unit: Math.min(unit, tubes[within].length) };
}

/** The first free place in a tube, or the bottom of a full one. */
export const cursorIn = (rack: Rack, tube: number): Cursor => ({
  tube,
  unit: rack.tubes[tube].length % rack.depth,
});

/** Where painting left off: after the last unit that there is. */
export function cursorAtEnd(rack: Rack): Cursor {
  const tube = Math.max(
    0,
    rack.tubes.findLastIndex(({ length }) => length > 0),
  );
  return onwards(rack, { tube, unit: rack.tubes[tube].length });
}

const onwards = (rack: Rack, cursor: Cursor): Cursor =>
  cursor.unit === rack.depth && cursor.tube + 1 < rack.tubes.length
    ? cursorIn(rack, cursor.tube + 1)
    : cursor;

export function paint(painting: Painting, colour: Colour): Painting {
  const { tubes, depth } = painting.rack;
  const { tube, unit } = painting.cursor;
  if (unit === depth) return painting;
  const rack = { ...painting.rack, tubes: tubes.with(tube, tubes[tube].toSpliced(unit, 1, colour)) };
  return { rack, cursor: onwards(rack, { tube, unit: unit + 1 }) };
}

/** Takes out the unit at the cursor, or else the one before it. */
export function erase(painting: Painting): Painting {
  const { rack, cursor } = painting;
  const tube = rack.tubes.findLastIndex(({ length }, index) => index <= cursor.tube && length > 0);
  if (tube < 0) return painting;
  const units = rack.tubes[tube];
  const unit = Math.min(tube === cursor.tube ? cursor.unit : Infinity, units.length - 1);
  const left = units.toSpliced(unit, 1);
  return { rack: { ...rack, tubes: rack.tubes.with(tube, left) }, cursor: { tube, unit: left.length } };
}

export const resized = (rack: Rack, count: number, depth: number): Rack => ({
  ...rack,
  depth,
  tubes: Array.from({ length: count }, (_, tube) => rack.tubes.at(tube)?.slice(0, depth) ?? []),
});

/** Deals the units out again from one tube on. Each keeps its height, but the last, which takes what is left. */
function reflowed(rack: Rack, first: number, units: readonly Colour[]): Rack {
  const last = rack.tubes.findLastIndex(({ length }) => length > 0);
  const rest = [...units];
  const tubes = rack.tubes.map((old, tube) =>
    tube < first ? old : rest.splice(0, tube < last ? old.length : rack.depth),
  );
  return { ...rack, tubes };
}

/** Mends a missed tap, which put every later unit one place early. The unit at the cursor is doubled, to be painted over. */
export function openGap(painting: Painting): Painting {
  const { rack, cursor } = painting;
  const units = rack.tubes.slice(cursor.tube).flat();
  const next = reflowed(rack, cursor.tube, units.toSpliced(cursor.unit, 0, units[cursor.unit]));
  return next.tubes.flat().length > rack.tubes.flat().length ? { rack: next, cursor } : painting;
}

/** Mends a tap that came twice, which put every later unit one place late. */
export function closeUp({ rack, cursor }: Painting): Painting {
  const next = reflowed(rack, cursor.tube, rack.tubes.slice(cursor.tube).flat().toSpliced(cursor.unit, 1));
  return { rack: next, cursor: cursorAtEnd(next) };
}

// Tells the units from the air above them, which shows the background through glass of some tint.
import { patternGap, type Cell, type Column } from './cells';
import type { Tube } from './level';
import type { Raster } from './raster';
import { distance, shadeAt, typicalShade, type Shade } from './shade';
import type { Spacing } from './spacing';
import { spaced } from './statistics';

/** How unlike the background a cell may be and still be air, with the likeliest first. */
const AIR_LIMITS = [11, 6, 18, 30];
/** A unit that is no farther than this from air is dim. */
const DIM = 30;

/** One way to tell the units from the air. */
export interface Fill {
  readonly tubes: readonly Tube[];
  readonly dim: readonly Cell[];
}

/** What shows through a tube just under its rim, unless the units reach that high. */
function headOf(raster: Raster, spacing: Spacing, { glass, cells }: Column): Shade | undefined {
  const surface = cells[cells.length - 1].y - spacing.pitch / 2;
  if (surface - glass.top < 0.15 * spacing.pitch) return undefined;
  const y = surface - Math.min(0.6 * (surface - glass.top), 0.3 * spacing.pitch);
  return typicalShade(
    spaced(-spacing.halfWidth, spacing.halfWidth, 7).map((x) => shadeAt(raster, glass.middle + x, y)),
  );
}

/** For each cell, how far it is from looking like air. No cell is nearer to it than the one above. */
function solidities(raster: Raster, spacing: Spacing, columns: readonly Column[]): number[][] {
  const heads = columns.map((column) => headOf(raster, spacing, column));
  const known = heads.filter((head) => head !== undefined);
  const usualHead = known.length > columns.length / 2 ? typicalShade(known) : undefined;
  // Where the heads differ, they are the tops of units.
  const isHeadAir =
    usualHead && known.filter((head) => distance(head, usualHead) < 18).length > 0.6 * known.length;

  return columns.map(({ cells }, index) => {
    const head = heads[index];
    const ownHead = isHeadAir && head && distance(head, usualHead) < 18 ? [head, usualHead] : [];
    let solidity = 0;
    let above: Cell | undefined;
    return cells
      .toReversed()
      .map((cell) => {
        const airs = [...cell.beside, ...(above ? [above.shade] : ownHead)];
        solidity = Math.max(solidity, Math.min(...airs.map((air) => distance(cell.shade, air))));
        above = cell;
        return solidity;
      })
      .toReversed();
  });
}

/** A top unit as pale as the glass still looks more like a unit that lies under others than like the air elsewhere. */
function withPaleTops(tubes: readonly Tube[]): Tube[] {
  const buried = tubes.flatMap(({ units }) => units.slice(0, -1));
  const air = tubes.flatMap(({ column, units }) => column.cells.slice(units.length));
  return tubes.map(({ column, units }) => {
    const next = column.cells.at(units.length);
    if (!next) return { column, units };
    const nearestOf = (cells: readonly Cell[]): number =>
      Math.min(20, ...cells.filter((cell) => cell !== next).map((cell) => patternGap(cell, next)));
    return { column, units: nearestOf(buried) < nearestOf(air) ? [...units, next] : units };
  });
}

/** The likeliest first. Some may be the same. */
export function fillsOf(raster: Raster, spacing: Spacing, columns: readonly Column[]): Fill[] {
  const solid = solidities(raster, spacing, columns);
  const dim = columns.flatMap(({ cells }, index) => cells.filter(({ slot }) => solid[index][slot] < DIM));
  // Glass may be so tinted that air is only what comes nearest to the background.
  const tinted = Math.min(...solid.flat()) + 6;
  const fills = [...AIR_LIMITS, tinted].map((limit) =>
    columns.map((column, index) => ({
      column,
      units: column.cells.filter(({ slot }) => solid[index][slot] > limit),
    })),
  );
  return [...fills, withPaleTops(fills[0])].map((tubes) => ({ tubes, dim }));
}

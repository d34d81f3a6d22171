// Tells the units from the air above them, which shows the background through glass of some tint.
import type { Cell, Column } from './cells';
import type { Spacing } from './spacing';
import type { Raster } from './raster';
import { distance, shadeAt, typicalShade, type Shade } from './shade';
import { spaced } from './statistics';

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
export function solidities(raster: Raster, spacing: Spacing, columns: readonly Column[]): number[][] {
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

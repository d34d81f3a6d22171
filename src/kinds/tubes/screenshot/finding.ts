// Reads one shelf at one spacing: tries each way to fill its tubes, and keeps the level that best fits the rules.
import { fillsOf } from './air';
import { colourGap, extrasOf, sampleColumns, type Column } from './cells';
import { levelWithoutExtras } from './extras';
import { remembered } from './groups';
import type { Level, Tube } from './level';
import type { Raster } from './raster';
import type { Shelf } from './shelf';
import { hasBareCorners, spillOf, type Spacing } from './spacing';
import { best, mean, median } from './statistics';

export interface Finding {
  readonly level: Level;
  readonly spacing: Spacing;
  readonly scale: number;
  /** Lower is likelier. */
  readonly cost: number;
  /** Whether the tubes, and how full they are, could be seen in only one way. */
  readonly isClear: boolean;
}

/** A cost below this means that every colour adds up. */
export const SOUND = 0.1;
/** More than any level has. It bounds the work on a page of thumbnails. */
const MOST_CELLS = 220;

const fillOf = (tubes: readonly Tube[]): string => tubes.map(({ units }) => units.length).join();

function levelsIn(raster: Raster, spacing: Spacing, columns: readonly Column[]): Level[] {
  const most = median(columns.map(({ cells, extra }) => cells.length - extra));
  const gap = remembered(colourGap);
  const tried = new Set<string>();
  const levels: Level[] = [];
  // The top cell may be a neck, a rim or a cork.
  for (const room of [most, most - 1]) {
    const cut = columns.map((column) => ({
      ...column,
      cells: column.cells.slice(0, Math.max(1, room + column.extra)),
    }));
    for (const { tubes, dim } of fillsOf(raster, spacing, cut)) {
      if (tried.has(fillOf(tubes))) continue;
      tried.add(fillOf(tubes));
      const level = levelWithoutExtras(raster, tubes, room, gap);
      if (!level) continue;
      // A dim colour with nothing on top of it may well be air.
      const dimColours = level.colours.filter((group) => group.every((cell) => dim.includes(cell)));
      levels.push({ ...level, penalty: level.penalty + 0.015 * dimColours.length });
    }
  }
  return levels;
}

/** Whether the units look as this spacing says that they should. */
function fitsWell(raster: Raster, shelf: Shelf, spacing: Spacing, { hidden }: Level): boolean {
  const { floor, width } = shelf.outline;
  // With no counts to go by, a unit too many or too few at the bottom would pass unseen.
  if (hidden.length > 0 && Math.abs((floor - spacing.first) / spacing.pitch - 0.5) >= 0.25) return false;
  return spacing.isBalls
    ? spacing.misfit < 0.2
    : spacing.misfit < 0.4 &&
        spillOf(raster, shelf, spacing, 0.3 * width) > 0.7 &&
        !hasBareCorners(raster, shelf, spacing);
}

function readColumns(
  raster: Raster,
  shelf: Shelf,
  spacing: Spacing,
  extras: readonly number[],
): Finding | undefined {
  const columns = sampleColumns(raster, shelf, spacing, extras);
  if (columns.flatMap(({ cells }) => cells).length > MOST_CELLS) return undefined;
  const levels = levelsIn(raster, spacing, columns);
  if (levels.length === 0) return undefined;
  const level = best(levels, (each) => -each.penalty - 0.002 * levels.indexOf(each));
  const hasRival = levels.some(
    ({ penalty, tubes }) => penalty < level.penalty + 0.04 && fillOf(tubes) !== fillOf(level.tubes),
  );
  const torn = mean(level.tubes.flatMap(({ units }) => units.map(({ isTorn }) => Number(isTorn))));
  return {
    level,
    spacing,
    scale: raster.scale,
    cost: level.penalty + 0.15 * spacing.misfit + 0.5 * torn + (shelf.hasStray ? 0.02 : 0),
    isClear:
      !hasRival &&
      !shelf.hasStray &&
      !level.hasExtras &&
      torn < 0.1 &&
      fitsWell(raster, shelf, spacing, level),
  };
}

export function readSpacing(raster: Raster, shelf: Shelf, spacing: Spacing): Finding | undefined {
  const extras = extrasOf(shelf, spacing);
  const measured = readColumns(raster, shelf, spacing, extras);
  if (extras.every((extra) => extra === 0)) return measured;
  if (measured && measured.cost > 5 * SOUND) return { ...measured, isClear: false };
  // Faint glass hides where a tube ends, so the tubes may be equal after all, but for a short one at the end.
  const evened = extras.map((extra, index) => (index === extras.length - 1 && extra < -1 ? extra : 0));
  const found = [readColumns(raster, shelf, spacing, evened), measured].filter((each) => each !== undefined);
  return found.length > 0 ? { ...best(found, ({ cost }) => -cost), isClear: false } : undefined;
}

// Tries the likely outlines, spacings and fills, and keeps the level that best fits the rules.
import { findAdverts, lastInRows } from './advert';
import { solidities } from './air';
import { fitBalls } from './balls';
import { colourGap, sampleColumns, type Cell, type Column } from './cells';
import { spillOf, type Spacing } from './spacing';
import { remembered, type Gap } from './groups';
import { fitLayers } from './layers';
import { levelOf, type Level, type Tube } from './level';
import { learnOutline } from './outline';
import { rasterOf, type Raster } from './raster';
import type { Pixels } from './reading';
import { findShelf, type Shelf } from './shelf';
import { best, mean, median } from './statistics';
import { tiltOf } from './tilt';
import { findFamilies } from './walls';

export interface Finding {
  readonly level: Level;
  readonly spacing: Spacing;
  readonly scale: number;
  /** Lower is likelier. */
  readonly cost: number;
  /** Whether the tubes, and how full they are, could be seen in only one way. */
  readonly isClear: boolean;
}

const WORKING_PIXELS = 500_000;
const MOST_FAMILIES = 5;
/** In degrees. Past this, a tube's units no longer lie over its base. */
const MOST_TILT = 2.5;
/** More than any level has. It bounds the work on a page of thumbnails. */
const MOST_CELLS = 300;
/** How unlike the background a cell may be and still be air, with the likeliest first. */
const AIR_LIMITS = [11, 6, 18, 30];
/** A cost below this means that every colour adds up. */
export const SOUND = 0.1;

const fillOf = ({ tubes }: Level): string => tubes.map(({ units }) => units.length).join();

/** Leaves out an advert's tube. One with a large sign on it seems to hold units of no colour. */
function levelWithoutAdverts(
  raster: Raster,
  all: readonly Tube[],
  room: number,
  gap: Gap,
): Level | undefined {
  const adverts = findAdverts(raster, all);
  const tubes = all.filter((tube) => !adverts.includes(tube));
  const level = levelOf(tubes, room, gap);
  if (!level || level.fault < 0.01) return level;
  const isSign = ({ units }: Tube): boolean =>
    units.length > 0 &&
    units.every((unit) =>
      level.colours.find((group) => group.includes(unit))?.every((cell) => units.includes(cell)),
    );
  const signs = lastInRows(tubes).filter(isSign);
  const other =
    signs.length > 0 &&
    levelOf(
      tubes.filter((tube) => !signs.includes(tube)),
      room,
      gap,
    );
  return other && other.fault < Math.min(SOUND, level.fault - 0.015) ? other : level;
}

function readSpacing(raster: Raster, shelf: Shelf, spacing: Spacing): Finding | undefined {
  const sampled = sampleColumns(raster, shelf, spacing);
  if (sampled.flatMap(({ cells }) => cells).length > MOST_CELLS) return undefined;
  const most = median(sampled.map(({ cells, extra }) => cells.length - extra));
  const gap = remembered(colourGap);
  const tried = new Set<string>();
  const levels: Level[] = [];
  // The top cell may be a neck, a rim or a cork.
  for (const room of [most, most - 1]) {
    const columns = sampled.map((column): Column => ({
      ...column,
      cells: column.cells.slice(0, Math.max(1, room + column.extra)),
    }));
    const solid = solidities(raster, spacing, columns);
    // Glass may be so tinted that air is only what comes nearest to the background.
    const tinted = Math.min(...solid.flat()) + 6;
    for (const limit of [...AIR_LIMITS, tinted]) {
      const tubes = columns.map((column, index) => ({
        column,
        units: column.cells.filter(({ slot }) => solid[index][slot] > limit),
      }));
      const fill = tubes.map(({ units }) => units.length).join();
      if (tried.has(fill)) continue;
      tried.add(fill);
      const level = levelWithoutAdverts(raster, tubes, room, gap);
      if (!level) continue;
      // A dim colour with nothing on top of it may well be air, and a tube may have been left out wrongly.
      const isDim = (cell: Cell): boolean =>
        tubes.some(({ units }, index) => units.includes(cell) && solid[index][cell.slot] < 30);
      const dim = level.colours.filter((group) => group.every(isDim)).length;
      levels.push({ ...level, fault: level.fault + 0.015 * (dim + tubes.length - level.tubes.length) });
    }
  }
  if (levels.length === 0) return undefined;
  const level = best(levels, (each) => -each.fault - 0.002 * levels.indexOf(each));
  const hasRival = levels.some(
    (other) => other.fault < level.fault + 0.04 && fillOf(other) !== fillOf(level),
  );
  const torn = mean(level.tubes.flatMap(({ units }) => units.map(({ isTorn }) => Number(isTorn))));
  const isClear =
    !hasRival &&
    !shelf.hasStray &&
    spacing.misfit < (spacing.isBalls ? 0.2 : 0.4) &&
    torn < 0.1 &&
    // With no counts to go by, a unit too many or too few at the bottom would pass unseen.
    (level.hidden.length === 0 ||
      Math.abs((shelf.outline.floor - spacing.first) / spacing.pitch - 0.5) < 0.25) &&
    (spacing.isBalls || spillOf(raster, shelf, spacing, 0.3 * shelf.outline.width) > 0.7) &&
    level.tubes.length === shelf.glasses.length &&
    level.tubes.every(({ column }) => column.extra === 0);
  return {
    level,
    spacing,
    scale: raster.scale,
    cost: level.fault + 0.15 * spacing.misfit + 0.5 * torn,
    isClear,
  };
}

function readShelf(raster: Raster, shelf: Shelf): Finding | undefined {
  const balls = fitBalls(raster, shelf);
  let found = balls && readSpacing(raster, shelf, balls);
  if (found && found.level.fault < SOUND) return found;
  for (const [rank, spacing] of fitLayers(raster, shelf).entries()) {
    const finding = readSpacing(raster, shelf, spacing);
    if (finding && finding.cost + 0.03 * rank < (found?.cost ?? Infinity)) found = finding;
    if (found && found.cost < SOUND && found.level.hidden.length === 0) break;
  }
  return found;
}

/** Letters, icons and buttons can be alike too, but they are squat, or strewn about, or of all heights. */
function isShelf({ glasses, outline }: Shelf): boolean {
  const rows = new Set(glasses.map(({ row }) => row)).size;
  const isSlender = outline.height + outline.floor > 1.4 * outline.width;
  return isSlender && glasses.length >= 3 && glasses.length <= 40 && glasses.length >= 2 * rows;
}

/** First the usual working size. Slanting walls look straight at a coarser one, and small tubes need a finer. */
export function scalesFor({ width, height }: Pixels): number[] {
  const usual = Math.max(1, Math.round(Math.sqrt((width * height) / WORKING_PIXELS)));
  return [...new Set([usual, 2 * usual, Math.ceil(usual / 2)])];
}

export function* findings(pixels: Pixels, scale: number): Generator<Finding> {
  const raster = rasterOf(pixels, scale);
  for (const family of findFamilies(raster).slice(0, MOST_FAMILIES)) {
    const shelf = findShelf(raster, learnOutline(raster, family));
    if (!isShelf(shelf) || tiltOf(raster, shelf.glasses) > MOST_TILT) continue;
    const finding = readShelf(raster, shelf);
    if (finding) yield finding;
  }
}

// Tries the likely outlines and spacings. Each outline gives its best level.
import { fitBalls } from './balls';
import { readSpacing, SOUND, type Finding } from './finding';
import { fitLayers } from './layers';
import { learnOutline } from './outline';
import { rasterOf, type Raster } from './raster';
import type { Pixels } from './reading';
import { findShelves, type Shelf } from './shelf';
import { tiltOf } from './tilt';
import { findFamilies } from './walls';

const WORKING_PIXELS = 350_000;
const MOST_WORKING_PIXELS = 2_200_000;
const MOST_FAMILIES = 5;
/** In degrees. Past this, a tube's units no longer lie over its base. */
const MOST_TILT = 2.5;

function readShelf(raster: Raster, shelf: Shelf): Finding | undefined {
  const balls = fitBalls(raster, shelf);
  let found = balls && readSpacing(raster, shelf, balls);
  if (found && found.level.penalty < SOUND) return found;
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
  const scales = new Set([usual, 2 * usual, Math.ceil(usual / 2)]);
  return [...scales].filter((scale) => (width * height) / scale ** 2 < MOST_WORKING_PIXELS);
}

/** `fewest` gives how many tubes a shelf must have by now, to be worth reading. */
export function* findings(pixels: Pixels, scale: number, fewest: () => number): Generator<Finding> {
  const raster = rasterOf(pixels, scale);
  for (const family of findFamilies(raster).slice(0, MOST_FAMILIES)) {
    const shelves = findShelves(raster, learnOutline(raster, family));
    if (
      !isShelf(shelves[0]) ||
      shelves[0].glasses.length < fewest() ||
      tiltOf(raster, shelves[0].glasses) > MOST_TILT
    )
      continue;
    const [seen, mended] = shelves;
    const finding = readShelf(raster, seen);
    if (!finding) continue;
    // Mending moves the tubes a little, so the units keep their spacing.
    const other = mended && readSpacing(raster, mended, finding.spacing);
    yield other && other.cost + 0.005 < finding.cost ? other : finding;
  }
}

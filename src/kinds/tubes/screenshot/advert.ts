// Many games draw one more tube, to be had for watching an advert. It is no part of the level.
import type { Tube } from './level';
import { indexAt, type Raster } from './raster';
import type { Glass } from './shelf';
import { mean, range, spaced, sum } from './statistics';

/** How much is drawn inside a glass, in lines right across its middle. */
function drawnIn(raster: Raster, { middle, width, top, bottom }: Glass): number {
  const columns = spaced(middle - 0.2 * width, middle + 0.2 * width, 5);
  const rows = range(top + Math.min(0.5 * width, 0.25 * (bottom - top)), bottom - 0.15 * width);
  return sum(rows.map((y) => mean(columns.map((x) => Number(raster.down[indexAt(raster, x, y)] > 40))))) / 2;
}

/** Where an advert's tube could stand: at the end of a row. */
export const lastInRows = (tubes: readonly Tube[]): Tube[] =>
  tubes.filter(({ column }, index) => tubes[index + 1]?.column.glass.row !== column.glass.row);

/** The empty tubes that bear a padlock or some other sign, or are only a ghost of the others. */
export function findAdverts(raster: Raster, tubes: readonly Tube[]): Tube[] {
  const empties = tubes.filter(({ units }) => units.length === 0);
  const drawn = empties.map(({ column }) => drawnIn(raster, column.glass));
  const plainest = empties.length > 1 ? Math.min(...drawn) : 0;
  const boldest = Math.max(...empties.map(({ column }) => column.glass.boldness));
  const isOdd = (tube: Tube): boolean =>
    empties.includes(tube) &&
    (drawn[empties.indexOf(tube)] > 2 * plainest + 1 || tube.column.glass.boldness < 0.45 * boldest);
  const inRowAfter = (tube: Tube): Tube[] =>
    tubes.slice(tubes.indexOf(tube)).filter(({ column }) => column.glass.row === tube.column.glass.row);
  return empties.filter((tube) => inRowAfter(tube).every(isOdd));
}

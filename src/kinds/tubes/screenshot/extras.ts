// Leaves out what looks like a tube but is no part of the level: an advert's extra tube, or a shape in the background.
import type { Cell } from './cells';
import { ALIKE, type Gap } from './groups';
import { levelOf, type Level, type Tube } from './level';
import { indexAt, type Raster } from './raster';
import { chromaOf } from './shade';
import type { Glass } from './shelf';
import { best, mean, median, range, spaced } from './statistics';

/** An edge this sharp was drawn on purpose. */
const BOLD = 40;

const glassOf = ({ column }: Tube): Glass => column.glass;

/** How tall, in tube widths, the drawing is that this glass has down its middle and the others lack. */
function signIn(raster: Raster, glass: Glass, all: readonly Glass[]): number {
  const { width, top, bottom } = glass;
  const neighbours = all.filter((other) => other !== glass).slice(-8);
  const asides = spaced(-0.27 * width, 0.27 * width, Math.ceil(0.27 * width));
  const edgeIn = (each: Glass, aside: number, depth: number): number =>
    raster.across[indexAt(raster, each.middle + aside, each.bottom + depth)];
  const isOwnEdge = (aside: number, depth: number): boolean =>
    edgeIn(glass, aside, depth) > BOLD &&
    neighbours.filter((other) => edgeIn(other, aside, depth) > BOLD / 2).length < 2;
  return (
    range(top - bottom, 0).filter((depth) => asides.some((aside) => isOwnEdge(aside, depth))).length / width
  );
}

/** The tubes at the end of each row that pass a test. */
const trailing = (tubes: readonly Tube[], test: (tube: Tube) => boolean): Tube[] =>
  tubes.filter((tube, index) =>
    tubes.slice(index).every((after) => glassOf(after).row !== glassOf(tube).row || test(after)),
  );

/** Tubes with a padlock, a plus or the like on them. Dimmed glass may seem to hold a dull colour of its own. */
function findSigned(raster: Raster, tubes: readonly Tube[], gap: Gap): Tube[] {
  const isShared = (unit: Cell, tube: Tube): boolean =>
    tubes.some((other) => other !== tube && other.units.some((each) => gap(unit, each) < ALIKE));
  const holdsNoColour = (tube: Tube): boolean =>
    mean(tube.units.map((unit) => Number(isShared(unit, tube)))) < 0.4 &&
    (tube.units.length < 3 || median(tube.units.map(({ shade }) => chromaOf(shade))) < 25);
  const suspects = trailing(tubes, holdsNoColour);
  const glasses = tubes.map(glassOf);
  const signs = suspects.map((tube) => signIn(raster, glassOf(tube), glasses));
  // What every empty tube has is only gloss.
  const plainest = suspects.length > 1 ? Math.min(...signs) : 0;
  const signed = suspects.filter((_, index) => signs[index] > 0.22 + 2 * plainest && signs[index] < 1.5);
  return trailing(tubes, (tube) => signed.includes(tube));
}

/** Empty tubes that are much fainter than the other empty ones. */
function findGhosts(tubes: readonly Tube[]): Tube[] {
  const empties = tubes.filter(({ units }) => units.length === 0);
  const boldest = Math.max(...empties.map((tube) => glassOf(tube).boldness));
  return trailing(tubes, (tube) => empties.includes(tube) && glassOf(tube).boldness < 0.55 * boldest);
}

/** Empty tubes that crowd a filled one, or are level with none and do not have the last row to themselves. */
function findStrays(tubes: readonly Tube[]): Tube[] {
  const filled = tubes.filter(({ units }) => units.length > 0).map(glassOf);
  const lowest = Math.max(...filled.map(({ bottom }) => bottom));
  const besideOf = (glass: Glass): Glass[] =>
    filled.filter((other) => other !== glass && Math.abs(other.bottom - glass.bottom) < 0.5 * glass.width);
  const roomBeside = (glass: Glass): number =>
    Math.min(...besideOf(glass).map(({ left }) => Math.abs(left - glass.left)));
  const step = Math.min(...filled.map(roomBeside));
  const isStray = (glass: Glass): boolean =>
    besideOf(glass).length === 0
      ? glass.top < lowest
      : step < 2 * glass.width && roomBeside(glass) < 0.8 * step;
  return tubes.filter((tube) => tube.units.length === 0 && isStray(glassOf(tube)));
}

export function levelWithoutExtras(
  raster: Raster,
  all: readonly Tube[],
  room: number,
  gap: Gap,
): Level | undefined {
  const strays = findStrays(all);
  const tubes = all.filter((tube) => !strays.includes(tube));
  const signed = findSigned(raster, tubes, gap);
  // A sign is strong evidence, and faintness is weak.
  const choices = [
    { extras: [], cost: signed.length > 0 ? 0.03 : 0 },
    ...[
      { extras: signed, cost: 0 },
      { extras: findGhosts(tubes), cost: 0.01 },
    ].filter(({ extras }) => extras.length > 0),
  ];
  const levels = choices.flatMap(({ extras, cost }: { extras: readonly Tube[]; cost: number }) => {
    const level = levelOf(
      tubes.filter((tube) => !extras.includes(tube)),
      room,
      gap,
    );
    return level
      ? {
          ...level,
          penalty: level.penalty + cost,
          hasExtras: strays.length + signed.length + extras.length > 0,
        }
      : [];
  });
  return levels.length > 0 ? best(levels, ({ penalty }) => -penalty) : undefined;
}

// Chooses among the findings, and says whether to trust the choice.
import { MOST_COLOURS } from '../rules';
import type { Cell } from './cells';
import type { Pixels } from './reading';
import { findings, scalesFor, SOUND, type Finding } from './search';
import { chromaOf } from './shade';
import { best, sum } from './statistics';

export interface Verdict extends Finding {
  readonly isSure: boolean;
}

/** A picture whose best reading costs more than this holds no level. */
const HOPELESS = 0.85;

/** The same text for the same level, wherever its tubes were seen. */
function shapeOf({ level, spacing }: Finding): string {
  const { tubes, colours, size } = level;
  const colourOf = (cell: Cell): number => colours.findIndex((group) => group.includes(cell));
  const order = [...new Set(tubes.flatMap(({ units }) => units.map(colourOf)))];
  const contents = tubes.map(({ units, column }) => [
    column.extra,
    units.map((cell) => (colourOf(cell) < 0 ? -1 : order.indexOf(colourOf(cell)))),
  ]);
  return JSON.stringify([spacing.isBalls, size, contents]);
}

const unitsIn = ({ level }: Finding): number => level.tubes.flatMap(({ units }) => units).length;

/** A reading that does not add up must look like a level in other ways. */
function isPlausible({ width, height }: Pixels, finding: Finding): boolean {
  const { level, cost, scale } = finding;
  const { tubes, colours, doubts } = level;
  const clear = colours.filter((group) => !group.every((cell) => doubts.includes(cell)));
  const vivid = clear.filter(([{ shade }]) => chromaOf(shade) > 15);
  const areas = tubes.map(({ column: { glass } }) => glass.width * (glass.bottom - glass.top) * scale ** 2);
  const share = sum(areas) / (width * height);
  const filled = tubes.filter(({ units }) => units.length > 0);
  if (vivid.length < 2 || colours.length > MOST_COLOURS || filled.length < tubes.length / 2) return false;
  return cost < SOUND
    ? unitsIn(finding) >= 6 && share > 0.007
    : cost < HOPELESS && unitsIn(finding) >= 12 && share > 0.04;
}

/** Looks until two outlines give the same sound level. */
function gather(pixels: Pixels): Finding[] {
  const seen: Finding[] = [];
  for (const scale of scalesFor(pixels)) {
    for (const finding of findings(pixels, scale)) {
      if (!isPlausible(pixels, finding)) continue;
      const isConfirmed = finding.cost < SOUND && seen.some((other) => shapeOf(other) === shapeOf(finding));
      seen.push(finding);
      if (isConfirmed) return seen;
    }
  }
  return seen;
}

export function judge(pixels: Pixels): Verdict | undefined {
  const seen = gather(pixels);
  if (seen.length === 0) return undefined;
  const votesFor = (finding: Finding): number =>
    seen.filter((other) => shapeOf(other) === shapeOf(finding)).length;
  const chosen = best(
    seen,
    (finding) =>
      0.03 * votesFor(finding) +
      (finding.cost < SOUND ? 0.002 * unitsIn(finding) : 0) -
      finding.cost -
      0.002 * seen.indexOf(finding),
  );
  const { level } = chosen;
  const hasRival = seen.some(
    (other) =>
      (other.cost < SOUND || other.spacing.isBalls !== chosen.spacing.isBalls) &&
      shapeOf(other) !== shapeOf(chosen),
  );
  const isSure =
    seen.some((other) => other.isClear && shapeOf(other) === shapeOf(chosen)) &&
    votesFor(chosen) > 1 &&
    !hasRival &&
    level.fault < 0.05 &&
    level.doubts.length === 0 &&
    level.colours.every(({ length }) => length <= level.size);
  return { ...chosen, isSure };
}

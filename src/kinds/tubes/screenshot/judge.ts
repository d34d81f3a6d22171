// Chooses among the findings, and says whether to trust the choice.
import { MOST_COLOURS } from '../rules';
import type { Cell } from './cells';
import { SOUND, type Finding } from './finding';
import { spareIn, type Level } from './level';
import type { Pixels } from './reading';
import { findings, scalesFor } from './search';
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

/** With any other number of spare tubes, an empty one may have been missed, or an advert's counted. */
const hasUsualSpare = (level: Level): boolean =>
  spareIn(level) === 2 || (spareIn(level) === 1 && level.tubes.length <= 5);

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

/** The findings that give the same level as this one, which is among them. */
const alliesOf = (finding: Finding, seen: readonly Finding[]): Finding[] =>
  seen.filter((other) => shapeOf(other) === shapeOf(finding));

/** Two outlines gave this level, and one of them left nothing in doubt about the tubes. */
function isConfirmed(finding: Finding, seen: readonly Finding[]): boolean {
  const allies = alliesOf(finding, seen);
  return allies.length > 1 && allies.some(({ isClear }) => isClear) && hasUsualSpare(finding.level);
}

/** Looks until a level that adds up is confirmed, or has been seen three times. */
function gather(pixels: Pixels): Finding[] {
  const seen: Finding[] = [];
  const fewest = (): number =>
    0.7 * Math.max(0, ...seen.filter(({ cost }) => cost < SOUND).map(({ level }) => level.tubes.length));
  const scales = scalesFor(pixels);
  for (const scale of scales) {
    // A finer scale takes four times as long, so it is the last resort.
    if (scale < scales[0] && seen.some(({ cost }) => cost < SOUND)) break;
    for (const finding of findings(pixels, scale, fewest)) {
      if (!isPlausible(pixels, finding)) continue;
      seen.push(finding);
      if (finding.cost < SOUND && (isConfirmed(finding, seen) || alliesOf(finding, seen).length > 2))
        return seen;
    }
  }
  return seen;
}

/** Among levels that add up, one that explains more of the picture is likelier. */
const meritOf = (finding: Finding, seen: readonly Finding[]): number =>
  0.02 * Math.log2(alliesOf(finding, seen).length) +
  (hasUsualSpare(finding.level) ? 0.02 : 0) +
  (finding.cost < SOUND ? 0.08 * Math.log(unitsIn(finding) / 5) : 0) -
  finding.cost -
  0.002 * seen.indexOf(finding);

/** Another level that may be the true one. Seeing only some of the tubes does not count. */
function isRival(other: Finding, chosen: Finding): boolean {
  if (shapeOf(other) === shapeOf(chosen)) return false;
  if (other.spacing.isBalls !== chosen.spacing.isBalls) return other.cost < 3 * SOUND;
  return (
    other.cost < SOUND &&
    (other.level.tubes.length >= chosen.level.tubes.length || hasUsualSpare(other.level))
  );
}

export function judge(pixels: Pixels): Verdict | undefined {
  const seen = gather(pixels);
  if (seen.length === 0) return undefined;
  const chosen = best(seen, (finding) => meritOf(finding, seen));
  const { level } = chosen;
  const isSure =
    isConfirmed(chosen, seen) &&
    !seen.some((other) => isRival(other, chosen)) &&
    level.penalty < 0.05 &&
    level.doubts.length === 0 &&
    // Hidden units fit almost any count, so in the middle of a game a wrong spacing can add up too.
    (level.hidden.length === 0 || level.tubes.every(({ units }) => units.length % level.size === 0)) &&
    // Two colours that were taken for one would fill two tubes.
    level.colours.every(({ length }) => length <= level.size);
  return { ...chosen, isSure };
}

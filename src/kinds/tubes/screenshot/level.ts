// Makes a level of the cells, and weighs how well it keeps the rules of the game.
import { LARGEST_SIZE, MOST_TUBES } from '../rules';
import { patternGap, type Cell, type Column } from './cells';
import {
  FARTHEST,
  gapBetween,
  groupByCount,
  groupByEye,
  join,
  unclearUnits,
  type Gap,
  type Group,
} from './groups';
import { chromaOf } from './shade';
import { best, mean, median, range, sum } from './statistics';

export interface Tube {
  readonly column: Column;
  readonly units: readonly Cell[];
}

export interface Level {
  readonly tubes: readonly Tube[];
  /** What a tube of the usual height holds. */
  readonly size: number;
  readonly colours: readonly Group[];
  readonly hidden: Group;
  readonly doubts: readonly Cell[];
  /** 0 where every colour fills whole tubes, and about 1 where none does. */
  readonly penalty: number;
  /** Something like a tube was left out, or perhaps should have been. */
  readonly hasExtras?: boolean;
}

const isMarked = (group: Group): boolean => median(group.map(({ marked }) => marked)) > 0.08;

/** Hidden units look alike, are never on top, and are dull or bear a mark that the colours lack. */
function findHidden(groups: readonly Group[], tubes: readonly Tube[], gap: Gap): Group[] {
  const tops = new Set(tubes.map(({ units }) => units.at(-1)));
  const buried = groups.filter((group) => !group.some((cell) => tops.has(cell)));
  const hasSymbols = groups.filter((group) => !buried.includes(group) && isMarked(group)).length > 1;
  const suspects = buried.filter(
    (group) => chromaOf(group[0].shade) < 20 || (isMarked(group) && !hasSymbols),
  );
  if (suspects.length === 0) return [];
  const main = best(suspects, (group) => group.length + (isMarked(group) && !hasSymbols ? 100 : 0));
  return buried.filter(
    (group) =>
      group === main ||
      (isMarked(group) === isMarked(main) &&
        gapBetween(group, main, gap) < (isMarked(main) && !hasSymbols ? FARTHEST : 12)),
  );
}

function plainLevel(tubes: readonly Tube[], groups: readonly Group[], size: number, gap: Gap): Level {
  const sizes = tubes.map(({ column }) => size + column.extra);
  const colours = groupByCount(groups, sizes, gap);
  const free = sizes.filter((each) => each > 1);
  const odd = colours.filter(({ length }) => {
    if (!free.includes(length)) return length % size !== 0;
    free.splice(free.indexOf(length), 1);
    return false;
  });
  // A colour may fill several tubes, but it is rare enough to count against a reading, and so is a forced join.
  const several = colours.filter(({ length }) => length > Math.max(...sizes));
  const forced = Math.abs(colours.length - groups.length);
  const penalty = (odd.flat().length + 0.05 * several.flat().length + 0.03 * forced) / groups.flat().length;
  // A finished tube of a dull colour may be an empty one of cloudy glass.
  const cloudy = colours.filter(
    (group) =>
      chromaOf(group[0].shade) < 20 && tubes.some(({ units }) => group.every((cell) => units.includes(cell))),
  );
  const doubts = new Set([...unclearUnits(colours, gap), ...odd.flat(), ...cloudy.flat()]);
  return { tubes, size, colours, hidden: [], doubts: [...doubts], penalty };
}

/** On the right spacing, the mark is in the same place in every hidden unit. The bottom one may be of another height. */
function driftOf(hidden: Group): number {
  const bySlot = range(0, LARGEST_SIZE).flatMap((slot) => hidden.find((cell) => cell.slot === slot) ?? []);
  const compared = bySlot.length > 2 ? bySlot.slice(1) : bySlot;
  return gapBetween(compared, compared, patternGap);
}

function hiddenLevel(
  tubes: readonly Tube[],
  groups: readonly Group[],
  hidden: Group,
  size: number,
  gap: Gap,
): Level {
  // The counts cannot settle near colours here, so any that are near are in doubt.
  const colours = join(groups, gap, (a, b, apart) => a + b <= size && apart < 9);
  const near = colours.filter((a) => colours.some((b) => a !== b && gapBetween(a, b, gap) < 16));
  const loose = colours.filter((group) => gapBetween(group, group, gap) > 3.5);
  const over = colours.filter(({ length }) => length > size);
  const count = groups.flat().length + hidden.length;
  const missing = sum(colours.map(({ length }) => (size - (length % size)) % size));
  // Hidden units are often as dark as the background, and may have been taken for air.
  const air = tubes.flatMap(({ column, units }) => column.cells.slice(units.length, size - 1));
  const isAirMarked = air.some(
    (cell) => cell.marked > 0.08 && hidden.some((other) => patternGap(cell, other) < 6),
  );
  const addsUp = count % size === 0 && missing <= hidden.length && !isAirMarked;
  const penalty =
    (addsUp ? 0 : 0.3) +
    (isMarked(hidden) ? 0.01 : 0.15) +
    Math.min(0.15, 0.004 * driftOf(hidden)) +
    (0.5 * over.flat().length) / count;
  return { tubes, size, colours, hidden, doubts: [...new Set([near, loose, over].flat(2))], penalty };
}

/** Whether the colours change only at every second or third line, as they do when the spacing is too fine. */
function isTooFine({ tubes, colours, size }: Level): boolean {
  const colourOf = (cell?: Cell): Group | undefined => colours.find((group) => cell && group.includes(cell));
  const changes = tubes.flatMap(({ units }) =>
    range(1, units.length).filter((slot) => colourOf(units[slot]) !== colourOf(units[slot - 1])),
  );
  return [2, 3].some(
    (factor) => size >= 3 * factor && mean(changes.map((slot) => Number(slot % factor === 0))) > 0.8,
  );
}

/** How many tubes will be empty at the end. Nearly every level has two. */
export const spareIn = ({ tubes, size }: Level): number =>
  sum(tubes.map(({ units, column }) => size + column.extra - units.length)) / size;

/** What speaks against a level, apart from its counts. */
function oddityOf(level: Level): number {
  const { tubes, size } = level;
  const sizes = new Set(tubes.map(({ column }) => size + column.extra));
  if (Math.min(...sizes) < 1 || Math.max(...sizes) > LARGEST_SIZE || tubes.length > MOST_TUBES)
    return Infinity;
  // A level with no room left has had air taken for a colour.
  const isFull = tubes.every(({ units, column }) => units.length >= size + column.extra);
  return (
    (isFull || isTooFine(level) ? 0.5 : 0) +
    (size > 2 ? 0 : 0.08) +
    0.015 * (sizes.size - 1) +
    0.02 * Math.min(3, Math.abs(spareIn(level) - 2))
  );
}

/** `room` is the most that a tube of the usual height could hold. */
export function levelOf(tubes: readonly Tube[], room: number, gap: Gap): Level | undefined {
  const groups = groupByEye(
    tubes.flatMap(({ units }) => units),
    gap,
  );
  const fullest = Math.max(2, ...tubes.map(({ units, column }) => units.length - column.extra));
  if (groups.length < 2 || fullest > room) return undefined;

  const levels = range(fullest, room).map((size) => plainLevel(tubes, groups, size, gap));
  const suspects = findHidden(groups, tubes, gap);
  const rest = groups.filter((group) => !suspects.includes(group));
  const hidden = suspects.flat();
  // A few dull units with no mark are likelier to be a colour that was misread.
  if (rest.length > 0 && (isMarked(hidden) || hidden.length >= fullest)) {
    // In the middle of a game no tube need be full, so the number of units may tell their size better.
    const size =
      range(fullest, room).find((each) => each * (tubes.length - 2) === groups.flat().length) ?? fullest;
    const level = hiddenLevel(tubes, rest, hidden, size, gap);
    // A tubeful of hidden units adds up as a colour would, so only its mark gives it away.
    const isOnlyMark = isMarked(hidden) && mean(rest.map((group) => Number(isMarked(group)))) < 0.2;
    if (hidden.length > fullest && isOnlyMark && level.penalty < 0.2) levels.length = 0;
    if (hidden.length !== fullest) levels.push(level);
    else if (isOnlyMark)
      levels.push({
        ...level,
        doubts: hidden,
        penalty: level.penalty - (chromaOf(hidden[0].shade) < 20 ? 0.03 : 0),
      });
    else levels.push({ ...level, penalty: level.penalty + 0.05 });
  }
  const level = best(levels, ({ penalty }) => -penalty);
  return { ...level, penalty: level.penalty + oddityOf(level) };
}

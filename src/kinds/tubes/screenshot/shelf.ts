// Puts the matches of an outline in rows, and leaves out those that are only the background's pattern.
import { findMatches, wallShare, type Match } from './matches';
import type { Outline } from './outline';
import type { Raster } from './raster';
import { median, strongest } from './statistics';
import { overlap } from './walls';

export interface Glass extends Match {
  readonly middle: number;
  readonly row: number;
}

export interface Shelf {
  readonly outline: Outline;
  /** In reading order. */
  readonly glasses: readonly Glass[];
  /** From a tube's middle to the background beside it. */
  readonly reach: number;
  /** A tube may have been left out, or something else taken for one. */
  readonly hasStray: boolean;
}

const lengthOf = ({ top, bottom }: Match): number => bottom - top;

const areLevel = (a: Match, b: Match): boolean => Math.abs(a.bottom - b.bottom) < 0.15 * a.width;

function rowsOf(matches: readonly Match[], { height, width }: Outline): Match[][] {
  const rows: Match[][] = [];
  for (const match of matches.toSorted((a, b) => a.bottom - b.bottom)) {
    const row = rows.at(-1);
    const isBeside = row?.every(({ left }) => Math.abs(left - match.left) > 0.5 * width);
    if (row && isBeside && match.bottom - row[0].bottom < 0.7 * height) row.push(match);
    else rows.push([match]);
  }
  return rows.map((row) => {
    const bottom = median(row.map((match) => match.bottom));
    return row
      .map((match) => (areLevel(match, { ...match, bottom }) ? { ...match, bottom } : match))
      .toSorted((a, b) => a.left - b.left);
  });
}

/** From one tube to the next, and infinite for a tube alone. */
const stepOf = (row: readonly Match[]): number =>
  Math.min(...row.slice(1).map(({ left }, index) => left - row[index].left));

const isEven = (row: readonly Match[]): boolean =>
  row.slice(1).every(({ left }, index) => left - row[index].left < 1.2 * stepOf(row));

/** A tube that was missed, or cut off by the picture's edge, shows some wall in the next place along. */
function findMissed(
  raster: Raster,
  row: readonly Match[],
  step: number,
  { width, height }: Outline,
): Match[] {
  const beside = row.flatMap((match) => [-step, step].map((by) => ({ ...match, left: match.left + by })));
  const missed = beside.filter(({ left, bottom }) => {
    if (
      left + width < 0 ||
      left > raster.width ||
      row.some((match) => Math.abs(match.left - left) < 0.9 * width)
    )
      return false;
    const walls = [left, left + width].filter((wall) => wall > 1 && wall < raster.width - 2);
    const isWall = (wall: number, length: number): boolean =>
      wallShare(raster, wall, bottom - length, bottom) > 0.65 &&
      // A line of the background goes on below the row.
      wallShare(raster, wall, bottom + 0.4 * width, bottom + width) < 0.65;
    const lengths = walls.length === 2 ? [0.5 * width, height] : [height];
    return walls.length > 0 && lengths.some((length) => walls.every((wall) => isWall(wall, length)));
  });
  return strongest(missed, overlap);
}

/** The tubes as they were seen. Where that leaves doubt, also with the gaps filled and the rows made level. */
export function findShelves(raster: Raster, outline: Outline): Shelf[] {
  const { width, height } = outline;
  const matches = findMatches(raster, outline);
  const whole = matches.filter((match) => lengthOf(match) > 0.7 * height && lengthOf(match) < 2 * height);
  const leading = whole.slice(0, 5);
  const usual = median(leading.map(lengthOf));
  const isBold = (match: Match): boolean =>
    match.boldness > 0.4 * median(leading.map(({ boldness }) => boldness));
  const isUsual = (match: Match): boolean => Math.abs(lengthOf(match) - usual) < 0.17 * usual;

  // A tube has two of three things: it is as bold as the others, as tall, and stands in a row with them.
  const anchors = whole.filter((match) => isBold(match) && isUsual(match));
  const standsInRow = (match: Match): boolean =>
    anchors.some((other) => other !== match && areLevel(match, other));
  // Empty tubes of faint glass may have a row to themselves.
  const isFaintRow = (match: Match): boolean =>
    isUsual(match) &&
    match.isClosed &&
    whole.some((other) => other !== match && isUsual(other) && areLevel(match, other));
  const kept = matches.filter(
    (match) =>
      anchors.includes(match) ||
      (standsInRow(match) && (isBold(match) || (isUsual(match) && match.isClosed))) ||
      (isBold(match) &&
        whole.includes(match) &&
        whole.some((other) => other !== match && isBold(other) && areLevel(match, other))) ||
      isFaintRow(match),
  );

  const rows = rowsOf(kept, outline);
  const step = Math.min(...rows.map(stepOf));
  const missed = rows.map((row) => findMissed(raster, row, row.length > 1 ? stepOf(row) : step, outline));
  const hasStray =
    !rows.every(isEven) ||
    // What is so much narrower than its place may be only a stripe down each tube.
    step > 3.2 * width ||
    matches.some(
      (match) => !kept.includes(match) && match.isClosed && (whole.includes(match) || standsInRow(match)),
    ) ||
    missed.flat().length > 0;
  const shelfOf = (inRows: readonly (readonly Match[])[]): Shelf => ({
    outline,
    glasses: inRows.flatMap((inRow, row) =>
      inRow.map((match) => ({ ...match, row, middle: match.left + width / 2 })),
    ),
    reach: Math.min(step / 2, 0.85 * width),
    hasStray,
  });
  if (missed.flat().length === 0 && rows.every((row) => row.every(({ bottom }) => bottom === row[0].bottom)))
    return [shelfOf(rows)];
  const mended = rows.map((row, index) => {
    const bottom = median(row.map((match) => match.bottom));
    return [...row, ...missed[index]]
      .map((match) => ({ ...match, bottom }))
      .toSorted((a, b) => a.left - b.left);
  });
  return [shelfOf(rows), { ...shelfOf(mended), hasStray: true }];
}

// How many tubes stand in each row, from the top.

const LONGEST_ROW = 7;
/** Any longer, and a finger could not pick a tube on a phone. */
const LONGEST_CHOSEN_ROW = 10;
const MOST_ROWS = 4;

/** The longer rows come first. */
export const evenRows = (tubes: number, rows = Math.ceil(tubes / LONGEST_ROW)): number[] =>
  Array.from({ length: rows }, (_, row) => Math.floor((tubes + rows - 1 - row) / rows));

/** The given rows, if they are a way to stand this many tubes. */
export const rowsFor = (tubes: number, rows?: readonly number[]): readonly number[] | undefined =>
  rows?.every((length) => Number.isInteger(length) && length > 0) &&
  rows.length <= MOST_ROWS + 2 &&
  rows.reduce((sum, length) => sum + length, 0) === tubes
    ? rows
    : undefined;

/** The ways in which games stand their tubes: in even rows either way up, or in full rows and then the rest. */
export function usualRows(tubes: number): number[][] {
  const ways = Array.from({ length: Math.min(MOST_ROWS, tubes) }, (_, index) => {
    const even = evenRows(tubes, index + 1);
    const full = [even[0], even[0] + 1].map((length) => [
      ...Array<number>(index).fill(length),
      tubes - index * length,
    ]);
    return [even, even.toReversed(), ...full];
  })
    .flat()
    .filter((rows) => rowsFor(tubes, rows) && Math.max(...rows) <= LONGEST_CHOSEN_ROW);
  return [...new Map(ways.map((rows) => [rows.join(), rows])).values()];
}

/** The places of the tubes in each row. */
export function placesByRow(rows: readonly number[]): number[][] {
  let place = 0;
  return rows.map((length) => Array.from({ length }, () => place++));
}

// Sorts units into colours: first by what is plain to see, then by the rule that a colour fills whole tubes.
import { patternGap, type Cell } from './cells';
import { best } from './statistics';

export type Group = readonly Cell[];
export type Gap = (a: Cell, b: Cell) => number;

/** Units nearer than this are taken for one colour, until their count says otherwise. */
export const ALIKE = 6;
/** Light and shade never move a colour farther than this. */
export const FARTHEST = 24;

/** Each pair is compared many times over. */
export function remembered(measure: Gap): Gap {
  const gaps = new Map<Cell, Map<Cell, number>>();
  return (a, b) => {
    const known = gaps.get(a)?.get(b) ?? gaps.get(b)?.get(a);
    if (known !== undefined) return known;
    const gap = measure(a, b);
    gaps.set(a, (gaps.get(a) ?? new Map<Cell, number>()).set(b, gap));
    return gap;
  };
}

/** The mean over all pairs of different cells, so a group can be compared with itself. */
export function gapBetween(a: Group, b: Group, gap: Gap): number {
  let total = 0;
  let pairs = 0;
  for (const cell of a) {
    for (const other of b) {
      if (other === cell) continue;
      total += gap(cell, other);
      pairs++;
    }
  }
  return total / (pairs || 1);
}

/** Average linkage: joins the nearest two groups that may be joined, again and again. */
export function join(
  start: readonly Group[],
  gap: Gap,
  mayJoin: (a: number, b: number, apart: number) => boolean,
): Group[] {
  const groups = [...start];
  const gaps = groups.map((a, row) =>
    groups.map((b, column) => (row === column ? 0 : gapBetween(a, b, gap))),
  );
  for (;;) {
    let nearest: { a: number; b: number; apart: number } | undefined;
    for (let a = 0; a < groups.length; a++) {
      for (let b = 0; b < a && groups[a].length > 0; b++) {
        const apart = gaps[a][b];
        if (groups[b].length === 0 || apart >= (nearest?.apart ?? Infinity)) continue;
        if (mayJoin(groups[a].length, groups[b].length, apart)) nearest = { a, b, apart };
      }
    }
    if (!nearest) return groups.filter(({ length }) => length > 0);
    const { a, b } = nearest;
    const share = groups[a].length / (groups[a].length + groups[b].length);
    for (const other of groups.keys())
      gaps[a][other] = gaps[other][a] = share * gaps[a][other] + (1 - share) * gaps[b][other];
    groups[a] = [...groups[a], ...groups[b]];
    groups[b] = [];
  }
}

export function groupByEye(cells: readonly Cell[], gap: Gap): Group[] {
  // Most units have twins, and joining those at once spares the linkage most of its work.
  const twins: Cell[][] = [];
  for (const cell of cells) {
    const group = twins.find(([first]) => gap(first, cell) < ALIKE / 4);
    if (group) group.push(cell);
    else twins.push([cell]);
  }
  return join(twins, gap, (_a, _b, apart) => apart < ALIKE);
}

/** Takes a tubeful out of a larger group, where its shade or its symbol sets it apart. */
function split(group: Group, size: number, gap: Gap): Group[] {
  if (group.length <= size || group.length > 3 * size) return [group];
  const cuts = [gap, remembered(patternGap)].flatMap((measure) =>
    group.map((seed) => {
      const sorted = group.toSorted((a, b) => measure(seed, a) - measure(seed, b));
      const near = sorted.slice(0, size);
      const far = sorted.slice(size);
      const within = Math.max(
        gapBetween(near, near, measure),
        far.length > size ? 0 : gapBetween(far, far, measure),
      );
      return { near, far, clarity: gapBetween(near, far, measure) / (within + 0.7) };
    }),
  );
  const { near, far, clarity } = best(cuts, (cut) => cut.clarity);
  return clarity > 1.2 ? [near, ...split(far, size, gap)] : [group];
}

/** Splits what is too large for a tube, and joins what is too small. */
export function groupByCount(groups: readonly Group[], sizes: readonly number[], gap: Gap): Group[] {
  const largest = Math.max(...sizes);
  return join(
    groups.flatMap((group) => split(group, largest, gap)),
    gap,
    (a, b, apart) =>
      a + b <= largest &&
      apart < ((a > 1 && sizes.includes(a)) || (b > 1 && sizes.includes(b)) ? FARTHEST / 2 : FARTHEST),
  );
}

/** Units that are not much nearer to their own colour than to another. */
export const unclearUnits = (groups: readonly Group[], gap: Gap): Cell[] =>
  groups.flatMap((group) =>
    group.filter((cell) => {
      const own = gapBetween([cell], group, gap);
      return groups.some(
        (other) => other !== group && gapBetween([cell], other, gap) < Math.max(2 * own + 1, ALIKE),
      );
    }),
  );

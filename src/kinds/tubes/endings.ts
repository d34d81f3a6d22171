// Where a colour can end up. At the goal it fills whole tubes, whose sizes add up to its count.

export interface Ending {
  /** The most tubes that the colour can fill. It is 0 where no tubes add up to its count. */
  readonly mostTubes: number;
  /** A bit for each size of tube that it can end in. */
  readonly sizes: number;
  /**
   * How many of its units have no room outside the tubes that hold it exactly. It is 0 where that is not certain:
   * where some tube is larger, or where the smaller ones could take it all.
   */
  readonly overflow: number;
}

/** The most tubes whose sizes add up to an amount, or else minus infinity. */
function mostTubesFor(amount: number, sizes: readonly number[]): number {
  const most = Array<number>(amount + 1).fill(-Infinity);
  most[0] = 0;
  for (const size of sizes)
    for (let sum = amount; sum >= size; sum--) most[sum] = Math.max(most[sum], most[sum - size] + 1);
  return most[amount];
}

export const fillsWholeTubes = (count: number, sizes: readonly number[]): boolean =>
  mostTubesFor(count, sizes) >= 0;

function endingOf(count: number, sizes: readonly number[]): Ending {
  let usable = 0;
  for (const size of new Set(sizes))
    if (size <= count && fillsWholeTubes(count - size, sizes.toSpliced(sizes.indexOf(size), 1)))
      usable |= 1 << size;
  const smallerRoom = sizes.reduce((room, size) => (size < count ? room + size : room), 0);
  return {
    mostTubes: Math.max(0, mostTubesFor(count, sizes)),
    sizes: usable,
    overflow: Math.max(...sizes) === count ? Math.max(0, count - smallerRoom) : 0,
  };
}

/** By colour. */
export function endingsOf(counts: readonly number[], sizes: readonly number[]): Ending[] {
  const byCount: Ending[] = [];
  return counts.map((count) => (byCount[count] ??= endingOf(count, sizes)));
}

export const canEndIn = ({ sizes }: Ending, size: number): boolean => (sizes & (1 << size)) !== 0;

/** The size that most tubes have. */
export function usualSize(sizes: readonly number[]): number {
  const votesFor = (size: number): number => sizes.filter((each) => each === size).length;
  return sizes.reduce((usual, size) => (votesFor(size) > votesFor(usual) ? size : usual));
}

/** The count nearest to this one that a colour is likely to have. A tube for one unit is an extra, and is left out. */
export function nearestWhole(count: number, sizes: readonly number[]): number {
  const meant = sizes.some((size) => size > 1) ? sizes.filter((size) => size > 1) : sizes;
  for (let gap = 0; ; gap++)
    for (const whole of [count - gap, count + gap])
      if (whole > 0 && fillsWholeTubes(whole, meant)) return whole;
}

/** Sizes that add up to a count, the largest first. */
export function sizesFor(count: number, sizes: readonly number[]): number[] {
  const [largest, ...rest] = sizes.toSorted((a, b) => b - a);
  if (count === 0) return [];
  return largest <= count && fillsWholeTubes(count - largest, rest)
    ? [largest, ...sizesFor(count - largest, rest)]
    : sizesFor(count, rest);
}

/** Positions counted by their distance from the start, in few enough bars to draw. */
export interface Census {
  /** How many distances share a bar. */
  readonly span: bigint;
  readonly counts: readonly bigint[];
  /** False where the search reached its limit, and farther positions went uncounted. */
  readonly isComplete: boolean;
}

const MOST_BARS = 64n;

/** `within(d)` is the number of positions at most `d` moves from the start. */
export function takeCensus(
  farthest: bigint,
  within: (distance: bigint) => bigint,
  isComplete = true,
): Census {
  const span = farthest / MOST_BARS + 1n;
  const counts: bigint[] = [];
  for (let nearest = 0n, counted = 0n; nearest <= farthest; nearest += span) {
    const total = within(nearest + span - 1n);
    if (total > counted) counts.push(total - counted);
    counted = total;
  }
  return { span, counts, isComplete };
}

/** `totals[d]` is the number of positions at most `d` moves from the start. */
export function censusOfTotals(totals: readonly number[], isComplete = true): Census {
  const farthest = totals.length - 1;
  return takeCensus(
    BigInt(farthest),
    (distance) => BigInt(totals[Math.min(Number(distance), farthest)]),
    isComplete,
  );
}

import { takeCensus, type Census } from '../../../core/census';
import type { Position } from '../../../core/puzzle';
import { gather, sparePeg } from '../recursion';

/**
 * Of the positions of `discs` discs, how many are more than `a` moves from one tower and more than `b` from another.
 * The largest disc adds 2^(discs − 1) moves to the distance from each tower that it is not in.
 */
function fartherThan(discs: number, a: bigint, b: bigint, known: Map<string, bigint>): bigint {
  const farthest = (1n << BigInt(discs)) - 1n;
  if (a >= farthest || b >= farthest) return 0n;
  if (a < 0n && b < 0n) return 3n ** BigInt(discs);
  const key = `${discs} ${a < 0n ? '' : a} ${b < 0n ? '' : b}`;
  const half = (farthest + 1n) / 2n;
  const count =
    known.get(key) ??
    fartherThan(discs - 1, a, b - half, known) +
      fartherThan(discs - 1, a - half, b, known) +
      fartherThan(discs - 1, a - half, b - half, known);
  known.set(key, count);
  return count;
}

/** Counts by arithmetic, as 64 discs have far too many positions to visit. */
export function threePegCensus(start: Position): Census {
  // Every other position differs first in some disc, which gets to its peg straight or round by the spare one.
  const regions = start.flatMap((from, smaller) =>
    [(from + 1) % 3, (from + 2) % 3].map((to) => ({
      smaller,
      straight: gather(start, smaller, sparePeg(from, to)).length + 1n,
      round: gather(start, smaller, to).length + (1n << BigInt(smaller)) + 1n,
    })),
  );
  const known = new Map<string, bigint>();
  const within = (distance: bigint): bigint =>
    regions.reduce(
      (left, { smaller, straight, round }) =>
        left - fartherThan(smaller, distance - straight, distance - round, known),
      3n ** BigInt(start.length),
    );
  return takeCensus((1n << BigInt(start.length)) - 1n, within);
}

import { lengthOf, type Answer } from './solution';

export type Stars = 1 | 2 | 3;

export function starsFor(moves: bigint, par: bigint): Stars {
  const quarter = (par + 3n) / 4n;
  if (moves <= par) return 3;
  return moves <= par + (quarter > 2n ? quarter : 2n) ? 2 : 1;
}

/** A right claim that a puzzle is impossible is kept as a win in no moves. */
export const RIGHT_CLAIM = 0n;

/** The result that cannot be bettered: par, or a right claim where there is no solution. */
export const parOf = (answer: Answer | undefined): bigint | undefined =>
  answer?.status === 'impossible' ? RIGHT_CLAIM : lengthOf(answer);

/** Only an edited save beats par, or solves what has no solution. */
export const isTooGood = (moves: bigint, par: bigint | undefined): boolean =>
  par === undefined ? moves !== RIGHT_CLAIM : moves < par;

/** A player's best on one puzzle. The unaided best is kept apart, so a helped win never costs the mark. */
export interface Best {
  readonly moves: bigint;
  readonly unaidedMoves?: bigint;
  /** The quickest unaided win against a clock. */
  readonly fastestMs?: number;
}

const least = <T extends bigint | number>(a: T, b: T = a): T => (b < a ? b : a);

export const betterOf = (a: Best, b?: Best): Best => ({
  moves: least(a.moves, b?.moves),
  unaidedMoves: a.unaidedMoves === undefined ? b?.unaidedMoves : least(a.unaidedMoves, b?.unaidedMoves),
  fastestMs: a.fastestMs === undefined ? b?.fastestMs : least(a.fastestMs, b?.fastestMs),
});

export interface Win {
  readonly moves: bigint;
  readonly isUnaided: boolean;
}

/** The one win to show for a best: the unaided one where it has as many stars. None may be better than par. */
export function winOf({ moves, unaidedMoves }: Best, par: bigint): Win | undefined {
  if (moves < par) return undefined;
  return unaidedMoves !== undefined && starsFor(unaidedMoves, par) === starsFor(moves, par)
    ? { moves: unaidedMoves, isUnaided: true }
    : { moves, isUnaided: false };
}

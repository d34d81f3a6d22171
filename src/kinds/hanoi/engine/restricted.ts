// Breadth-first search on three pegs where only some moves are allowed, and a move may have no reverse.
import type { Solver } from '../../../core/engine';
import { placeOf, type Position } from '../../../core/puzzle';
import { CHECKPOINT_GAP } from '../../../core/solution';
import type { HanoiPuzzle } from '../rules';
import { codeOf, lowBitsOf, MOVE_BY_CODE, pack, topOf, unpack } from './packing';

const ORIGIN = 255;

interface Spread {
  /** By key, the code of the move that first reached the position. */
  readonly arrivals: Uint8Array;
  /** For each distance, how many positions lie within it. */
  readonly totals: number[];
}

/** Visits every position, of which twelve discs have 531,441. */
function spread(origin: Position, codes: readonly number[]): Spread {
  const lowBits = lowBitsOf(origin);
  const arrivals = new Uint8Array(4 ** origin.length);
  const queue = new Int32Array(3 ** origin.length);
  const totals = [1];
  queue[0] = pack(origin);
  arrivals[queue[0]] = ORIGIN;
  for (let done = 0, found = 1; done < found; done++) {
    if (done === totals[totals.length - 1]) totals.push(found);
    const key = queue[done];
    for (const code of codes) {
      const from = code >> 2;
      const to = code & 3;
      const disc = topOf(key, from, lowBits);
      const next = key ^ (disc * (from ^ to));
      if (disc >= topOf(key, to, lowBits) || arrivals[next] !== 0) continue;
      arrivals[next] = code;
      queue[found++] = next;
    }
  }
  return { arrivals, totals };
}

export const sweepRestricted = ({ start, moves }: HanoiPuzzle): number[] =>
  spread(
    start,
    moves.map(([from, to]) => codeOf(placeOf(from), placeOf(to))),
  ).totals;

/** One spread from the goal, with every move turned round, shows the way from all positions. */
export function restrictedSolver({ goal, moves }: HanoiPuzzle): Solver {
  const { arrivals } = spread(
    goal,
    moves.map(([from, to]) => codeOf(placeOf(to), placeOf(from))),
  );
  const lowBits = lowBitsOf(goal);
  const scratch = new Uint8Array(3 ** goal.length);
  return (start) => {
    const checkpoints = [start];
    let length = 0;
    for (let key = pack(start); arrivals[key] !== ORIGIN;) {
      const from = arrivals[key] & 3;
      const to = arrivals[key] >> 2;
      key ^= topOf(key, from, lowBits) * (from ^ to);
      scratch[length++] = codeOf(from, to);
      if (length % CHECKPOINT_GAP === 0) checkpoints.push(unpack(key, goal.length));
    }
    return {
      status: 'solved',
      route: { moveByCode: MOVE_BY_CODE, codes: scratch.slice(0, length), checkpoints },
    };
  };
}

// Breadth-first search on four pegs. A position is packed into two bits for each disc, smallest disc lowest.
import type { OnProgress } from '../../core/engine';
import type { Position } from '../../core/puzzle';
import type { Route } from '../../core/solution';

const PEGS = 4;
const MOST_NEIGHBOURS = 6;
const NO_DISC = 2 ** 30;
const NOWHERE = -1;
/** Up to here, a wave over every position takes a few milliseconds. */
const MOST_DISCS_MAPPED = 8;

const pack = (position: Position): number =>
  position.reduce((key, peg, index) => key | (peg << (2 * index)), 0);

/** For each peg, the low bit of its top disc. */
const tops = new Int32Array(PEGS);
const neighbours = new Int32Array(MOST_NEIGHBOURS);

/** Fills `neighbours`, and says how many there are. Between two pegs only the smaller top disc can move. */
function findNeighbours(key: number, lowBits: number): number {
  for (let peg = 0; peg < PEGS; peg++) {
    const difference = key ^ (peg * lowBits);
    const onPeg = (~(difference | (difference >> 1)) & lowBits) | NO_DISC;
    tops[peg] = onPeg & -onPeg;
  }
  let count = 0;
  for (let peg = 0; peg < PEGS; peg++) {
    for (let other = peg + 1; other < PEGS; other++) {
      const disc = Math.min(tops[peg], tops[other]);
      if (disc !== NO_DISC) neighbours[count++] = key ^ (disc * (peg ^ other));
    }
  }
  return count;
}

/** Spreads from one position, marking each that it reaches with `sign * (distance + 1)`. */
class Wave {
  front: Int32Array;
  visited = 1;
  private distance = 0;
  private readonly lowBits: number;

  constructor(
    private readonly marks: Int8Array,
    origin: Position,
    private readonly sign: 1 | -1,
  ) {
    this.lowBits = pack(origin.map(() => 1));
    this.front = Int32Array.of(pack(origin));
    marks[this.front[0]] = sign;
  }

  /** Goes one move farther. Where it touches the other wave, gives its own position and the other's. */
  advance(): readonly [own: number, other: number] | undefined {
    const { marks, front, lowBits, sign } = this;
    const next = new Int32Array(front.length * MOST_NEIGHBOURS);
    const mark = sign * (++this.distance + 1);
    let length = 0;
    for (const key of front) {
      for (let index = findNeighbours(key, lowBits) - 1; index >= 0; index--) {
        const neighbour = neighbours[index];
        const seen = marks[neighbour];
        if (seen * sign < 0) return [key, neighbour];
        if (seen !== 0) continue;
        marks[neighbour] = mark;
        next[length++] = neighbour;
      }
    }
    this.front = next.subarray(0, length);
    this.visited += length;
    return undefined;
  }

  /** The keys from a marked position back to the origin. */
  traceBack(from: number): number[] {
    const keys = [from];
    for (const key of keys) {
      if (this.marks[key] === this.sign) break;
      const around = neighbours.subarray(0, findNeighbours(key, this.lowBits));
      keys.push(around.find((each) => this.marks[each] === this.marks[key] - this.sign) ?? NOWHERE);
    }
    return keys;
  }
}

function codeOfMove(before: number, after: number): number {
  const shift = (31 - Math.clz32(before ^ after)) & ~1;
  return ((before >> shift) & 3) * PEGS + ((after >> shift) & 3);
}

/** No route is long enough for a second checkpoint. */
const routeAlong = (keys: readonly number[], from: Position): Route => ({
  codes: Uint8Array.from(keys.slice(1), (key, index) => codeOfMove(keys[index], key)),
  checkpoints: [from],
});

/** Kept with a puzzle's goal, since a review asks the way to it from hundreds of positions. */
const wavesFromGoals = new WeakMap<Position, Wave>();

function followWaveBack(from: Position, goal: Position): Route {
  const wave = wavesFromGoals.get(goal) ?? new Wave(new Int8Array(PEGS ** goal.length), goal, 1);
  wavesFromGoals.set(goal, wave);
  while (wave.front.length > 0) wave.advance();
  return routeAlong(wave.traceBack(pack(from)), from);
}

/** Works because every move can be reversed. */
export function searchFromBothEnds(from: Position, goal: Position, onProgress?: OnProgress): Route {
  if (pack(from) === pack(goal)) return routeAlong([], from);
  const marks = new Int8Array(PEGS ** from.length);
  const [forward, backward] = [new Wave(marks, from, 1), new Wave(marks, goal, -1)];
  for (;;) {
    const wave = forward.front.length <= backward.front.length ? forward : backward;
    const touch = wave.advance();
    if (touch) {
      const [nearStart, nearGoal] = wave === forward ? touch : touch.toReversed();
      return routeAlong(
        [...forward.traceBack(nearStart).toReversed(), ...backward.traceBack(nearGoal)],
        from,
      );
    }
    onProgress?.(forward.visited + backward.visited);
  }
}

export const searchFourPegs = (from: Position, goal: Position, onProgress?: OnProgress): Route =>
  from.length <= MOST_DISCS_MAPPED ? followWaveBack(from, goal) : searchFromBothEnds(from, goal, onProgress);

/** For each distance, how many positions lie within it. */
export function sweepFourPegs(from: Position, onProgress?: OnProgress): number[] {
  const wave = new Wave(new Int8Array(PEGS ** from.length), from, 1);
  const totals = [];
  for (; wave.front.length > 0; wave.advance()) {
    totals.push(wave.visited);
    onProgress?.(wave.visited);
  }
  return totals;
}

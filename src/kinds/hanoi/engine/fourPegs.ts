// Breadth-first search on four pegs.
import type { OnProgress, Solver } from '../../../core/engine';
import type { Position } from '../../../core/puzzle';
import type { ListedRoute } from '../../../core/solution';
import { codeOf, lowBitsOf, MOVE_BY_CODE, NO_DISC, pack, topOf } from './packing';

const PEGS = 4;
const MOST_NEIGHBOURS = 6;
const NOWHERE = -1;
/** Up to here, a wave over every position takes a few milliseconds. */
const MOST_DISCS_MAPPED = 8;

/** For each peg, the low bit of its top disc. */
const tops = new Int32Array(PEGS);
const neighbours = new Int32Array(MOST_NEIGHBOURS);

/** Fills `neighbours`, and says how many there are. Between two pegs only the smaller top disc can move. */
function findNeighbours(key: number, lowBits: number): number {
  for (let peg = 0; peg < PEGS; peg++) tops[peg] = topOf(key, peg, lowBits);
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
  visited = 0;
  /** The positions reached, nearest first. Memory is only used as it fills. */
  private readonly queue: Int32Array;
  /** The front is the part of the queue between these. */
  private expanded = 0;
  private frontEnd = 0;
  private lowBits = 0;

  constructor(
    private readonly marks: Int8Array,
    private readonly sign: 1 | -1,
  ) {
    this.queue = new Int32Array(marks.length);
  }

  get front(): number {
    return this.frontEnd - this.expanded;
  }

  /** It stopped at the other wave, part of the way through its front. */
  get isUneven(): boolean {
    return this.visited > this.frontEnd;
  }

  begin(origin: Position): void {
    this.lowBits = lowBitsOf(origin);
    this.queue[0] = pack(origin);
    this.marks[this.queue[0]] = this.sign;
    this.expanded = 0;
    this.visited = this.frontEnd = 1;
  }

  erase(): void {
    for (let index = 0; index < this.visited; index++) this.marks[this.queue[index]] = 0;
  }

  /** Goes one move farther. Where it touches the other wave, it stops and gives its own position and the other's. */
  advance(): readonly [own: number, other: number] | undefined {
    const { marks, queue, frontEnd, lowBits, sign } = this;
    const mark = marks[queue[this.expanded]] + sign;
    let { expanded, visited } = this;
    for (; expanded < frontEnd; expanded++) {
      for (let index = findNeighbours(queue[expanded], lowBits) - 1; index >= 0; index--) {
        const neighbour = neighbours[index];
        const seen = marks[neighbour];
        if (seen * sign < 0) {
          this.visited = visited;
          return [queue[expanded], neighbour];
        }
        if (seen !== 0) continue;
        marks[neighbour] = mark;
        queue[visited++] = neighbour;
      }
    }
    this.expanded = expanded;
    this.visited = this.frontEnd = visited;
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
  return codeOf((before >> shift) & 3, (after >> shift) & 3);
}

/** No route is long enough for a second checkpoint. */
const routeAlong = (keys: readonly number[], from: Position): ListedRoute => ({
  moveByCode: MOVE_BY_CODE,
  codes: Uint8Array.from(keys.slice(1), (key, index) => codeOfMove(keys[index], key)),
  checkpoints: [from],
});

/**
 * Searches from both ends, which works because every move can be reversed. The wave from the goal is kept for the next
 * search, and widened by as much as the waves from starts have cost, so a review's searches grow ever shorter.
 */
export function fourPegSolver(goal: Position, mostDiscsMapped = MOST_DISCS_MAPPED): Solver {
  const marks = new Int8Array(PEGS ** goal.length);
  const forward = new Wave(marks, 1);
  const backward = new Wave(marks, -1);
  backward.begin(goal);
  let owed = 0;

  function keysToGoal(from: Position, onProgress?: OnProgress): number[] {
    if (backward.isUneven) backward.advance();
    if (goal.length <= mostDiscsMapped) while (marks[pack(from)] === 0) backward.advance();
    if (marks[pack(from)] !== 0) return backward.traceBack(pack(from));

    forward.begin(from);
    for (;;) {
      const wave = forward.front + owed <= backward.front ? forward : backward;
      if (wave === backward) owed = Math.max(0, owed - backward.front);
      const touch = wave.advance();
      if (touch) {
        const [nearStart, nearGoal] = wave === forward ? touch : touch.toReversed();
        const keys = [...forward.traceBack(nearStart).toReversed(), ...backward.traceBack(nearGoal)];
        owed += forward.visited;
        forward.erase();
        return keys;
      }
      onProgress?.(forward.visited + backward.visited);
    }
  }

  return (from, onProgress) => ({ status: 'solved', route: routeAlong(keysToGoal(from, onProgress), from) });
}

/** For each distance, how many positions lie within it. */
export function sweepFourPegs(from: Position, onProgress?: OnProgress): number[] {
  const wave = new Wave(new Int8Array(PEGS ** from.length), 1);
  const totals = [];
  for (wave.begin(from); wave.front > 0; wave.advance()) {
    totals.push(wave.visited);
    onProgress?.(wave.visited);
  }
  return totals;
}

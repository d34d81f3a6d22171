import type { OnProgress } from '../../../core/engine';
import type { Position } from '../../../core/puzzle';
import { CHECKPOINT_GAP, MOST_POSITIONS, type ListedRoute } from '../../../core/solution';
import { MOVE_BY_CODE, sourceOf, targetOf, type Goal, type JugPuzzle } from '../rules';
import { markBit, newBits } from './bits';
import { facesAfterMove, markFace, setFaces } from './faces';
import { followUpsFor, rowAfter } from './followups';
import { HashedSet, LARGEST_BATCH } from './hashed';
import {
  focus,
  focusSmall,
  held,
  pack,
  PLACES,
  room,
  setJugs,
  smallStride,
  stride,
  unpack,
  without,
} from './packing';

/** Up to here, a bit for every key takes at most 4 MB. */
const LARGEST_BOX = 2 ** 25;
const MOST_NEIGHBOURS = PLACES * PLACES;
const FIRST_TURN = 2 ** 9;
const LONGEST_TURN = 2 ** 15;
const POSITIONS_BETWEEN_SIFTS = Math.floor(LARGEST_BATCH / MOST_NEIGHBOURS);
const QUEUE_GROWTH = 8;
const NOTHING = -1;

/** The amount in each jug that makes a position worth testing. */
const wanted = new Int32Array(PLACES);

/** What a sweep starts with. */
class SmallArrays {
  readonly keys = new Float64Array(2 ** 12);
  readonly links = new Int32Array(this.keys.length);
  readonly bits = new Int32Array(2 ** 12);
}

/** Most sweeps are so small that allocating would cost more than searching, so one that ends leaves these to the next. */
let spare: SmallArrays | undefined;

export type SweepResult = {
  readonly visited: number;
  /** For each distance that was searched to its end, how many positions lie within it. Empty where there was a goal. */
  readonly totals: readonly number[];
} & ({ readonly is: 'found'; readonly route: ListedRoute } | { readonly is: 'exhausted' | 'too-large' });

/**
 * A breadth-first search, in turns. After each it yields the number of positions visited. Without a goal, it visits all.
 * It calls nothing during a turn and leaves nothing in shared arrays between them, so sweeps cannot disturb each other.
 */
export function* sweep(puzzle: JugPuzzle, origin: Position, goal?: Goal): Generator<number, SweepResult> {
  const arrays = spare ?? new SmallArrays();
  spare = undefined;
  const search = new Sweep(puzzle, origin, goal, arrays);
  for (let turn = FIRST_TURN; ; turn = Math.min(2 * turn, LONGEST_TURN)) {
    const result = search.expand(turn);
    if (result) {
      spare = arrays;
      return result;
    }
    yield search.visited;
    search.loadSharedArrays();
  }
}

/** The sweep with no other search between its turns. */
export function sweepAlone(
  puzzle: JugPuzzle,
  origin: Position,
  goal?: Goal,
  onProgress?: OnProgress,
): SweepResult {
  for (const turns = sweep(puzzle, origin, goal); ;) {
    const { done, value } = turns.next();
    if (done) return value;
    onProgress?.(value);
  }
}

/** A link holds the index of the position before, and the code of the move from it. */
const linkTo = (parent: number, code: number): number => (parent << 8) | code;
const parentOf = (link: number): number => link >>> 8;
const codeIn = (link: number): number => link & 255;

class Sweep {
  /** Positions found so far, which fill the queue in order of distance. */
  visited = 1;
  private expanded = 0;
  private keys: Float64Array;
  private links: Int32Array;
  // The positions seen are in one of these: the fastest that fits.
  private readonly box?: Int32Array;
  private readonly faceTable?: Int32Array;
  private readonly hashed?: HashedSet;

  constructor(
    private readonly puzzle: JugPuzzle,
    private readonly origin: Position,
    private readonly goal: Goal | undefined,
    { keys, links, bits }: SmallArrays,
  ) {
    this.keys = keys;
    this.links = links;
    const { combinations, faceSlots } = this.loadSharedArrays();
    const key = (keys[0] = pack(origin));
    if (combinations <= LARGEST_BOX) {
      this.box = newBits(combinations, bits);
      markBit(this.box, key);
    } else if (faceSlots) {
      this.faceTable = newBits(faceSlots);
      const faces = focus(key, origin.length);
      // A start that lies on no face can never be reached again.
      if (faces) markFace(this.faceTable, faces, without, 0, 0, 0);
    } else {
      this.hashed = new HashedSet();
      this.hashed.sift(keys, links, 0, 1);
    }
  }

  /** The hot loop reads its jugs and goal from constant arrays, which compile to fixed addresses. */
  loadSharedArrays(): { combinations: number; faceSlots?: number } {
    const { goal } = this;
    const { capacities } = this.puzzle;
    wanted[0] = NOTHING;
    for (let jug = 1; jug <= capacities.length; jug++)
      wanted[jug] = goal?.type === 'any' ? goal.amount : NOTHING;
    if (goal?.type === 'named') for (const { jug, amount } of goal.wanted) wanted[jug + 1] = amount;
    const combinations = setJugs(capacities);
    return {
      combinations,
      faceSlots: combinations > LARGEST_BOX ? setFaces(capacities, combinations) : undefined,
    };
  }

  /** Tries the moves from up to `count` more positions, and gives a result if that ends the search. */
  expand(count: number): SweepResult | undefined {
    for (const end = this.expanded + count; this.expanded < end;) {
      if (this.visited + MOST_NEIGHBOURS > this.keys.length) this.growQueue();
      const sifted = this.visited;
      const isFound = this.expandSome(end);
      // A bit table turns known positions away one by one. The hashed set is quicker with a batch.
      if (this.hashed) this.visited = this.hashed.sift(this.keys, this.links, sifted, this.visited);
      const { visited, expanded } = this;
      if (isFound) return { is: 'found', visited, totals: [], route: this.route() };
      if (expanded === visited || visited > MOST_POSITIONS) {
        const totals = this.goal ? [] : this.totalsByDistance();
        return { is: expanded === visited ? 'exhausted' : 'too-large', visited, totals };
      }
    }
    return undefined;
  }

  /** The way to the position found last. */
  private route(): ListedRoute {
    const { links, keys } = this;
    let length = 0;
    for (let index = this.visited - 1; index > 0; index = parentOf(links[index])) length++;
    const codes = new Uint8Array(length);
    const checkpoints = [this.origin];
    for (let index = this.visited - 1, step = length; step > 0; index = parentOf(links[index]), step--) {
      if (step % CHECKPOINT_GAP === 0)
        checkpoints[step / CHECKPOINT_GAP] = unpack(keys[index], this.origin.length);
      codes[step - 1] = codeIn(links[index]);
    }
    return { moveByCode: MOVE_BY_CODE, codes, checkpoints };
  }

  private totalsByDistance(): number[] {
    const totals = [1];
    for (let end = 1; end < this.visited && end <= this.expanded;) {
      const nearer = end;
      while (end < this.visited && parentOf(this.links[end]) < nearer) end++;
      totals.push(end);
    }
    return totals;
  }

  /** The hot loop. Stops at the goal (true), or when the queue is empty, full, at `end` or due a sift. */
  private expandSome(end: number): boolean {
    const { keys, links, box, faceTable, hashed } = this;
    const jugs = this.origin.length;
    const followUps = followUpsFor(this.puzzle);

    const testsAll = this.goal?.type === 'total' || this.goal?.type === 'listed';
    const lastToExpand = hashed ? Math.min(this.expanded + POSITIONS_BETWEEN_SIFTS, this.visited) : end;
    const mostVisited = Math.min(keys.length - MOST_NEIGHBOURS, MOST_POSITIONS);
    let { expanded, visited } = this;

    for (; expanded < visited && expanded < lastToExpand && visited <= mostVisited; expanded++) {
      const key = keys[expanded];
      let faces = 0;
      if (box === undefined) faces = focus(key, jugs);
      else focusSmall(key, jugs);
      const last = codeIn(links[expanded]);
      const row = rowAfter(last, held[sourceOf(last)] === 0);
      for (let next = row, code; (code = followUps[next]) !== 0; next++) {
        const from = sourceOf(code);
        const to = targetOf(code);
        const available = held[from];
        const space = room[to];
        const poured = available < space ? available : space;
        if (poured === 0) continue;
        if (box !== undefined) {
          const shift = Math.imul(poured, smallStride[to] - smallStride[from]);
          if (!markBit(box, ((key | 0) + shift) | 0)) continue;
        } else if (faceTable !== undefined) {
          const after = facesAfterMove(faces, from, to, available - poured, space - poured);
          if (!markFace(faceTable, after, without, from, to, poured)) continue;
        }
        keys[visited] = key + poured * (stride[to] - stride[from]);
        links[visited++] = linkTo(expanded, code);

        const isPromising =
          testsAll || available - poured === wanted[from] || held[to] + poured === wanted[to];
        if (isPromising && this.meetsGoal(visited - 1, from, to, poured)) {
          this.visited = visited;
          return true;
        }
      }
    }
    this.expanded = expanded;
    this.visited = visited;
    return false;
  }

  /** Tests the position at `index`, which a promising move reached from the one in focus. */
  private meetsGoal(index: number, from: number, to: number, poured: number): boolean {
    const { goal } = this;
    if (goal?.type === 'any') return true;
    if (goal?.type === 'listed') {
      return (
        (goal.amounts.includes(held[from] - poured) || goal.amounts.includes(held[to] + poured)) &&
        this.puzzle.isSolved(unpack(this.keys[index], this.origin.length))
      );
    }
    let total = 0;
    for (let jug = this.origin.length; jug >= 1; jug--) {
      const amount = held[jug] + (jug === to ? poured : 0) - (jug === from ? poured : 0);
      if (wanted[jug] !== NOTHING && amount !== wanted[jug]) return false;
      total += amount;
    }
    return goal?.type !== 'total' || total === goal.amount;
  }

  private growQueue(): void {
    const length = Math.min(this.keys.length * QUEUE_GROWTH, MOST_POSITIONS + MOST_NEIGHBOURS);
    const keys = new Float64Array(length);
    const links = new Int32Array(length);
    keys.set(this.keys);
    links.set(this.links);
    this.keys = keys;
    this.links = links;
  }
}

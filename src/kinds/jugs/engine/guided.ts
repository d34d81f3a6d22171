// Iterative deepening on the lower bound. It tries moves in the sweep's order, so it finds the very route that the sweep would.
import type { Position } from '../../../core/puzzle';
import { sourceOf, targetOf, type JugPuzzle } from '../rules';
import { LowerBound, NEVER } from './bound';
import { followUpsFor, rowAfter } from './followups';
import { LearntBounds } from './learnt';

/** As many as a table of 2^22 slots takes, which is 50 MB. */
const MOST_LEARNT = 2_900_000;
/** What trying a move costs, in the bound's look-ups. */
const MOVE_WORK = 20;
const ENDLESS = 2 ** 29;

/** Searches one puzzle from one position after another. What it learns from each serves the next. */
export class GuidedSearch {
  private readonly bound: LowerBound;
  private readonly followUps: Uint8Array;
  private learnt = new LearntBounds();

  // By place, where place 0 is the tap and the drain.
  private readonly capacity: Int32Array;
  private readonly stride: Float64Array;
  private readonly held: Int32Array;
  /** The jugs' part of `held`. */
  private readonly position: Int32Array;
  private key = 0;

  /** The length of route being tried. Every shorter one has been ruled out. */
  private length = 0;
  /** For each move of the route so far, its index in the follow-ups and how much it poured. */
  private readonly tried: number[] = [];
  private readonly poured: number[] = [];
  /** The index of the next move to try. */
  private next = 0;

  constructor(private readonly puzzle: JugPuzzle) {
    const { capacities } = puzzle;
    this.bound = new LowerBound(capacities, puzzle.goal);
    this.followUps = followUpsFor(puzzle);
    this.capacity = Int32Array.of(2 * ENDLESS, ...capacities);
    this.held = new Int32Array(capacities.length + 1).fill(ENDLESS);
    this.position = this.held.subarray(1);
    this.stride = new Float64Array(capacities.length + 1);
    for (let jug = 1, unit = 1; jug <= capacities.length; unit *= this.capacity[jug++] + 1)
      this.stride[jug] = unit;
  }

  /** The position must not be solved already. */
  begin(from: Position): void {
    if (this.learnt.size > MOST_LEARNT / 2) this.learnt = new LearntBounds();
    this.position.set(from);
    this.key = from.reduce((key, amount, jug) => key + amount * this.stride[jug + 1], 0);
    this.length = Math.max(1, this.learnt.get(this.key), this.bound.at(this.position));
    this.next = this.tried.length = this.poured.length = 0;
  }

  /** The bound alone shows that there is no route. */
  get isHopeless(): boolean {
    return this.length >= NEVER;
  }

  /** Searches on for about as long as `work` look-ups take, and gives the codes of a shortest route once it has one. */
  advance(work: number): Uint8Array | undefined {
    const { followUps, held, capacity, tried, learnt, bound } = this;
    if (this.isHopeless) return undefined;
    for (let end = bound.work + work; bound.work < end && learnt.size < MOST_LEARNT; end -= MOVE_WORK) {
      const code = followUps[this.next];
      if (code === 0) {
        this.retreat();
        continue;
      }
      const index = this.next++;
      const from = sourceOf(code);
      const to = targetOf(code);
      const poured = Math.min(held[from], capacity[to] - held[to]);
      if (poured === 0) continue;

      this.pour(from, to, poured);
      if (!this.mayFinishIn(this.length - tried.length - 1)) {
        this.pour(to, from, poured);
        continue;
      }
      tried.push(index);
      this.poured.push(poured);
      if (tried.length === this.length) return Uint8Array.from(tried, (each) => followUps[each]);
      this.next = rowAfter(code, held[from] === 0);
    }
    return undefined;
  }

  private pour(from: number, to: number, amount: number): void {
    if (from > 0) this.held[from] -= amount;
    if (to > 0) this.held[to] += amount;
    this.key += amount * (this.stride[to] - this.stride[from]);
  }

  private mayFinishIn(moves: number): boolean {
    if (this.learnt.get(this.key) > moves) return false;
    const least = this.bound.at(this.position, moves);
    if (moves === 0) return least === 0 && this.puzzle.isSolved([...this.position]);
    // It needs at least `moves`, or a route shorter than `length` would pass through it. This cuts cycles short.
    this.learnt.set(this.key, Math.max(least, moves));
    return least <= moves;
  }

  /** No move from here was good enough. Takes the last one back or, at the origin, allows one more. */
  private retreat(): void {
    this.learnt.set(this.key, this.length - this.tried.length + 1);
    const index = this.tried.pop();
    if (index === undefined) {
      this.length++;
      this.next = 0;
      return;
    }
    const code = this.followUps[index];
    this.pour(targetOf(code), sourceOf(code), this.poured.pop() ?? 0);
    this.next = index + 1;
  }
}

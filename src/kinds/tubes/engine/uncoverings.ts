// The ways to uncover a hidden unit, found by the rules alone.

import { PriorityQueue } from '../../../core/priorityQueue';
import type { Move } from '../../../core/puzzle';
import type { TubePuzzle } from '../rules';
import { HIDDEN } from '../tube';
import { without, type Catalogue, type Contents } from './contents';
import { isNeedless } from './pours';
import { Visited } from './visited';

// A rough measure of the freedom that a position gives. The trials in `hidden.ts` make up for its roughness.
const WORTH_OF_EMPTY = 3;
const WORTH_OF_ONE_COLOUR = 0.5;
/** Of two ways that are otherwise alike, the one that gathers more. */
const WORTH_OF_UNIT = 0.01;
const COST_OF_MOVE = 0.1;

function worthOf({ run, runs, top }: Contents): number {
  if (runs === 0) return WORTH_OF_EMPTY;
  return runs === 1 && top !== HIDDEN ? WORTH_OF_ONE_COLOUR + run * WORTH_OF_UNIT : -runs;
}

/** A position that the search has reached. */
interface Reached {
  readonly index: number;
  readonly worth: number;
}

export interface Uncovering extends Reached {
  /** The tube that has a hidden unit on top. */
  readonly place: number;
}

/** Searches from one position at a time, the most promising positions first. */
export class Uncoverings {
  /** How many positions all its searches have met. */
  work = 0;
  private readonly visited: Visited;

  constructor(
    private readonly puzzle: TubePuzzle,
    private readonly catalogue: Catalogue,
    start: readonly Contents[],
    private readonly limit: number,
  ) {
    this.visited = new Visited(catalogue, start, limit);
  }

  get isPastLimit(): boolean {
    return this.visited.size > this.limit;
  }

  /** Best first. Once it has found one, it looks at no more than `enough` positions. */
  from(start: readonly Contents[], enough: number): Uncovering[] {
    const { visited, catalogue } = this;
    const { tubes } = visited;
    const isBalls = this.puzzle.rule === 'balls';
    const found: Uncovering[] = [];
    const waiting = new PriorityQueue<Reached>((a, b) => b.worth - a.worth);
    visited.restart(start);
    let next: Reached | undefined = { index: 0, worth: 0 };
    for (let looked = 0; next && !this.isPastLimit && (found.length === 0 || looked < enough); looked++) {
      visited.open(next.index);
      for (let from = 0; from < tubes.length; from++) {
        const giver = tubes[from];
        if (giver.runs === 0 || giver.isDone) continue;
        for (let to = 0; to < tubes.length; to++) {
          const taker = tubes[to];
          if (taker.room === 0 || (taker.top !== giver.top && taker.runs > 0) || to === from) continue;
          const amount = Math.min(isBalls ? 1 : giver.run, taker.room);
          if (isNeedless(giver, taker, amount)) continue;
          const left = without(giver, amount);
          const filled = catalogue.with(taker, giver.top, amount);
          if (!visited.add(from, left, to, filled, 0)) continue;
          const index = visited.size - 1;
          const worth =
            next.worth + worthOf(left) + worthOf(filled) - worthOf(giver) - worthOf(taker) - COST_OF_MOVE;
          if (left.top === HIDDEN) found.push({ index, worth, place: from });
          else waiting.add({ index, worth });
        }
      }
      next = waiting.isEmpty ? undefined : waiting.take();
    }
    this.work += visited.size;
    return found.toSorted((a, b) => b.worth - a.worth);
  }

  /** These two are for what the last search found. */
  tubesAfter({ index }: Uncovering): Contents[] {
    this.visited.open(index);
    return [...this.visited.tubes];
  }

  movesTo({ index }: Uncovering): Move[] {
    return this.visited.movesTo(index);
  }
}

// Where a class most often left the shortest way. It searches, so the page leaves it to the worker.
import type { Move, Position } from '../core/puzzle';
import type { Solve } from '../core/review';
import { lengthOf, nextMove } from '../core/solution';
import { puzzleOf } from '../notation/notation';

/** A position that takes more than this is passed over: the summary is not worth a long wait. */
const MOST_POSITIONS = 200_000;

type Lists = readonly (readonly Move[])[];

export interface Attempts {
  readonly puzzle: string;
  readonly par?: bigint;
  readonly lists: Lists;
}

export interface Slip {
  /** Which puzzle, from 0. */
  readonly index: number;
  /** Which move, from 1. */
  readonly step: number;
  readonly from: Position;
  readonly move: Move;
  readonly better: Move;
  /** How many pupils made it, after the same moves. */
  readonly count: number;
}

function groupedByMove(lists: Lists, played: number): [Move, Lists][] {
  const groups = new Map<Move, (readonly Move[])[]>();
  for (const list of lists.filter(({ length }) => length > played)) {
    const group = groups.get(list[played]) ?? [];
    group.push(list);
    groups.set(list[played], group);
  }
  return [...groups].toSorted(([, a], [, b]) => b.length - a.length);
}

/** Follows pupils who made the same moves together, and only while they outnumber the commonest slip so far. */
export function commonestSlip(
  all: readonly Attempts[],
  solverFor: (notation: string) => Solve,
): Slip | undefined {
  let slip: Slip | undefined;
  for (const [index, { puzzle: notation, par, lists }] of all.entries()) {
    if (par === undefined) continue;
    const [puzzle, solve] = [puzzleOf(notation), solverFor(notation)];
    const waiting = [{ from: puzzle.start, played: 0, lists }];
    for (let group; (group = waiting.pop());) {
      const { from, played } = group;
      for (const [move, followers] of groupedByMove(group.lists, played)) {
        const after = puzzle.play(from, move);
        if (followers.length <= (slip?.count ?? 0) || !after.ok) continue;
        const onwards = solve(after.value, MOST_POSITIONS);
        if (lengthOf(onwards) === par - BigInt(played + 1))
          waiting.unshift({ from: after.value, played: played + 1, lists: followers });
        else if (onwards.status !== 'too-large') {
          const best = solve(from, MOST_POSITIONS);
          const better = best.status === 'solved' ? nextMove(best.solution) : undefined;
          if (better) slip = { index, step: played + 1, from, move, better, count: followers.length };
        }
      }
    }
  }
  return slip;
}

// Where a class most often left the shortest way. It searches, so the page leaves it to the worker.
import type { Move, Position } from '../core/puzzle';
import type { Solve } from '../core/review';
import { lengthOf, nextMove } from '../core/solution';
import { puzzleOf } from '../notation/notation';
import { grouped } from './grouped';

/** A position that takes more than this is passed over: the summary is not worth a long wait. */
const MOST_SEARCHED_FOR_SUMMARY = 200_000;

export interface Attempts {
  readonly puzzle: string;
  readonly par?: bigint;
  readonly lists: readonly (readonly Move[])[];
}

export interface CommonMistake {
  /** Which puzzle, from 0. */
  readonly index: number;
  /** Which move, from 1. */
  readonly step: number;
  /** How many pupils left the shortest way with that move. */
  readonly count: number;
  /** What most of them played, and what they should have. */
  readonly from: Position;
  readonly move: Move;
  readonly better: Move;
}

/** One pupil's moves, and the position that they have reached so far. */
interface Walker {
  readonly moves: readonly Move[];
  readonly from: Position;
}

/** Pupils who make the same move from the same position, the largest group first. */
function groupedByMove(walkers: readonly Walker[], played: number): Walker[][] {
  const stillPlaying = walkers.filter(({ moves }) => moves.length > played);
  const groups = grouped(stillPlaying, ({ from, moves }) => `${from.join()} ${moves[played]}`);
  return groups.toSorted((a, b) => b.length - a.length);
}

/** Follows the class a move at a time, while enough are on a shortest way to outnumber the commonest mistake so far. */
export function commonestMistake(
  all: readonly Attempts[],
  solverFor: (notation: string) => Solve,
): CommonMistake | undefined {
  let commonest: CommonMistake | undefined;
  for (const [index, { puzzle: notation, par, lists }] of all.entries()) {
    if (par === undefined) continue;
    const puzzle = puzzleOf(notation);
    const solve = solverFor(notation);
    let onTrack: Walker[] = lists.map((moves) => ({ moves, from: puzzle.start }));
    for (let played = 0; onTrack.length > (commonest?.count ?? 0); played++) {
      const groups = groupedByMove(onTrack, played);
      const strayed: Walker[] = [];
      onTrack = [];
      for (const group of groups) {
        const after = puzzle.play(group[0].from, group[0].moves[played]);
        const onwards = after.ok && solve(after.value, MOST_SEARCHED_FOR_SUMMARY);
        if (!onwards || onwards.status === 'too-large' || onwards.status === 'hidden') continue;
        if (lengthOf(onwards) !== par - BigInt(played + 1)) strayed.push(...group);
        else onTrack.push(...group.map(({ moves }) => ({ moves, from: after.value })));
      }
      if (strayed.length <= (commonest?.count ?? 0)) continue;
      const [{ from, moves }] = strayed;
      const best = solve(from, MOST_SEARCHED_FOR_SUMMARY);
      const better = best.status === 'solved' && nextMove(best.solution);
      if (better)
        commonest = { index, step: played + 1, count: strayed.length, from, move: moves[played], better };
    }
  }
  return commonest;
}

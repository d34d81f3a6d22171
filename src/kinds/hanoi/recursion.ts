// A three-peg solution as a tree of calls. Each call knows its length, so any step is found in one descent.
import { letterOf, type Move, type Position } from '../../core/puzzle';
import type { Solution } from '../../core/solution';

interface DiscMove {
  readonly type: 'disc';
  readonly disc: number;
  readonly from: number;
  readonly to: number;
  readonly length: bigint;
}

/** A call moves discs 1 to `discs`. */
export type Call = { readonly discs: number; readonly length: bigint; parts(): readonly Part[] } & (
  | { readonly type: 'tower'; readonly from: number; readonly to: number }
  /** From wherever they lie into one tower. */
  | { readonly type: 'gather'; readonly to: number }
  /** From one tower to their places in the goal. */
  | { readonly type: 'spread'; readonly from: number }
  /** From wherever they lie to their places in the goal. */
  | { readonly type: 'rearrange' }
);

export type Part = Call | DiscMove;

export const sparePeg = (a: number, b: number): number => 3 - a - b;

const moveDisc = (disc: number, from: number, to: number): DiscMove => ({
  type: 'disc',
  disc,
  from,
  to,
  length: 1n,
});

const madeOf = (parts: readonly Part[]): Pick<Call, 'length' | 'parts'> => ({
  length: parts.reduce((sum, part) => sum + part.length, 0n),
  parts: () => parts,
});

export function tower(discs: number, from: number, to: number): Call {
  const spare = sparePeg(from, to);
  const parts = (): Part[] => [
    tower(discs - 1, from, spare),
    moveDisc(discs, from, to),
    tower(discs - 1, spare, to),
  ];
  return { type: 'tower', discs, from, to, length: (1n << BigInt(discs)) - 1n, parts };
}

/** A disc that is already in place leaves its call one part: the same call for the smaller discs. */
export function gather(position: Position, discs: number, to: number): Call {
  if (discs === 0) return tower(0, to, to);
  const from = position[discs - 1];
  const spare = sparePeg(from, to);
  const parts =
    from === to
      ? [gather(position, discs - 1, to)]
      : [gather(position, discs - 1, spare), moveDisc(discs, from, to), tower(discs - 1, spare, to)];
  return { type: 'gather', discs, to, ...madeOf(parts) };
}

function spread(goal: Position, discs: number, from: number): Call {
  if (discs === 0) return tower(0, from, from);
  const to = goal[discs - 1];
  const spare = sparePeg(from, to);
  const parts =
    from === to
      ? [spread(goal, discs - 1, from)]
      : [tower(discs - 1, from, spare), moveDisc(discs, from, to), spread(goal, discs - 1, spare)];
  return { type: 'spread', discs, from, ...madeOf(parts) };
}

export const largestMisplaced = (position: Position, goal: Position): number =>
  position.findLastIndex((peg, index) => peg !== goal[index]) + 1;

const areTogether = (position: Position, discs: number): boolean =>
  position.every((peg, index) => index >= discs || peg === position[0]);

/** The first call is for the largest misplaced disc, which goes straight to its peg or round by the spare one. */
export function planCalls(position: Position, goal: Position, goesRound: boolean): Call {
  const discs = largestMisplaced(position, goal);
  const from = position[discs - 1];
  const to = goal[discs - 1];
  const smaller = discs - 1;
  const [startsTogether, endsTogether] = [position, goal].map(
    (each) => !goesRound && areTogether(each, discs),
  );
  if (endsTogether) return startsTogether ? tower(discs, from, to) : gather(position, discs, to);
  if (startsTogether) return spread(goal, discs, from);
  const spare = sparePeg(from, to);
  const parts = goesRound
    ? [
        gather(position, smaller, to),
        moveDisc(discs, from, spare),
        tower(smaller, to, from),
        moveDisc(discs, spare, to),
        spread(goal, smaller, from),
      ]
    : [gather(position, smaller, spare), moveDisc(discs, from, to), spread(goal, smaller, spare)];
  return { type: 'rearrange', discs, ...madeOf(parts) };
}

/** Going round is the only other way that can be shortest. A tie goes straight. */
export const shouldGoRound = (position: Position, goal: Position): boolean =>
  largestMisplaced(position, goal) > 0 &&
  planCalls(position, goal, true).length < planCalls(position, goal, false).length;

export interface Frame {
  readonly call: Call;
  /** The index of the part that is running. */
  readonly running: number;
}

/** The calls that are open, outermost first, while the move after `skipped` others is made. */
export function stackAt(call: Call, skipped: bigint): Frame[] {
  let rest = skipped;
  for (const [running, part] of (call.length > 0n ? call.parts() : []).entries()) {
    if (rest < part.length) return [{ call, running }, ...(part.type === 'disc' ? [] : stackAt(part, rest))];
    rest -= part.length;
  }
  return [];
}

/** Plays the first `steps` moves of a part on `pegs`, taking a whole tower in one go. */
function playInto(pegs: number[], part: Part, steps: bigint): void {
  if (steps <= 0n || part.length === 0n) return;
  if (part.type === 'disc') pegs[part.disc - 1] = part.to;
  else if (part.type === 'tower' && steps >= part.length) pegs.fill(part.to, 0, part.discs);
  else {
    let rest = steps;
    for (const inner of part.parts()) {
      playInto(pegs, inner, rest);
      rest -= inner.length;
    }
  }
}

function listInto(moves: Move[], part: Part, skipped: bigint, count: number): void {
  if (moves.length >= count || skipped >= part.length) return;
  if (part.type === 'disc') moves.push(letterOf(part.from) + letterOf(part.to));
  else {
    let rest = skipped;
    for (const inner of part.parts()) {
      listInto(moves, inner, rest, count);
      rest = rest > inner.length ? rest - inner.length : 0n;
    }
  }
}

export const recursiveSolution = (root: Call, from: Position): Solution => ({
  length: root.length,
  positionAfter(steps) {
    const pegs = [...from];
    playInto(pegs, root, steps);
    return pegs;
  },
  movesAfter(skipped, count) {
    const moves: Move[] = [];
    listInto(moves, root, skipped, count);
    return moves;
  },
});

// Finds a round of moves that a solution repeats, and counts the repeats without reading them all.
import { rewound } from '../../../core/longSolution';
import { samePosition } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import type { Milestone } from './milestones';
import { lookAhead, type Outlook, type Turn } from './purposes';

const LONGEST_ROUND = 8;

/** A round ends with the move that makes its amount. `end` is that of the round under way. */
export interface Round {
  readonly size: number;
  readonly end: Milestone;
  /** What each round adds to the amount. */
  readonly gain: number;
  /** The rounds after this one. */
  readonly more: number;
  readonly isRepeat: boolean;
}

const emptiesSource = ({ from, after }: Turn): boolean => from !== undefined && after[from] === 0;

const isAlike = (a: Turn | undefined, b: Turn | undefined): boolean =>
  !!a && !!b && a.from === b.from && a.to === b.to && emptiesSource(a) === emptiesSource(b);

/** Amounts change by equal steps from round to round, so where one round is in step, those before it can be too. */
function countRounds(solution: Solution, played: number, size: number): number {
  const positionAfter = (rounds: number): readonly number[] =>
    solution.positionAfter(BigInt(played + rounds * size));
  const movesOf = (round: number): string =>
    solution.movesAfter(BigInt(played + (round - 1) * size), size).join();
  const first = positionAfter(0);
  const second = positionAfter(1);
  const moves = movesOf(1);
  let inStep = 1;
  let tooMany = Math.floor((Number(solution.length) - played) / size) + 1;
  while (tooMany - inStep > 1) {
    const rounds = (inStep + tooMany) >> 1;
    const expected = first.map((amount, jug) => amount + rounds * (second[jug] - amount));
    if (samePosition(positionAfter(rounds), expected) && movesOf(rounds) === moves) inStep = rounds;
    else tooMany = rounds;
  }
  return inStep;
}

/** The shortest round that is under way and is like the next or the last. It ends at the first of `ends` within it. */
export function findRound(
  { puzzle, turns }: Outlook,
  solution: Solution,
  ends: readonly Milestone[],
): Round | undefined {
  const earlier = rewound(solution, 2 * LONGEST_ROUND);
  const played = Number(earlier.length - solution.length);
  const known = played > 0 ? [...lookAhead(puzzle, earlier).turns.slice(0, played), ...turns] : turns;
  const comesTwice = (first: number, size: number): boolean =>
    Array.from({ length: size }, (_, index) => first + index).every((at) =>
      isAlike(known[at], known[at + size]),
    );

  for (let size = 2; size <= LONGEST_ROUND; size++) {
    const end = ends.find(({ index }) => index < size);
    if (!end) continue;
    const last = played + end.index;
    const first = last - size + 1;
    const goesOn = comesTwice(first, size);
    const isRepeat = comesTwice(first - size, size);
    if (!goesOn && !isRepeat) continue;
    const more = goesOn ? countRounds(solution, end.index + 1, size) : 0;
    const gain =
      more > 0
        ? known[last + size].after[end.jug] - end.amount
        : end.amount - known[last - size].after[end.jug];
    if (gain !== 0) return { size, end, gain, more, isRepeat };
  }
  return undefined;
}

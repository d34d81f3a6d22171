import type { History } from './history';
import { samePosition, type Move, type Position } from './puzzle';
import { fail, ok, type Result } from './result';
import { MOST_POSITIONS, nextMove, remainderOf, type Answer, type Solution, type Unsolved } from './solution';

export interface Grade {
  /** Moves still needed after this step; absent in a dead end, and where that is not known. */
  readonly distance?: bigint;
  /** Moves that the step wasted; absent at the start, in a dead end and in an ungraded step. */
  readonly cost?: bigint;
  /** Only the first step into a dead end has this. */
  readonly isDeadEnd?: boolean;
  /** Where the step was a mistake: a move that keeps to a shortest path. */
  readonly better?: Move;
  /** The position before or after this step was too large to search, so the step may or may not be a mistake. */
  readonly isUngraded?: boolean;
}

export type Solve = (position: Position, limit?: number) => Answer;

/** A search that gives up takes seconds. Once one has, the rest of a review makes do with this limit. */
const SHORT_LIMIT = MOST_POSITIONS / 50;

/** All that a review keeps of an answer, as a solution can take megabytes. */
interface Standing {
  readonly status: Answer['status'];
  readonly distance?: bigint;
  readonly best?: Move;
  readonly limit?: number;
}

/** Searches each distinct position at most once, and not at all while the game follows the last solution found. */
function standingsOf(history: History, solve: Solve): Standing[] {
  const known = new Map<string, Standing>();
  let ahead: Solution | undefined;
  let limit = MOST_POSITIONS;
  let isLost = false;
  return history.map(({ position }) => {
    if (isLost) return { status: 'impossible' };
    const key = position.join();
    const isOnRoute = ahead && samePosition(ahead.positionAfter(0n), position);
    const remembered = known.get(key);
    if (remembered && !isOnRoute) return remembered;

    const answer: Answer =
      ahead && isOnRoute ? { status: 'solved', solution: ahead } : solve(position, limit);
    const solution = answer.status === 'solved' ? answer.solution : undefined;
    if (solution?.length) ahead = remainderOf(solution, 1n);
    if (answer.status === 'too-large') limit = SHORT_LIMIT;
    isLost = answer.status === 'impossible';
    const standing = {
      status: answer.status,
      distance: solution?.length,
      best: solution && nextMove(solution),
      limit: answer.status === 'too-large' ? answer.limit : undefined,
    };
    known.set(key, standing);
    return standing;
  });
}

/** Between two known distances that show no waste, every position is on a shortest path, searched or not. */
function fillPerfectRuns(history: History, standings: Standing[]): void {
  let last: { readonly index: number; readonly total: bigint } | undefined;
  for (const [index, { distance }] of standings.entries()) {
    if (distance === undefined) continue;
    const total = history[index].count + distance;
    if (last?.total === total) {
      for (let between = last.index + 1; between < index; between++)
        standings[between] = { status: 'solved', distance: total - history[between].count };
    }
    last = { index, total };
  }
}

function gradeStep(before: Standing, after: Standing, moves: bigint): Grade {
  const { distance } = after;
  if (before.status === 'too-large' || after.status === 'too-large') return { distance, isUngraded: true };
  if (before.distance === undefined) return {};
  if (distance === undefined) return { isDeadEnd: true, better: before.best };
  const cost = moves + distance - before.distance;
  return { distance, cost, better: cost > 0n ? before.best : undefined };
}

/** One grade for each step of the history, the start included. It fails only where every position is too large. */
export function reviewGame(history: History, solve: Solve): Result<Grade[], Unsolved> {
  const standings = standingsOf(history, solve);
  if (standings.every(({ status }) => status === 'too-large'))
    return fail({ status: 'too-large', limit: standings[0].limit });
  fillPerfectRuns(history, standings);
  return ok(
    standings.map((after, index) =>
      index === 0
        ? { distance: after.distance, isUngraded: after.status === 'too-large' || undefined }
        : gradeStep(standings[index - 1], after, history[index].count - history[index - 1].count),
    ),
  );
}

export const movesWasted = (grades: readonly Grade[]): bigint =>
  grades.reduce((sum, { cost }) => sum + (cost ?? 0n), 0n);

/** The index of the last position not proved lost. No move leads out of a dead end, so it can bisect. */
export function lastWinnable(positions: readonly Position[], solve: Solve): number | undefined {
  let alive = -1;
  let dead = positions.length;
  while (dead - alive > 1) {
    const middle = (alive + dead) >> 1;
    if (solve(positions[middle]).status !== 'impossible') alive = middle;
    else dead = middle;
  }
  return alive < 0 ? undefined : alive;
}

export const isMistake = ({ cost, isDeadEnd }: Grade): boolean => Boolean(cost || isDeadEnd);

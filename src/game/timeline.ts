// A game's moves, restarts and takeovers, in the order in which Undo and Redo pass through them.
import { firstStep, stepAfter, type History, type Step } from '../core/history';
import type { Move, Puzzle, Refusal } from '../core/puzzle';
import { ok, type Result } from '../core/result';

const MOST_RESTARTS = 20;

/** The clock and help, from one restart to the next. A takeover stays in its attempt, so undoing it refunds no time. */
export interface Attempt {
  /** The clock waits for a move. A win, or carrying on without it, stops it for good. */
  readonly clock: 'waiting' | 'started' | 'stopped';
  readonly elapsedMs: number;
  /** The time allowed while `elapsedMs` was spent. */
  readonly limitMs?: number;
  /** Why the attempt is untimed. */
  readonly lapse?: 'off' | 'ran-out';
  /** Help that was taken after this time counts for the attempt. It is set at the first move. */
  readonly helpSince?: number;
  /** It follows a restart, so it is not a daily's first attempt. */
  readonly isRetry: boolean;
}

/** How a win was reached. It is judged once, so help that is taken afterwards does not change it. */
export interface Finish {
  readonly isUnaided: boolean;
  /** Absent in an untimed attempt. */
  readonly elapsedMs?: number;
}

/** The moves that follow the start of the game, a restart or a takeover. */
export interface Branch {
  readonly history: History;
  readonly isTakeover: boolean;
  /** The index in `history` at which the player came to this branch. */
  readonly enteredAt: number;
  /** The index from which they went on to the next one. */
  readonly leftAt: number;
  readonly attempt: Attempt;
  /** Present where the history ends in a win. */
  readonly finish?: Finish;
}

export interface Timeline {
  /** Oldest first, and never empty. */
  readonly branches: readonly Branch[];
  /** The player's place: a branch, and an index in its history. All that lies beyond is there to redo. */
  readonly index: number;
  readonly cursor: number;
}

const newAttempt = (isRetry: boolean): Attempt => ({ clock: 'waiting', elapsedMs: 0, isRetry });

const newBranch = (history: History, attempt: Attempt): Branch => ({
  history,
  isTakeover: false,
  enteredAt: 0,
  leftAt: 0,
  attempt,
});

export const newTimeline = (puzzle: Puzzle, history: History = [firstStep(puzzle)]): Timeline => ({
  branches: [newBranch(history, newAttempt(false))],
  index: 0,
  cursor: history.length - 1,
});

export const branchOf = ({ branches, index }: Timeline): Branch => branches[index];

export const attemptOf = (timeline: Timeline): Attempt => branchOf(timeline).attempt;

/** With the moves that are there to redo. */
export const historyOf = (timeline: Timeline): History => branchOf(timeline).history;

export const playedHistory = (timeline: Timeline): History =>
  historyOf(timeline).slice(0, timeline.cursor + 1);

export const currentStep = (timeline: Timeline): Step => historyOf(timeline)[timeline.cursor];

export const isPlayed = ({ history }: Branch): boolean => history.length > 1;

export const hasMoves = ({ branches }: Timeline): boolean => branches.some(isPlayed);

export const changeBranch = (timeline: Timeline, change: Partial<Branch>): Timeline => ({
  ...timeline,
  branches: timeline.branches.with(timeline.index, { ...branchOf(timeline), ...change }),
});

export const changeAttempt = (timeline: Timeline, change: Partial<Attempt>): Timeline =>
  changeBranch(timeline, { attempt: { ...attemptOf(timeline), ...change } });

const withClockStarted = (timeline: Timeline): Timeline =>
  attemptOf(timeline).clock === 'waiting' ? changeAttempt(timeline, { clock: 'started' }) : timeline;

/** Going forward is making moves, so it starts a waiting clock. */
export const jumpTo = (timeline: Timeline, cursor: number): Timeline => ({
  ...(cursor > timeline.cursor ? withClockStarted(timeline) : timeline),
  cursor,
});

const withoutLaterBranches = (timeline: Timeline): Timeline => ({
  ...timeline,
  branches: timeline.branches.slice(0, timeline.index + 1),
});

export function playMove(puzzle: Puzzle, timeline: Timeline, move: Move): Result<Timeline, Refusal> {
  const step = stepAfter(puzzle, currentStep(timeline), move);
  if (!step.ok) return step;
  const extended = changeBranch(withoutLaterBranches(timeline), {
    history: [...playedHistory(timeline), step.value],
    enteredAt: Math.min(branchOf(timeline).enteredAt, timeline.cursor),
    leftAt: 0,
    finish: undefined,
  });
  return ok(jumpTo(extended, timeline.cursor + 1));
}

function withBranch(timeline: Timeline, branch: Branch): Timeline {
  const all = [...withoutLaterBranches(changeBranch(timeline, { leftAt: timeline.cursor })).branches, branch];
  const attemptStarts = all.flatMap(({ isTakeover }, index) => (isTakeover ? [] : index));
  const branches = all.slice(attemptStarts.at(-1 - MOST_RESTARTS) ?? 0);
  return { branches, index: branches.length - 1, cursor: branch.enteredAt };
}

/** A branch without moves is not worth keeping, so a second tap on Restart adds nothing to undo. */
export function restart(timeline: Timeline, isRetry = true): Timeline {
  const branch = branchOf(timeline);
  return isPlayed(branch)
    ? withBranch(timeline, newBranch(branch.history.slice(0, 1), newAttempt(isRetry)))
    : changeBranch(withoutLaterBranches(timeline), { attempt: newAttempt(branch.attempt.isRetry) });
}

/** Goes on from a step that a replay or a review showed, as one step of the timeline. */
export function takeOver(timeline: Timeline, history: History, cursor = history.length - 1): Timeline {
  const { attempt, finish } = branchOf(timeline);
  const branch: Branch = { ...newBranch(history, attempt), isTakeover: true, enteredAt: cursor };
  return history === historyOf(timeline)
    ? withBranch(timeline, { ...branch, finish })
    : withClockStarted(withBranch(timeline, branch));
}

function enterBranch(timeline: Timeline, index: number, cursor: number): Timeline {
  const entered = { ...timeline, index, cursor };
  const isSameAttempt = timeline.branches[Math.max(index, timeline.index)].isTakeover;
  return isSameAttempt ? changeBranch(entered, { attempt: attemptOf(timeline) }) : entered;
}

const hasStepsAhead = (timeline: Timeline): boolean => timeline.cursor < historyOf(timeline).length - 1;

export const canUndo = ({ index, cursor }: Timeline): boolean => index > 0 || cursor > 0;

export const canRedo = (timeline: Timeline): boolean =>
  hasStepsAhead(timeline) || timeline.index < timeline.branches.length - 1;

export function undo(timeline: Timeline): Timeline {
  const { branches, index, cursor } = timeline;
  const isAtEntry = index > 0 && (cursor === 0 || cursor === branches[index].enteredAt);
  return isAtEntry
    ? enterBranch(timeline, index - 1, branches[index - 1].leftAt)
    : jumpTo(timeline, cursor - 1);
}

/** A restart that no move followed was most likely a slip, so the moves ahead are redone before it. */
export function redo(timeline: Timeline): Timeline {
  const { branches, index, cursor } = timeline;
  const next = branches.at(index + 1);
  const isAtExit =
    next && (!hasStepsAhead(timeline) || (cursor === branches[index].leftAt && isPlayed(next)));
  return isAtExit ? enterBranch(timeline, index + 1, next.enteredAt) : jumpTo(timeline, cursor + 1);
}

/** The first history has all the moves of the second, and perhaps more. */
export const goesOnFrom = (longer: History, shorter: History): boolean =>
  shorter.length <= longer.length &&
  shorter.every(({ move, count }, index) => move === longer[index].move && count === longer[index].count);

/** The two have the same moves and the same place in them, whatever their clocks say. */
export const isSamePlay = (a: Timeline, b: Timeline): boolean =>
  a.index === b.index &&
  a.cursor === b.cursor &&
  a.branches.length === b.branches.length &&
  a.branches.every(({ history }, index) => {
    const other = b.branches[index].history;
    return history === other || (history.length === other.length && goesOnFrom(history, other));
  });

import { firstStep, stepAfter, type History, type Step } from './history';
import type { Move, Puzzle, Refusal } from './puzzle';
import { ok, type Result } from './result';

export interface Attempt {
  /** Steps past the cursor are there to redo. */
  readonly history: History;
  readonly cursor: number;
  /** The clock waits for a move; a win, or carrying on without it, stops it for good. */
  readonly clock: 'waiting' | 'started' | 'stopped';
  readonly elapsedMs: number;
  /** The time allowed while `elapsedMs` was spent. */
  readonly limitMs?: number;
  readonly isHelped: boolean;
  /** The help has been paid for with a win, so the next attempt starts unaided. */
  readonly hasWonSinceHelp?: boolean;
  /** Set on reaching the win that ends the history. Help taken afterwards does not change it. */
  readonly wonUnaided?: boolean;
  /** It follows a restart, so it is not a daily's first attempt. */
  readonly isRetry: boolean;
}

export interface Game {
  readonly attempt: Attempt;
  /** What a restart or a takeover has just replaced. Undo brings it back. */
  readonly replaced?: Attempt;
  /** The replacement that has just been undone. Redo brings it back. */
  readonly undone?: Attempt;
}

export const newAttempt = (puzzle: Puzzle): Attempt => ({
  history: [firstStep(puzzle)],
  cursor: 0,
  clock: 'waiting',
  elapsedMs: 0,
  isHelped: false,
  isRetry: false,
});

export const gameOf = (puzzle: Puzzle, history?: History): Game => ({
  attempt: { ...newAttempt(puzzle), ...(history && { history, cursor: history.length - 1 }) },
});

export const hasMoves = ({ attempt, replaced, undone }: Game): boolean =>
  [attempt, replaced, undone].some((each) => each && each.history.length > 1);

export const currentStep = ({ history, cursor }: Attempt): Step => history[cursor];

export const playedHistory = ({ history, cursor }: Pick<Attempt, 'history' | 'cursor'>): History =>
  history.slice(0, cursor + 1);

export const amend = (game: Game, change: Partial<Attempt>): Game => ({
  ...game,
  attempt: { ...game.attempt, ...change },
});

export const amendAll = (
  { attempt, replaced, undone }: Game,
  change: (attempt: Attempt) => Attempt,
): Game => ({
  attempt: change(attempt),
  replaced: replaced && change(replaced),
  undone: undone && change(undone),
});

/** Going forward is making moves, so it starts a waiting clock. */
const started = (attempt: Attempt): Attempt =>
  attempt.clock === 'waiting' ? { ...attempt, clock: 'started' } : attempt;

/** The attempt, standing at the end of a new history. */
export const advanced = (attempt: Attempt, history: History): Attempt => ({
  ...started(attempt),
  history,
  cursor: history.length - 1,
  wonUnaided: undefined,
});

export function playMove(puzzle: Puzzle, { attempt }: Game, move: Move): Result<Game, Refusal> {
  const step = stepAfter(puzzle, currentStep(attempt), move);
  return step.ok ? ok({ attempt: advanced(attempt, [...playedHistory(attempt), step.value]) }) : step;
}

export const jumpTo = ({ attempt }: Game, cursor: number): Game => ({
  attempt: { ...(cursor > attempt.cursor ? started(attempt) : attempt), cursor },
});

/** Help counts until the puzzle's next win. */
export const hasStandingHelp = ({ isHelped, hasWonSinceHelp }: Attempt): boolean =>
  isHelped && !hasWonSinceHelp;

/** An attempt without moves is not worth keeping, so a second tap on Restart loses nothing. */
export function restart(puzzle: Puzzle, { attempt, replaced }: Game): Game {
  const wasPlayed = attempt.history.length > 1;
  return {
    attempt: {
      ...newAttempt(puzzle),
      isHelped: hasStandingHelp(attempt),
      isRetry: wasPlayed || attempt.isRetry,
    },
    replaced: wasPlayed ? attempt : replaced,
  };
}

const hasStepsAhead = ({ history, cursor }: Attempt): boolean => cursor < history.length - 1;

export const canUndo = ({ attempt, replaced }: Game): boolean => attempt.cursor > 0 || replaced !== undefined;

export const canRedo = ({ attempt, undone }: Game): boolean => hasStepsAhead(attempt) || undone !== undefined;

/** A takeover is part of the same attempt, so undoing or redoing it refunds no time. */
const keepingTime = (attempt: Attempt, { clock, elapsedMs, limitMs }: Attempt): Attempt =>
  attempt.clock === 'stopped'
    ? attempt
    : { ...attempt, elapsedMs, limitMs, clock: clock === 'stopped' ? clock : attempt.clock };

export function undo(game: Game): Game {
  const { attempt, replaced } = game;
  if (replaced)
    return {
      attempt: attempt.history.length > 1 ? keepingTime(replaced, attempt) : replaced,
      undone: attempt,
    };
  return canUndo(game) ? jumpTo(game, game.attempt.cursor - 1) : game;
}

/** An undone takeover comes back first. An undone restart comes last, as it was most likely a slip. */
export function redo(game: Game): Game {
  const { attempt, undone } = game;
  if (undone && undone.history.length > 1)
    return { attempt: keepingTime(undone, attempt), replaced: attempt };
  if (hasStepsAhead(attempt)) return jumpTo(game, attempt.cursor + 1);
  return undone ? { attempt: undone, replaced: attempt } : game;
}

export const isAllHelped = ({ attempt, replaced, undone }: Game): boolean =>
  [attempt, replaced, undone].every((each) => !each || hasStandingHelp(each));

/** Marks every attempt within reach, or Undo would carry the help into an unaided one. */
export const withHelp = (game: Game): Game =>
  amendAll(game, (attempt) => ({ ...attempt, isHelped: true, hasWonSinceHelp: undefined }));

const sameMoves = (a?: Attempt, b?: Attempt): boolean =>
  a && b
    ? a.cursor === b.cursor &&
      a.history.length === b.history.length &&
      a.history.every(
        ({ move, count }, index) => move === b.history[index].move && count === b.history[index].count,
      )
    : a === b;

/** The two differ in nothing but time and help. */
export const isSamePlay = (a: Game, b: Game): boolean =>
  (!hasMoves(a) && !hasMoves(b)) ||
  (sameMoves(a.attempt, b.attempt) && sameMoves(a.replaced, b.replaced) && sameMoves(a.undone, b.undone));

// A timeline as it is saved, and what can be told of a saved game without replaying it.
import { firstStep, lastStep, stepAfter, type History, type Step } from '../../core/history';
import type { Puzzle } from '../../core/puzzle';
import { readPuzzle } from '../../notation/notation';
import type { Branch, Timeline } from '../timeline';
import type { SavedBranch, SavedGame } from './format';

export type SavedTimeline = Pick<SavedGame, 'branches' | 'index' | 'cursor'>;

/** A takeover begins with steps of the branch before it, which are saved only once. */
function sharedSteps({ history, isTakeover }: Branch, previous: History = []): number {
  const differing = isTakeover ? history.findIndex((step, index) => step !== previous[index]) : 0;
  return Math.max(0, (differing < 0 ? history.length : differing) - 1);
}

function packBranch(branch: Branch, previous?: Branch): SavedBranch {
  const { history, attempt } = branch;
  const shared = sharedSteps(branch, previous?.history);
  const moves = history
    .slice(shared + 1)
    .map(
      ({ move, position, count }, index) =>
        move ?? { leap: String(count - history[shared + index].count), to: [...position] },
    );
  return {
    shared: shared || undefined,
    moves,
    takeover: branch.isTakeover || undefined,
    enteredAt: branch.enteredAt || undefined,
    leftAt: branch.leftAt || undefined,
    finish: branch.finish,
    elapsedMs: Math.round(attempt.elapsedMs) || undefined,
    limitMs: attempt.limitMs,
    clockStopped: attempt.clock === 'stopped' || undefined,
    lapse: attempt.lapse,
    helpSince: attempt.helpSince,
    retry: attempt.isRetry || undefined,
  };
}

export const packTimeline = ({ branches, index, cursor }: Timeline): SavedTimeline => ({
  branches: branches.map((branch, place) => packBranch(branch, branches[place - 1])),
  index,
  cursor,
});

function replayEntry(puzzle: Puzzle, last: Step, entry: SavedBranch['moves'][number]): Step | undefined {
  if (typeof entry === 'string') {
    const step = stepAfter(puzzle, last, entry);
    return step.ok ? step.value : undefined;
  }
  const moves = BigInt(entry.leap);
  const position = puzzle.isPosition(entry.to) ? entry.to : puzzle.upgradePosition?.(entry.to);
  return moves > 1n && position && puzzle.isPosition(position)
    ? { position, count: last.count + moves }
    : undefined;
}

function unpackBranch(puzzle: Puzzle, saved: SavedBranch, previous: History): Branch | undefined {
  const { shared = 0, enteredAt = 0, leftAt = 0, elapsedMs = 0, limitMs, lapse, finish } = saved;
  if (shared >= previous.length) return undefined;
  const history = previous.slice(0, shared + 1);
  for (const entry of saved.moves) {
    const step = replayEntry(puzzle, lastStep(history), entry);
    if (!step) return undefined;
    history.push(step);
  }
  if (Math.max(enteredAt, leftAt) >= history.length) return undefined;
  return {
    history,
    isTakeover: saved.takeover ?? false,
    enteredAt,
    leftAt,
    finish,
    attempt: {
      clock: saved.clockStopped ? 'stopped' : 'waiting',
      elapsedMs,
      limitMs,
      lapse,
      helpSince: saved.helpSince,
      isRetry: saved.retry ?? false,
    },
  };
}

/** Replays the saved moves under the puzzle's rules. Gives nothing if any of them is illegal. */
export function unpackTimeline(puzzle: Puzzle, saved: SavedTimeline): Timeline | undefined {
  const { index, cursor } = saved;
  const branches: Branch[] = [];
  for (const each of saved.branches) {
    const branch = unpackBranch(puzzle, each, branches.at(-1)?.history ?? [firstStep(puzzle)]);
    if (!branch) return undefined;
    branches.push(branch);
  }
  return cursor < (branches.at(index)?.history.length ?? 0) ? { branches, index, cursor } : undefined;
}

export function isLegalGame(saved: SavedGame): boolean {
  const puzzle = readPuzzle(saved.puzzle);
  return (
    puzzle.ok && puzzle.value.notation === saved.puzzle && unpackTimeline(puzzle.value, saved) !== undefined
  );
}

const hasSteps = ({ shared = 0, moves }: SavedBranch): boolean => shared + moves.length > 0;

/** The game has been won. That stays true when its last moves are undone, or after a Restart with no move since. */
export const isFinished = ({ branches, index }: SavedTimeline): boolean =>
  branches.slice(0, index + 1).findLast(hasSteps)?.finish !== undefined;

export const isUnderWay = (saved: SavedTimeline): boolean =>
  !isFinished(saved) && saved.branches.slice(saved.index, saved.index + 1).some(hasSteps);

/** The pupil's key in a save named `<pupil>/<puzzle>`. A dare's `beat=…/<puzzle>` does not match. */
export const pupilOfSave = (name: string): string | undefined => /^(\w+)\//.exec(name)?.[1];

/** A time in the future was set by a wrong clock, and says nothing. */
export const lastPlayed = ({ playedAt }: SavedGame, now: number): number => (playedAt > now ? 0 : playedAt);

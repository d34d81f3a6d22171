// The saved format. docs/saves.md describes it, and says which changes need a new version.
import * as v from 'valibot';
import { isDay } from '../../../core/calendar';
import type { Attempt, Game } from '../../../core/game';
import { firstStep, lastStep, stepAfter, type Step } from '../../../core/history';
import type { Puzzle } from '../../../core/puzzle';
import type { Best } from '../../../core/score';
import { LANGUAGES } from '../../../notation/options';

export const FORMAT_VERSION = 1;

const Count = v.pipe(v.string(), v.regex(/^\d{1,30}$/));
const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const Day = v.pipe(v.string(), v.check(isDay));

const SavedAttempt = v.object({
  moves: v.array(v.union([v.string(), v.object({ leap: Count, to: v.array(Amount) })])),
  cursor: Amount,
  elapsedMs: Amount,
  clockStopped: v.boolean(),
  helped: v.boolean(),
  limitMs: v.optional(Amount),
  wonUnaided: v.optional(v.boolean()),
  /** Left out where it follows from `wonUnaided`. */
  wonSinceHelp: v.optional(v.boolean()),
  retry: v.optional(v.boolean()),
});

export const SavedGame = v.object({
  puzzle: v.string(),
  playedAt: Amount,
  day: v.optional(Day),
  /** The link that it was last played from, where that had options. */
  link: v.optional(v.string()),
  /** Stands for the assignment that it was played in. Without one, it is the player's own. */
  assignment: v.optional(v.pipe(v.string(), v.regex(/^\w+$/))),
  attempt: SavedAttempt,
  replaced: v.optional(SavedAttempt),
  undone: v.optional(SavedAttempt),
});

export const SavedResult = v.object({
  puzzle: v.string(),
  moves: Count,
  unaidedMoves: v.optional(Count),
  fastestMs: v.optional(Amount),
});

export const SavedSettings = v.object({
  theme: v.picklist(['auto', 'light', 'dark']),
  sound: v.boolean(),
  speed: v.picklist(['slow', 'normal', 'fast']),
  unit: v.picklist(['gallons', 'litres']),
  clock: v.boolean(),
  shortcuts: v.boolean(),
  /** Until a unit is chosen, it follows the language. */
  unitChosen: v.optional(v.boolean(), false),
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  nudge: v.optional(v.boolean(), false),
});

export const SavedDaily = v.object({ day: Day, moves: v.array(v.string()), helped: v.boolean() });

/** What an assignment keeps of a puzzle beside its game. */
export const SavedAnswer = v.object({
  /** As `saveName` gives it. */
  name: v.pipe(v.string(), v.regex(/^\w+\/[^/]+$/)),
  /** At any time, which a win does not clear. */
  helped: v.boolean(),
  saysImpossible: v.boolean(),
  /** The shortest, and whether help came before it. */
  win: v.optional(v.object({ moves: v.array(v.string()), helped: v.boolean() })),
});

export const SavedHelped = v.object({ puzzles: v.array(v.string()) });

export const SavedLearned = v.object({ kinds: v.array(v.string()) });

export const SavedChosen = v.object({ options: v.array(v.string()) });

/** The assignment that a teacher is putting together. */
export const SavedDraft = v.object({
  puzzles: v.array(v.string()),
  title: v.string(),
  hasHelp: v.boolean(),
  /** One puzzle can also be set by a plain link, with nothing to hand in. */
  isHandedIn: v.boolean(),
  unit: v.optional(v.picklist(['gallons', 'litres'])),
  lang: v.optional(v.picklist(LANGUAGES)),
  view: v.optional(v.picklist(['map', 'search', 'recursion'])),
});

/** A level that is being copied from another game. */
export const SavedCopy = v.object({ fields: v.record(v.string(), v.string()) });

export const SavedLast = v.object({ link: v.string() });

type SavedAttempt = v.InferOutput<typeof SavedAttempt>;
export type SavedGame = v.InferOutput<typeof SavedGame>;
export type SavedResult = v.InferOutput<typeof SavedResult>;
export type SavedAnswer = v.InferOutput<typeof SavedAnswer>;
export type SavedDraft = v.InferOutput<typeof SavedDraft>;
export type SavedDaily = v.InferOutput<typeof SavedDaily>;
export type Settings = v.InferOutput<typeof SavedSettings>;

export const isFromNewerVersion = (data: unknown): boolean =>
  v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), data);

export const isFromThisVersion = (data: unknown): boolean =>
  v.is(v.object({ version: v.literal(FORMAT_VERSION) }), data);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const packAttempt = ({
  history,
  cursor,
  elapsedMs,
  limitMs,
  clock,
  isHelped,
  hasWonSinceHelp = false,
  wonUnaided,
  isRetry,
}: Attempt): SavedAttempt => ({
  moves: history
    .slice(1)
    .map(
      ({ move, position, count }, index) =>
        move ?? { leap: String(count - history[index].count), to: [...position] },
    ),
  cursor,
  elapsedMs: Math.round(elapsedMs),
  clockStopped: clock === 'stopped',
  helped: isHelped,
  limitMs,
  wonUnaided,
  wonSinceHelp: hasWonSinceHelp === (wonUnaided === false) ? undefined : hasWonSinceHelp,
  retry: isRetry || undefined,
});

export const packGame = (
  puzzle: Puzzle,
  { attempt, replaced, undone }: Game,
  playedAt: number,
): SavedGame => ({
  puzzle: puzzle.notation,
  playedAt,
  attempt: packAttempt(attempt),
  replaced: replaced && packAttempt(replaced),
  undone: undone && packAttempt(undone),
});

function replayEntry(puzzle: Puzzle, last: Step, entry: SavedAttempt['moves'][number]): Step | undefined {
  if (typeof entry === 'string') {
    const step = stepAfter(puzzle, last, entry);
    return step.ok ? step.value : undefined;
  }
  const moves = BigInt(entry.leap);
  return moves > 1n && puzzle.isPosition(entry.to)
    ? { position: entry.to, count: last.count + moves }
    : undefined;
}

function unpackAttempt(
  puzzle: Puzzle,
  {
    moves,
    cursor,
    elapsedMs,
    limitMs,
    clockStopped,
    helped,
    wonUnaided,
    wonSinceHelp,
    retry = false,
  }: SavedAttempt,
): Attempt | undefined {
  const history = [firstStep(puzzle)];
  for (const entry of moves) {
    const step = replayEntry(puzzle, lastStep(history), entry);
    if (!step) return undefined;
    history.push(step);
  }
  if (!(cursor in history)) return undefined;
  return {
    history,
    cursor,
    elapsedMs,
    clock: clockStopped ? 'stopped' : 'waiting',
    isHelped: helped,
    hasWonSinceHelp: wonSinceHelp ?? wonUnaided === false,
    limitMs,
    wonUnaided,
    isRetry: retry,
  };
}

/** Replays the saved moves under the puzzle's rules. Gives nothing if any of them is illegal. */
export function unpackGame(puzzle: Puzzle, saved: SavedGame): Game | undefined {
  const [attempt, replaced, undone] = [saved.attempt, saved.replaced, saved.undone].map(
    (each) => each && unpackAttempt(puzzle, each),
  );
  const isWhole =
    attempt && saved.puzzle === puzzle.notation && !saved.replaced === !replaced && !saved.undone === !undone;
  return isWhole ? { attempt, replaced, undone } : undefined;
}

export const packResult = (puzzle: string, { moves, unaidedMoves, fastestMs }: Best): SavedResult => ({
  puzzle,
  moves: String(moves),
  unaidedMoves: unaidedMoves?.toString(),
  fastestMs,
});

export const unpackResult = ({ moves, unaidedMoves, fastestMs }: SavedResult): Best => ({
  moves: BigInt(moves),
  unaidedMoves: unaidedMoves === undefined ? undefined : BigInt(unaidedMoves),
  fastestMs,
});

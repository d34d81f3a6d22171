// The saved format. docs/saves.md describes it, and says which changes need a new version.
import * as v from 'valibot';
import { isDay } from '../../core/calendar';
import { LANGUAGES } from '../../notation/options';

export const FORMAT_VERSION = 2;

const Digits = v.pipe(v.string(), v.regex(/^\d{1,30}$/));
/** A count of moves is a decimal string, since it can be too large for a JSON number. */
const Count = v.pipe(
  Digits,
  v.transform((digits) => BigInt(digits)),
);
export const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const Index = v.pipe(Amount, v.integer());
const Flag = v.optional(v.boolean());
const Moves = v.array(v.string());

export const SavedSteps = v.array(v.union([v.string(), v.object({ leap: Digits, to: v.array(Amount) })]));

/** A number that is left out is 0, but for `helpSince` and `limitMs`. */
const SavedBranch = v.object({
  /** How many of the previous branch's steps come before `moves`. */
  shared: v.optional(Index),
  moves: SavedSteps,
  takeover: Flag,
  enteredAt: v.optional(Index),
  leftAt: v.optional(Index),
  finish: v.optional(v.object({ isUnaided: v.boolean(), elapsedMs: v.optional(Amount) })),
  elapsedMs: v.optional(Amount),
  limitMs: v.optional(Amount),
  clockStopped: Flag,
  lapse: v.optional(v.picklist(['off', 'ran-out'])),
  helpSince: v.optional(v.number()),
  retry: Flag,
});

export const SavedGame = v.object({
  puzzle: v.string(),
  playedAt: Amount,
  day: v.optional(v.pipe(v.string(), v.check(isDay))),
  /** The link that it was last played from, where that had options. */
  link: v.optional(v.string()),
  branches: v.pipe(v.array(SavedBranch), v.nonEmpty()),
  index: Index,
  cursor: Index,
});

export const SavedResult = v.object({
  moves: Count,
  unaidedMoves: v.optional(Count),
  fastestMs: v.optional(Amount),
});

/** Both are times. `settledAt` is what `takenAt` was at the puzzle's latest win. */
export const Help = v.object({ takenAt: Amount, settledAt: Amount });

export const FirstAttempt = v.object({
  moves: Moves,
  helped: v.boolean(),
  /** The name of the dare's save, where it was made in one. */
  dare: v.optional(v.string()),
});

/** A pupil's answer to one puzzle. `helped` says whether help was taken before the win or the claim. */
const SavedAnswer = v.object({
  /** The pupil's shortest win. */
  win: v.optional(v.object({ moves: Moves, helped: v.boolean(), ranOutOfTime: Flag })),
  /** The pupil says that the puzzle cannot be done. */
  claim: v.optional(v.object({ helped: v.boolean() })),
  /** Help that version 1 recorded, without a time. */
  hadHelp: Flag,
});

/** One pupil's work on one assignment, apart from the boards. */
export const Pupil = v.object({
  id: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d]{1,12}$/))),
  /** As it was typed for handing in. */
  name: v.optional(v.string()),
  /** The assignment, at the puzzle that was last open. */
  link: v.optional(v.string()),
  openedAt: Amount,
  /** When they last became the current pupil. Of an assignment's pupils, the one with the latest time is current. */
  seatedAt: Amount,
  answers: v.record(v.string(), v.optional(SavedAnswer)),
});

export const Settings = v.object({
  theme: v.picklist(['auto', 'light', 'dark']),
  sound: v.boolean(),
  speed: v.picklist(['slow', 'normal', 'fast', 'off']),
  unit: v.picklist(['gallons', 'litres']),
  clock: v.boolean(),
  shortcuts: v.boolean(),
  /** Until a unit is chosen, it follows the language. */
  unitChosen: v.optional(v.boolean(), false),
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  nudge: v.optional(v.boolean(), false),
});

/** The assignment that a teacher is putting together. */
export const Draft = v.object({
  puzzles: v.array(v.string()),
  title: v.string(),
  hasHelp: v.boolean(),
  /** One puzzle can also be set by a plain link, with nothing to hand in. */
  isHandedIn: v.boolean(),
  unit: v.optional(v.picklist(['gallons', 'litres'])),
  lang: v.optional(v.picklist(LANGUAGES)),
  view: v.optional(v.picklist(['map', 'search', 'recursion'])),
});

export const SavedCopy = v.object({ fields: v.record(v.string(), v.optional(v.string())) });

export const SavedLearned = v.object({ kinds: v.array(v.string()) });

export const SavedOverruled = v.object({ options: v.array(v.string()) });

export const SavedLast = v.object({ link: v.string() });

export type SavedBranch = v.InferOutput<typeof SavedBranch>;
export type SavedGame = v.InferOutput<typeof SavedGame>;
export type SavedAnswer = v.InferOutput<typeof SavedAnswer>;
export type Help = v.InferOutput<typeof Help>;
export type FirstAttempt = v.InferOutput<typeof FirstAttempt>;
export type Pupil = v.InferOutput<typeof Pupil>;
export type Settings = v.InferOutput<typeof Settings>;
export type Draft = v.InferOutput<typeof Draft>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'auto',
  sound: false,
  speed: 'normal',
  unit: 'gallons',
  clock: true,
  shortcuts: true,
  unitChosen: false,
  language: 'auto',
  nudge: false,
};

const Versioned = v.object({ version: v.number() });

export const versionOf = (data: unknown): number | undefined =>
  v.is(Versioned, data) ? data.version : undefined;

export const toJson = (record: object): string =>
  JSON.stringify(record, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value));

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// Turns version 1 of the saved format into version 2, for the storage and for an imported file alike.
import * as v from 'valibot';
import {
  Amount,
  FORMAT_VERSION,
  parseJson,
  SavedGame,
  SavedSteps,
  toJson,
  versionOf,
  type Help,
  type Pupil,
  type SavedBranch,
} from './format';
import { isLegalGame } from './games';
import type { Texts } from './texts';

/** Version 1 kept no time for help, so this one is before any other. */
const LONG_AGO = 1;
/**
 * A `helpSince` below any `takenAt`, even the 0 of a puzzle with no help on record, so the attempt stays a helped one.
 */
const ALWAYS = -1;

const OldAttempt = v.object({
  moves: SavedSteps,
  cursor: Amount,
  elapsedMs: Amount,
  clockStopped: v.boolean(),
  helped: v.boolean(),
  limitMs: v.optional(Amount),
  wonUnaided: v.optional(v.boolean()),
  wonSinceHelp: v.optional(v.boolean()),
  retry: v.optional(v.boolean()),
});

const OldGame = v.object({
  ...v.pick(SavedGame, ['puzzle', 'playedAt', 'day', 'link']).entries,
  assignment: v.optional(v.pipe(v.string(), v.regex(/^\w+$/))),
  attempt: OldAttempt,
  replaced: v.optional(OldAttempt),
  undone: v.optional(OldAttempt),
});

const OldAnswer = v.object({
  name: v.pipe(v.string(), v.regex(/^\w+\/[^/]+$/)),
  helped: v.boolean(),
  saysImpossible: v.boolean(),
  win: v.optional(v.object({ moves: v.array(v.string()), helped: v.boolean() })),
});

const OldHelped = v.object({ puzzles: v.array(v.string()) });

type OldAttempt = v.InferOutput<typeof OldAttempt>;
type OldGame = v.InferOutput<typeof OldGame>;

/** Version 1 could save a link with `beat` or `help=no` on the player's own board. These now lead to other boards. */
const withoutDare = (link: string): string => link.replace(/[& ]beat=[\d,]+/, '');
const ownLink = (link: string): string => withoutDare(link).replace(/[& ]help=no/, '');

function toBranch(old: OldAttempt, isHelped: boolean, isTakeover: boolean): SavedBranch {
  const { moves, cursor, elapsedMs, limitMs, wonUnaided } = old;
  const hasRunOut = limitMs !== undefined && elapsedMs >= limitMs;
  const wasOff = moves.length > 0 && elapsedMs === 0 && limitMs === undefined;
  const isTimed = elapsedMs > 0 && !hasRunOut;
  return {
    moves,
    takeover: isTakeover || undefined,
    enteredAt: isTakeover ? cursor : undefined,
    leftAt: cursor || undefined,
    finish:
      wonUnaided === undefined
        ? undefined
        : { isUnaided: wonUnaided, elapsedMs: isTimed ? elapsedMs : undefined },
    elapsedMs: elapsedMs || undefined,
    limitMs,
    clockStopped: old.clockStopped || undefined,
    lapse: hasRunOut ? 'ran-out' : wasOff ? 'off' : undefined,
    helpSince: isHelped || old.helped ? ALWAYS : moves.length > 0 ? LONG_AGO : undefined,
    retry: old.retry,
  };
}

/**
 * Each old attempt becomes a branch.
 * One that follows another is a takeover if it has moves, and otherwise a restart.
 */
function toGame(old: OldGame, isHelped: boolean): SavedGame {
  const { puzzle, playedAt, day, link, attempt, replaced, undone } = old;
  return {
    puzzle,
    playedAt,
    day,
    link: link && (old.assignment ? link : ownLink(link)),
    branches: [replaced, attempt, undone]
      .filter((each) => each !== undefined)
      .map((each, index) => toBranch(each, isHelped, index > 0 && each.moves.length > 0)),
    index: replaced ? 1 : 0,
    cursor: attempt.cursor,
  };
}

/** Gives the records that replace the old ones, and `undefined` for a key that goes. A damaged record is passed over. */
function migrate(old: ReadonlyMap<string, unknown>, now: number): Map<string, object | undefined> {
  const removed = new Map<string, undefined>();
  const records = new Map<string, object>();
  const pupils = new Map<string, Pupil>();

  function pupilOf(assignment: string): Pupil {
    const pupil = pupils.get(`pupil/${assignment}`) ?? { openedAt: now, seatedAt: LONG_AGO, answers: {} };
    pupils.set(`pupil/${assignment}`, pupil);
    return pupil;
  }

  // Help in an assignment is in its answer, and did not count for the player's own games.
  const list = old.get('helped');
  const helped = new Set(v.is(OldHelped, list) ? list.puzzles.filter((name) => !name.includes('/')) : []);

  for (const [key, record] of old) {
    if (key === 'helped') removed.set(key, undefined);
    else if (/^(game|assigned)\//.test(key)) {
      if (!v.is(OldGame, record)) continue;
      const { puzzle, assignment, attempt, link, playedAt } = record;
      const game = toGame(record, helped.has(puzzle));
      if (!isLegalGame(game)) continue;
      records.set(assignment ? `game/${assignment}/${puzzle}` : `game/${puzzle}`, game);
      if (assignment) {
        Object.assign(pupilOf(assignment), { link, seatedAt: playedAt });
        removed.set(key, undefined);
      } else if (attempt.helped && !(attempt.wonSinceHelp ?? attempt.wonUnaided === false))
        helped.add(puzzle);
    } else if (key.startsWith('answer/')) {
      if (!v.is(OldAnswer, record)) continue;
      const [assignment, puzzle] = record.name.split('/');
      const claim = record.saysImpossible ? { helped: record.helped } : undefined;
      pupilOf(assignment).answers[puzzle] = { win: record.win, claim, hadHelp: record.helped || undefined };
      removed.set(key, undefined);
    } else if (v.is(v.looseObject({ link: v.optional(v.string()) }), record))
      records.set(key, { ...record, link: record.link && withoutDare(record.link) });
  }
  for (const puzzle of helped)
    records.set(`help/${puzzle}`, { takenAt: LONG_AGO, settledAt: 0 } satisfies Help);
  // Removals come first, so that a nearly full storage has room for the rest.
  return new Map<string, object | undefined>([...removed, ...pupils, ...records]);
}

const OLD_VERSION = /"version":\s*1\b/;

/** A record that this version has already written is newer than any that the migration could make. */
export function migrateStorage(texts: Texts, now: number): void {
  const old = new Map<string, unknown>();
  for (const key of texts.keys()) {
    const text = key.startsWith('damaged/') ? null : texts.read(key);
    const record = text && OLD_VERSION.test(text) && parseJson(text);
    if (versionOf(record) === 1) old.set(key, record);
  }
  const changes = [...migrate(old, now)].filter(([key]) => old.has(key) || texts.read(key) === null);
  texts.writeAll(
    new Map(
      changes.map(([key, record]) => [key, record ? toJson({ ...record, version: FORMAT_VERSION }) : null]),
    ),
  );
}

const List = v.optional(v.array(v.unknown()), []);

const OldExport = v.object({
  version: v.literal(1),
  games: v.array(v.unknown()),
  results: v.array(v.unknown()),
  dailies: List,
  assigned: List,
  answers: List,
  helped: v.optional(v.array(v.string()), []),
  settings: v.optional(v.unknown()),
});

const keyed = (folder: string, list: readonly unknown[], field = ''): [string, unknown][] =>
  list.map((record, index) => {
    const name = v.is(v.record(v.string(), v.unknown()), record) ? record[field] : undefined;
    return [`${folder}/${typeof name === 'string' ? name : index}`, record];
  });

/** An export had a list for each sort of record. One that is damaged stays among the records, to be counted. */
export function migrateExport(data: unknown, now: number): Map<string, unknown> | undefined {
  const file = v.safeParse(OldExport, data);
  if (!file.success) return undefined;
  const { games, results, dailies, assigned, answers, helped, settings } = file.output;
  const old = new Map([
    ...keyed('game', games, 'puzzle'),
    ...keyed('result', results, 'puzzle'),
    ...keyed('daily', dailies, 'day'),
    ...keyed('assigned', assigned),
    ...keyed('answer', answers),
    ['helped', { puzzles: helped }],
    ['settings', settings],
  ]);
  const migrated = new Map([...old, ...migrate(old, now)]);
  return new Map([...migrated].filter(([, record]) => record !== undefined));
}

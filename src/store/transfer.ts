// Export, and an import that takes what is sound and says what it left.
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result';
import { levelWith } from '../puzzles/levels';
import { readNotation, readPuzzle } from '../puzzles/notation';
import { textOf } from '../reader/encoding';
import { ask } from '../solver/task';
import { distanceFrom, hasFalseLeap } from './audit';
import { dailyName, recordResults, resultKey, useResults } from './results';
import { allDailies, readDaily, writeDaily } from './saves/dailies';
import {
  FORMAT_VERSION,
  isFromNewerVersion,
  packResult,
  parseJson,
  SavedDaily,
  SavedGame,
  SavedResult,
  SavedSettings,
  unpackGame,
  unpackResult,
  type Settings,
} from './saves/format';
import {
  allGames,
  gameKey,
  helpedPuzzles,
  isUnfinished,
  lastPlayed,
  MOST_GAMES,
  writeGame,
} from './saves/games';
import { isUnsaved } from './saves/storage';
import { changeSettings, hasOwnSettings, storedSettings } from './settings';

const APP = 'four-gallons';
export const LARGEST_FILE_MB = 10;
/** Finding a daily's par takes a search. An older result is checked when its puzzle is opened, as any other is. */
const DAILIES_CHECKED = 28;

/** Each record is checked apart, so that a damaged one spares the rest. */
const ExportFile = v.object({
  version: v.literal(FORMAT_VERSION),
  games: v.array(v.unknown()),
  results: v.array(v.unknown()),
  dailies: v.optional(v.array(v.unknown()), []),
  settings: v.optional(v.unknown()),
});

const withItsHelp = (saved: SavedGame): SavedGame =>
  helpedPuzzles().includes(saved.puzzle) ? { ...saved, attempt: { ...saved.attempt, helped: true } } : saved;

export const exportProgress = (): string =>
  JSON.stringify({
    app: APP,
    version: FORMAT_VERSION,
    games: allGames().filter(isUnfinished).map(withItsHelp),
    results: [...useResults.getState()].map(([puzzle, best]) => packResult(puzzle, best)),
    dailies: allDailies(),
    settings: storedSettings(),
  });

export type FileProblem = 'too-large' | 'not-json' | 'not-ours' | 'newer' | 'damaged';

export interface Report {
  readonly results: number;
  readonly games: number;
  /** Records that were left out, as damaged or against the rules. */
  readonly damaged: number;
  /** Games that were left out, as there was no place for them. */
  readonly surplus: number;
  /** Records that last only as long as this tab, as the storage is full or blocked. */
  readonly unsaved: number;
  /** The file's games of puzzles where the player has another under way. */
  readonly rivals: readonly SavedGame[];
  /** The file's settings, where the player has others. */
  readonly settings?: Settings;
}

async function readExport(file: Blob): Promise<Result<v.InferOutput<typeof ExportFile>, FileProblem>> {
  if (file.size > LARGEST_FILE_MB * 1e6) return fail('too-large');
  const data = parseJson(await textOf(file).catch(() => ''));
  if (data === undefined) return fail('not-json');
  if (!v.is(v.object({ app: v.literal(APP) }), data)) return fail('not-ours');
  if (isFromNewerVersion(data)) return fail('newer');
  const parsed = v.safeParse(ExportFile, data);
  return parsed.success ? ok(parsed.output) : fail('damaged');
}

const wellFormed = <T>(schema: v.GenericSchema<unknown, T>, records: readonly unknown[]): T[] =>
  records.flatMap((record) => {
    const parsed = v.safeParse(schema, record);
    return parsed.success ? [parsed.output] : [];
  });

async function soundGames(records: readonly unknown[]): Promise<SavedGame[]> {
  const sound: SavedGame[] = [];
  for (const saved of wellFormed(SavedGame, records)) {
    const puzzle = readPuzzle(saved.puzzle);
    const game = puzzle.ok && unpackGame(puzzle.value, saved);
    if (game && !(await hasFalseLeap(puzzle.value, game))) sound.push(saved);
  }
  return sound;
}

async function beatsPar({ puzzle: name, moves }: SavedResult): Promise<boolean> {
  const link = readNotation(name);
  const notation = link.ok && !link.value.puzzle ? await ask('daily', { day: link.value.day }) : name;
  const puzzle = readPuzzle(notation ?? '');
  const par = puzzle.ok ? await distanceFrom(puzzle.value, puzzle.value.start) : null;
  return par !== null && (par === undefined || BigInt(moves) < par);
}

const isDaily = ({ puzzle }: SavedResult): boolean => puzzle.startsWith(dailyName(''));

async function soundResults(records: readonly unknown[]): Promise<SavedResult[]> {
  const results = wellFormed(SavedResult, records).filter((saved) => {
    const { moves, unaidedMoves = moves } = unpackResult(saved);
    return readNotation(saved.puzzle).ok && moves > 0n && unaidedMoves >= moves;
  });
  const latestDailies = results
    .filter(isDaily)
    .toSorted((a, b) => (a.puzzle < b.puzzle ? 1 : -1))
    .slice(0, DAILIES_CHECKED);
  const levels = results.filter(({ puzzle }) => levelWith(puzzle));
  const sound = new Set(results);
  for (const saved of [...levels, ...latestDailies]) if (await beatsPar(saved)) sound.delete(saved);
  return [...sound];
}

const movesOf = ({ attempt }: SavedGame): string => JSON.stringify(attempt.moves).slice(0, -1);

/** No unfinished game of the player's gives way, unless the file's goes on from it. */
function mergeGames(games: readonly SavedGame[]): {
  taken: SavedGame[];
  rivals: SavedGame[];
  surplus: number;
} {
  const own = new Map(
    allGames()
      .filter(isUnfinished)
      .map((saved) => [saved.puzzle, saved]),
  );
  const merged = { taken: Array<SavedGame>(), rivals: Array<SavedGame>(), surplus: 0 };
  for (const saved of games.filter(isUnfinished).toSorted((a, b) => lastPlayed(b) - lastPlayed(a))) {
    const mine = own.get(saved.puzzle);
    if (!mine && own.size >= MOST_GAMES) merged.surplus++;
    else if (mine && (mine.replaced || !movesOf(saved).startsWith(movesOf(mine)))) merged.rivals.push(saved);
    else {
      if (!mine || movesOf(saved) !== movesOf(mine)) writeGame(saved);
      own.set(saved.puzzle, saved);
      merged.taken.push(saved);
    }
  }
  return merged;
}

/** A first attempt that is still open here gives way to the file's, but help taken in either stays. */
function mergeDailies(dailies: readonly SavedDaily[]): void {
  for (const daily of dailies) {
    if (!useResults.getState().has(dailyName(daily.day)))
      writeDaily({ ...daily, helped: daily.helped || readDaily(daily.day)?.helped === true });
  }
}

export async function importProgress(blob: Blob): Promise<Result<Report, FileProblem>> {
  const read = await readExport(blob);
  if (!read.ok) return read;
  const file = read.value;
  const [games, results] = [await soundGames(file.games), await soundResults(file.results)];
  const dailies = wellFormed(SavedDaily, file.dailies);
  const [settings] = wellFormed(SavedSettings, [file.settings]);

  mergeDailies(dailies);
  recordResults(results.map((saved) => [saved.puzzle, unpackResult(saved)]));
  const { taken, rivals, surplus } = mergeGames(games);
  if (settings && !hasOwnSettings()) changeSettings(settings);

  const keys = [
    ...results.map(({ puzzle }) => resultKey(puzzle)),
    ...taken.map(({ puzzle }) => gameKey(puzzle)),
  ];
  const sound = games.length + results.length + dailies.length + Number(settings !== undefined);
  return ok({
    // A daily's result comes twice, under its puzzle and under its date.
    results: results.filter((saved) => !isDaily(saved)).length,
    games: taken.length,
    damaged:
      file.games.length +
      file.results.length +
      file.dailies.length +
      Number(file.settings !== undefined) -
      sound,
    surplus,
    unsaved: keys.filter(isUnsaved).length,
    rivals,
    settings: JSON.stringify(settings) === JSON.stringify(storedSettings()) ? undefined : settings,
  });
}

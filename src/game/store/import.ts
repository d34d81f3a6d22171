// An import takes what is sound, and says what it left.
import * as v from 'valibot';
import { lastStep, playMoves } from '../../core/history';
import { fail, ok, type Result } from '../../core/result';
import { isTooGood, RIGHT_CALL } from '../../core/score';
import { lengthFound } from '../../core/solution';
import { levelWith } from '../../levels/path';
import { readNotation, readPuzzle } from '../../notation/notation';
import { decodeText } from '../../reader/encoding';
import { ask } from '../solver/task';
import { followSave } from './autosave';
import { APP } from './export';
import { dailyName, recordResults, resultKey, useResults } from './results';
import {
  FORMAT_VERSION,
  isFromNewerVersion,
  parseJson,
  SavedAnswer,
  SavedDaily,
  SavedGame,
  SavedResult,
  SavedSettings,
  unpackGame,
  unpackResult,
  type Settings,
} from './saves/format';
import { readAnswer } from './saves/answers';
import { gameKey, isUnfinished, makeRoom, markHelped, nameOfSave } from './saves/games';
import { mergeAnswer, mergeDaily, mergeGame, takeGame } from './saves/merge';
import { isUnsaved } from './saves/storage';
import { changeSettings, hasOwnSettings, storedSettings } from './settings';

export const LARGEST_FILE_MB = 10;
/** Finding a daily's par takes a search. An older result is checked when its puzzle is opened, as any other is. */
const DAILIES_CHECKED = 28;

/** Each record is checked apart, so that a damaged one spares the rest. */
const ExportFile = v.object({
  version: v.literal(FORMAT_VERSION),
  games: v.array(v.unknown()),
  results: v.array(v.unknown()),
  dailies: v.optional(v.array(v.unknown()), []),
  assigned: v.optional(v.array(v.unknown()), []),
  answers: v.optional(v.array(v.unknown()), []),
  helped: v.optional(v.array(v.string()), []),
  settings: v.optional(v.unknown()),
});

export type FileProblem = 'too-large' | 'not-json' | 'not-ours' | 'newer' | 'damaged';

export interface Report {
  readonly results: number;
  readonly games: number;
  /** Records that were left out, as damaged or against the rules. */
  readonly damaged: number;
  /** Records that last only as long as this tab, as the storage is full or blocked. */
  readonly unsaved: number;
  /** The file's games of puzzles where the player has moves of their own. */
  readonly rivals: readonly SavedGame[];
  /** The file's settings, where the player has others. */
  readonly settings?: Settings;
}

async function readExport(file: Blob): Promise<Result<v.InferOutput<typeof ExportFile>, FileProblem>> {
  if (file.size > LARGEST_FILE_MB * 1e6) return fail('too-large');
  const data = parseJson(await decodeText(file).catch(() => ''));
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

const soundGames = (records: readonly unknown[]): SavedGame[] =>
  wellFormed(SavedGame, records).filter((saved) => {
    const puzzle = readPuzzle(saved.puzzle);
    return puzzle.ok && unpackGame(puzzle.value, saved);
  });

const soundAnswers = (records: readonly unknown[]): SavedAnswer[] =>
  wellFormed(SavedAnswer, records).filter(({ name, win }) => {
    const puzzle = readPuzzle(name.split('/')[1]);
    if (!puzzle.ok || !win) return puzzle.ok;
    const played = playMoves(puzzle.value, win.moves);
    return played.ok && puzzle.value.isSolved(lastStep(played.value).position);
  });

async function beatsPar({ puzzle: name, moves }: SavedResult): Promise<boolean> {
  const link = readNotation(name);
  const notation = link.ok && !link.value.puzzle ? await ask('daily', { day: link.value.day }) : name;
  const puzzle = readPuzzle(notation ?? '');
  if (!puzzle.ok) return false;
  const finding = await ask('solve', { puzzle: puzzle.value.notation, from: puzzle.value.start });
  if (!finding || finding.status === 'too-large') return false;
  return isTooGood(BigInt(moves), lengthFound(puzzle.value, finding));
}

const isDaily = ({ puzzle }: SavedResult): boolean => puzzle.startsWith(dailyName(''));

async function soundResults(records: readonly unknown[]): Promise<SavedResult[]> {
  const results = wellFormed(SavedResult, records).filter((saved) => {
    const { moves, unaidedMoves = moves } = unpackResult(saved);
    const isWin = moves !== RIGHT_CALL || levelWith(saved.puzzle)?.mayBeImpossible;
    return readNotation(saved.puzzle).ok && isWin && unaidedMoves >= moves;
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

export async function importProgress(blob: Blob): Promise<Result<Report, FileProblem>> {
  const read = await readExport(blob);
  if (!read.ok) return read;
  const file = read.value;
  const [games, results] = [soundGames([...file.games, ...file.assigned]), await soundResults(file.results)];
  const answers = soundAnswers(file.answers);
  const dailies = wellFormed(SavedDaily, file.dailies);
  const [settings] = wellFormed(SavedSettings, [file.settings]);

  // Where the player has won, an older file's first attempt and help are out of date.
  const won = useResults.getState();
  dailies.filter(({ day }) => !won.has(dailyName(day))).forEach(mergeDaily);
  const helped = games.filter(({ attempt }) => attempt.helped).map(nameOfSave);
  answers.forEach(mergeAnswer);
  markHelped([...file.helped, ...helped].filter((name) => !won.has(name) && !readAnswer(name).win));
  recordResults(results.map((saved) => [saved.puzzle, unpackResult(saved)]));
  const merged = games
    .filter((saved) => saved.assignment ?? isUnfinished(saved))
    .map((saved) => ({ saved, outcome: mergeGame(saved) }));
  const [taken, rivals] = ['merged', 'rival'].map((wanted) =>
    merged.filter(({ outcome }) => outcome === wanted).map(({ saved }) => saved),
  );
  if (settings && !hasOwnSettings()) changeSettings(settings);
  makeRoom();
  followSave();

  const keys = [
    ...results.map(({ puzzle }) => resultKey(puzzle)),
    ...taken.map((saved) => gameKey(nameOfSave(saved))),
  ];
  const sound =
    games.length + results.length + dailies.length + answers.length + Number(settings !== undefined);
  return ok({
    // A daily's result comes twice, under its puzzle and under its date.
    results: results.filter((saved) => !isDaily(saved)).length,
    games: taken.length,
    damaged:
      file.games.length +
      file.assigned.length +
      file.answers.length +
      file.results.length +
      file.dailies.length +
      Number(file.settings !== undefined) -
      sound,
    unsaved: keys.filter(isUnsaved).length,
    rivals: [...new Map(rivals.map((saved) => [nameOfSave(saved), saved])).values()],
    settings: JSON.stringify(settings) === JSON.stringify(storedSettings()) ? undefined : settings,
  });
}

/** The player has chosen the file's game over their own. */
export function takeRival(saved: SavedGame): void {
  takeGame(saved);
  makeRoom();
  followSave();
}

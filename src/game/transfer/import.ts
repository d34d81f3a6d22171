// An import takes what is sound and new, and says what it took and what it left.
import { shallow } from 'zustand/shallow';
import { ok, type Result } from '../../core/result';
import { betterOf } from '../../core/score';
import { saveName } from '../activity';
import type { Game } from '../createGame';
import { mergeHelp } from '../help';
import { dailyName, isDailyName } from '../progress';
import { classmatesOf } from '../pupils';
import { DEFAULT_SETTINGS, type Draft, type SavedGame, type Settings } from '../storage/format';
import { isFinished, pupilOfSave } from '../storage/games';
import type { Saves } from '../storage/saves';
import type { Table } from '../storage/table';
import { soundRecords, type SoundRecords } from './check';
import { readExport, type FileProblem } from './file';
import { keyForPupil, mergeFirstAttempt, mergeGame, mergePupil, takeGame } from './merge';

/** The file's game of a puzzle on which the player has other moves of their own. */
export interface Conflict {
  readonly name: string;
  readonly own: SavedGame;
  readonly theirs: SavedGame;
}

export interface Report {
  /** How much was taken. `others` are won boards, first attempts, help and settings. */
  readonly results: number;
  readonly games: number;
  readonly assignments: number;
  readonly drafts: number;
  readonly others: number;
  /** Records that were left out, as damaged or against the rules. */
  readonly damaged: number;
  /** Records that last only as long as this tab, as the storage is full or blocked. */
  readonly unsaved: number;
  readonly conflicts: readonly Conflict[];
  /** The file's settings, draft and copied levels, where they differ from the player's, who must choose. */
  readonly settings?: Settings;
  readonly draft?: Draft;
  readonly copies: SoundRecords['copies'];
}

/** Gives the names of the records that this has changed. */
function mergeAll<T extends object>(
  table: Table<T>,
  records: Iterable<readonly [string, T]>,
  merge: (theirs: T, own?: T) => T,
): string[] {
  return [...records].flatMap(([name, theirs]) =>
    table.update(name, (own) => merge(theirs, own)) ? name : [],
  );
}

function mergeWork(
  saves: Saves,
  file: SoundRecords,
): Pick<Report, 'games' | 'assignments' | 'others' | 'conflicts'> {
  const before = saves.progress();
  const keys = new Map([...file.pupils].map(([key, pupil]) => [key, keyForPupil(before, file, key, pupil)]));
  const assignments = [...file.pupils].filter(([key, pupil]) =>
    mergePupil(saves, keys.get(key) ?? key, pupil, classmatesOf(key, before).length > 0),
  ).length;
  const conflicts: Conflict[] = [];
  const taken: SavedGame[] = [];
  for (const [nameInFile, theirs] of file.games) {
    const pupil = keys.get(pupilOfSave(nameInFile) ?? '');
    const name = pupil ? saveName(theirs.puzzle, pupil) : nameInFile;
    const own = saves.games.get(name);
    const outcome = mergeGame(saves, name, theirs);
    if (outcome === 'taken') taken.push(theirs);
    if (outcome === 'conflict' && own) conflicts.push({ name, own, theirs });
  }
  const others = taken.filter(isFinished).length;
  return { games: taken.length - others, assignments, others, conflicts };
}

/** The file's records that the player has other versions of. */
const differing = <T extends object>(table: Table<T>, records: ReadonlyMap<string, T>): Map<string, T> =>
  new Map([...records].filter(([name, record]) => !table.holds(name, record)));

function mergeFile(saves: Saves, file: SoundRecords): Omit<Report, 'damaged' | 'unsaved'> {
  // Once the player has won a daily, its first attempt is final.
  const openDays = [...file.firstAttempts].filter(([day]) => !saves.results.get(dailyName(day)));
  const firstAttempts = mergeAll(saves.firstAttempts, openDays, mergeFirstAttempt);
  // Help before a daily's first win counts for it, also where that win is the file's.
  for (const [day, { helped }] of openDays)
    if (helped && file.results.has(dailyName(day)))
      saves.firstAttempts.update(day, (first) => first && { ...first, helped });
  const results = mergeAll(saves.results, file.results, betterOf);
  const help = mergeAll(saves.help, file.help, mergeHelp);
  const work = mergeWork(saves, file);
  const copies = mergeAll(saves.copies, file.copies, (theirs, own) => own ?? theirs);
  const draft = mergeAll(saves.draft, file.draft, (theirs, own) => (own?.puzzles.length ? own : theirs));
  const ownSettings = saves.progress().settings;
  mergeAll(saves.settings, file.settings, (theirs, own) => own ?? theirs);
  const hasNewSettings = !shallow(ownSettings, saves.settings.get() ?? DEFAULT_SETTINGS);
  mergeAll(saves.learned, file.learned, (theirs, own) => ({
    kinds: [...new Set([...(own?.kinds ?? []), ...theirs.kinds])],
  }));
  // A daily's result comes twice, under its puzzle and under its date.
  const days = results.filter(isDailyName).length;
  return {
    ...work,
    results: results.length - days,
    drafts: draft.length + copies.length,
    others: work.others + days + firstAttempts.length + help.length + Number(hasNewSettings),
    settings: differing(saves.settings, file.settings).get(''),
    draft: differing(saves.draft, file.draft).get(''),
    copies: differing(saves.copies, file.copies),
  };
}

export async function importProgress(
  { saves, solver, clock, dispatch }: Game,
  blob: Blob,
): Promise<Result<Report, FileProblem>> {
  const read = await readExport(blob, clock.now());
  if (!read.ok) return read;
  const file = await soundRecords(read.value, saves, solver);
  const sound = Object.values(file).reduce((sum, { size }) => sum + size, 0);
  const unsavedBefore = saves.texts.countUnsaved();
  const taken = saves.batch(() => mergeFile(saves, file));
  dispatch({ is: 'sync' });
  const unsaved = Math.max(0, saves.texts.countUnsaved() - unsavedBefore);
  return ok({ ...taken, damaged: read.value.size - sound, unsaved });
}

/** The player has chosen the file's game. Undo still leads back to their own. */
export function takeTheirs({ saves, dispatch }: Game, { name, theirs }: Conflict): void {
  takeGame(saves, name, theirs);
  dispatch({ is: 'sync' });
}

// Which of a file's records are sound. Each is checked apart, so that a damaged one spares the rest.
import * as v from 'valibot';
import { isDay } from '../../core/calendar';
import { solves } from '../../core/history';
import { isTooGood, RIGHT_CLAIM, type Best } from '../../core/score';
import { lengthFound } from '../../core/solution';
import { levelWith } from '../../levels/path';
import { readNotation, readPuzzle } from '../../notation/notation';
import { isDailyName } from '../progress';
import type { Solver } from '../solver/solver';
import type { Pupil, SavedGame } from '../storage/format';
import { isLegalGame } from '../storage/games';
import type { Saves } from '../storage/saves';
import type { Table } from '../storage/table';
import type { ExportedTable } from './export';

/** Finding a daily's par takes a search. An older result is checked when its puzzle is opened, as any other is. */
const DAILIES_CHECKED = 28;

export type SoundRecords = { readonly [S in ExportedTable]: ReturnType<Saves[S]['known']> };

const isSoundGame = (name: string, saved: SavedGame): boolean =>
  name.split('/').at(-1) === saved.puzzle && isLegalGame(saved);

/** A win without moves is a right claim, which is never handed in. */
const isSoundPupil = (name: string, { answers }: Pupil): boolean =>
  /^\w+$/.test(name) &&
  Object.entries(answers).every(([notation, answer]) => {
    const puzzle = readPuzzle(notation);
    return puzzle.ok && (!answer?.win?.moves.length || solves(puzzle.value, answer.win.moves));
  });

function isPlausibleResult(name: string, { moves, unaidedMoves = moves }: Best): boolean {
  const isWin = moves !== RIGHT_CLAIM || levelWith(name)?.mayBeImpossible === true;
  return readNotation(name).ok && isWin && unaidedMoves >= moves;
}

async function beatsPar(solver: Solver, name: string, { moves }: Best): Promise<boolean> {
  const link = readNotation(name);
  const notation = link.ok && !link.value.puzzle ? await solver.ask('daily', { day: link.value.day }) : name;
  const puzzle = readPuzzle(notation ?? '');
  if (!puzzle.ok) return false;
  const finding = await solver.ask('solve', { puzzle: puzzle.value.notation, from: puzzle.value.start });
  if (!finding || finding.status === 'too-large') return false;
  return isTooGood(moves, lengthFound(puzzle.value, finding));
}

export async function soundRecords(
  records: ReadonlyMap<string, unknown>,
  saves: Saves,
  solver: Solver,
): Promise<SoundRecords> {
  function soundIn<T extends object>(
    table: Table<T>,
    isSound?: (name: string, record: T) => boolean,
  ): Map<string, T> {
    const sound = new Map<string, T>();
    for (const [key, record] of records) {
      const name = table.nameIn(key);
      if (name === undefined) continue;
      const parsed = v.safeParse(table.schema, record);
      if (parsed.success && (isSound?.(name, parsed.output) ?? true)) sound.set(name, parsed.output);
    }
    return sound;
  }

  const results = soundIn(saves.results, isPlausibleResult);
  const latestDailies = new Set([...results.keys()].filter(isDailyName).toSorted().slice(-DAILIES_CHECKED));
  for (const [name, best] of results)
    if ((latestDailies.has(name) || levelWith(name)) && (await beatsPar(solver, name, best)))
      results.delete(name);
  return {
    results,
    games: soundIn(saves.games, isSoundGame),
    help: soundIn(saves.help),
    firstAttempts: soundIn(saves.firstAttempts, isDay),
    pupils: soundIn(saves.pupils, isSoundPupil),
    copies: soundIn(saves.copies),
    draft: soundIn(saves.draft),
    settings: soundIn(saves.settings),
    learned: soundIn(saves.learned),
  };
}

// A daily's first attempt, which is the one that is shared.
import type { Day } from '../../../core/calendar';
import { playedHistory, type Attempt } from '../../../core/game';
import { movesOf } from '../../../core/history';
import { SavedDaily } from './format';
import { readRecord, writeRecord } from './records';
import { keysUnder } from './storage';

const keyOf = (day: Day): string => `daily/${day}`;

export const readDaily = (day: Day): SavedDaily | undefined => readRecord(keyOf(day), SavedDaily);

export const allDailies = (): SavedDaily[] =>
  keysUnder(keyOf('')).flatMap((key) => readRecord(key, SavedDaily) ?? []);

export const writeDaily = (daily: SavedDaily): void => writeRecord(keyOf(daily.day), daily);

export interface Progress {
  /** The attempt that the player acted on. */
  readonly before: Attempt;
  readonly after: Attempt;
}

const playedMoves = (attempt: Attempt): string[] => movesOf(playedHistory(attempt));

/** An imported game may be another attempt, and is not marked as a retry. */
const continuesFirst = ({ moves }: SavedDaily, { before, after }: Progress): boolean =>
  !after.isRetry && playedMoves(before).slice(0, moves.length).join() === moves.join();

/** For every change up to the first win. In a guest's game there is no `progress`, and only the help counts. */
export function noteDaily(day: Day, isHelped: boolean, progress?: Progress): void {
  const first = readDaily(day) ?? { day, moves: [], helped: false };
  const moves = progress && continuesFirst(first, progress) ? playedMoves(progress.after) : first.moves;
  const helped = first.helped || isHelped;
  if (helped || moves.length + first.moves.length > 0) writeDaily({ day, moves, helped });
}

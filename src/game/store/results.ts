import { create } from 'zustand';
import type { Day } from '../../core/calendar';
import { betterOf, isTooGood, type Best } from '../../core/score';
import { levelWith } from '../../levels/path';
import { packResult, SavedResult, unpackResult } from './saves/format';
import { readRecord, setAside, writeRecord } from './saves/records';
import { keysUnder, onChangeElsewhere } from './saves/storage';

const FOLDER = 'result/';
const DAILY = 'daily=';

export const resultKey = (name: string): string => FOLDER + name;

/** A daily's result is kept under its date as well as its notation. */
export const dailyName = (day: Day): string => DAILY + day;

export type Results = ReadonlyMap<string, Best>;

/** Best results by notation. */
export const useResults = create<Results>(() => new Map());

/** The puzzle that has just been won for the first time, until any ending that it brings has been shown. */
export const useFirstWin = create<string | undefined>(() => undefined);

/** A future date can be won, and counts from its day. */
export const solvedDays = (results: Results, today: Day): Day[] =>
  [...results.keys()]
    .filter((name) => name.startsWith(DAILY))
    .map((name) => name.slice(DAILY.length))
    .filter((day) => day <= today);

/** Where par would give a level's trap or its answer away, it waits for the first win. */
export const useIsParKeptBack = (notation: string): boolean =>
  useResults((results) => {
    const level = levelWith(notation);
    return Boolean(level?.hidesPar ?? level?.mayBeImpossible) && !results.has(notation);
  });

function loadBest(name: string): Best | undefined {
  const saved = readRecord(resultKey(name), SavedResult);
  return saved && unpackResult(saved);
}

/** Asks the storage too, which another tab may just have written. */
export const hasResult = (name: string): boolean =>
  useResults.getState().has(name) || loadBest(name) !== undefined;

/** Merges with what is stored now, which another tab may have written. */
export function recordResults(wins: Iterable<readonly [name: string, result: Best]>): void {
  const results = new Map(useResults.getState());
  for (const [name, result] of wins) {
    const best = betterOf(betterOf(result, loadBest(name)), results.get(name));
    writeRecord(resultKey(name), packResult(name, best));
    results.set(name, best);
  }
  useResults.setState(results, true);
}

/** Sets aside a result that the solver has shown to be false. Without a par, the puzzle has no solution. */
export function dropResultBelow(name: string, par: bigint | undefined): void {
  const results = new Map(useResults.getState());
  const best = results.get(name);
  if (!best || !isTooGood(best.moves, par)) return;
  setAside(resultKey(name));
  results.delete(name);
  useResults.setState(results, true);
}

export function connectResults(): void {
  const entriesOf = (keys: readonly string[]): [string, Best][] =>
    keys.flatMap((key) => {
      const name = key.slice(FOLDER.length);
      const best = loadBest(name);
      return best ? [[name, best]] : [];
    });
  useResults.setState(new Map(entriesOf(keysUnder(FOLDER))), true);
  // A page that was kept for the Back button has heard nothing.
  addEventListener('pageshow', ({ persisted }) => persisted && recordResults(entriesOf(keysUnder(FOLDER))));
  onChangeElsewhere((key) => key.startsWith(FOLDER) && recordResults(entriesOf([key])));
}

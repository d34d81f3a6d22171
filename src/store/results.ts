import { create } from 'zustand';
import type { Day } from '../core/calendar';
import { betterOf, type Best } from '../core/score';
import { packResult, SavedResult, unpackResult } from './saves/format';
import { readRecord, writeRecord } from './saves/records';
import { keysUnder, onChangeElsewhere } from './saves/storage';

const FOLDER = 'result/';

/** A daily's result is kept under its date as well as its notation. */
export const dailyName = (day: Day): string => `daily=${day}`;

function loadBest(name: string): Best | undefined {
  const saved = readRecord(FOLDER + name, SavedResult);
  return saved && unpackResult(saved);
}

function loadAll(): Map<string, Best> {
  const names = keysUnder(FOLDER).map((key) => key.slice(FOLDER.length));
  return new Map(
    names.flatMap((name) => {
      const best = loadBest(name);
      return best ? [[name, best]] : [];
    }),
  );
}

/** Best results by notation. */
export const useResults = create<ReadonlyMap<string, Best>>(loadAll);

function show(name: string, best: Best): void {
  useResults.setState((results) => new Map(results).set(name, best), true);
}

/** Merges with what is stored now, which another tab may have written. */
export function recordResult(name: string, result: Best): void {
  const best = betterOf(betterOf(result, loadBest(name)), useResults.getState().get(name));
  writeRecord(FOLDER + name, packResult(name, best));
  show(name, best);
}

onChangeElsewhere((key) => {
  const name = key.slice(FOLDER.length);
  const best = key.startsWith(FOLDER) ? loadBest(name) : undefined;
  if (best) show(name, best);
});

// An assignment's results. They stand beside its games, so that a restart after a win loses nothing.
import { create } from 'zustand';
import { SavedAnswer } from './format';
import { readRecord, writeRecord } from './records';
import { keysUnder } from './storage';

export const ANSWERS = 'answer/';

/** Rises whenever an assignment's saves may have changed. */
export const useAnswersVersion = create<number>(() => 0);

export const refreshAnswers = (): void => useAnswersVersion.setState((version) => version + 1, true);

export const readAnswer = (name: string): SavedAnswer =>
  readRecord(ANSWERS + name, SavedAnswer) ?? { name, helped: false, saysImpossible: false };

export const allAnswers = (): SavedAnswer[] =>
  keysUnder(ANSWERS).flatMap((key) => readRecord(key, SavedAnswer) ?? []);

/** Starts from what is stored now, which another tab may have written. */
export function changeAnswer(name: string, change: (own: SavedAnswer) => Partial<SavedAnswer>): void {
  const own = readAnswer(name);
  writeRecord(ANSWERS + name, { ...own, ...change(own) });
  refreshAnswers();
}

type Win = SavedAnswer['win'];

/** The first, where they tie. */
export const shorterWin = (first: Win, second: Win): Win =>
  !first || (second && second.moves.length < first.moves.length) ? second : first;

import { create } from 'zustand';
import { SavedLearned } from './saves/format';
import { readRecord, writeRecord } from './saves/records';

const KEY = 'learned';

/** The kinds of puzzle in which the player has made the move that a newcomer is told how to make. */
export const useLearned = create<{ readonly kinds: readonly string[] }>(() => ({ kinds: [] }));

export const loadLearned = (): void =>
  useLearned.setState({ kinds: readRecord(KEY, SavedLearned)?.kinds ?? [] });

export function markLearned(kind: string): void {
  if (useLearned.getState().kinds.includes(kind)) return;
  loadLearned();
  useLearned.setState(({ kinds }) => ({ kinds: [...new Set([...kinds, kind])] }));
  writeRecord(KEY, useLearned.getState());
}

// The assignment that a teacher is putting together. It is saved at every change.
import { t } from '@lingui/core/macro';
import { create } from 'zustand';
import { SavedDraft } from '../../../game/store/saves/format';
import { makeRoom } from '../../../game/store/saves/games';
import { readRecord, writeRecord } from '../../../game/store/saves/records';
import { onChangeElsewhere } from '../../../game/store/saves/storage';
import { MOST_PUZZLES, writeSetPuzzle, type SetPuzzle } from '../../../notation/assignment';
import { readNotation, type Setup } from '../../../notation/notation';
import { describeProblem } from '../../../notation/problems';

const KEY = 'draft';

export const EMPTY_DRAFT: SavedDraft = { puzzles: [], title: '', hasHelp: true, isHandedIn: true };

const load = (): SavedDraft => readRecord(KEY, SavedDraft) ?? EMPTY_DRAFT;

export const useDraft = create<SavedDraft>(load);
onChangeElsewhere((key) => key === KEY && useDraft.setState(load(), true));

/** What a whole new draft has just replaced, until the next change. */
export const useReplacedDraft = create<SavedDraft | undefined>(() => undefined);

function save(draft: SavedDraft, replaced?: SavedDraft): void {
  useDraft.setState(draft, true);
  useReplacedDraft.setState(replaced, true);
  writeRecord(KEY, draft);
  makeRoom();
}

export const changeDraft = (change: Partial<SavedDraft>): void => save({ ...useDraft.getState(), ...change });

export function replaceDraft(draft: SavedDraft): void {
  const old = useDraft.getState();
  save(draft, old.puzzles.length > 0 ? old : undefined);
}

export const draftOf = ({ assignment, options, ...setup }: Setup): SavedDraft => ({
  puzzles: [...new Set((assignment?.puzzles ?? [setup]).map(writeSetPuzzle))],
  title: options?.title ?? '',
  hasHelp: options?.help !== 'no',
  isHandedIn: assignment !== undefined,
  unit: options?.unit,
  lang: options?.lang,
  view: options?.view === 'steps' ? undefined : options?.view,
});

export const puzzlesOf = (notations: readonly string[]): SetPuzzle[] =>
  notations.flatMap((notation) => {
    const link = readNotation(notation);
    return link.ok && link.value.puzzle ? { puzzle: link.value.puzzle, seconds: link.value.seconds } : [];
  });

/** Returns the problem, if they cannot be added. A puzzle has one board, so it is set only once. */
export function addToDraft(notations: readonly string[]): string | undefined {
  const { puzzles } = useDraft.getState();
  const all = new Map(puzzlesOf(puzzles).map((each) => [each.puzzle.notation, each]));
  const known = all.size;
  for (const each of puzzlesOf(notations))
    if (!all.has(each.puzzle.notation)) all.set(each.puzzle.notation, each);
  if (all.size === known) return t`That is in the assignment already.`;
  if (all.size > MOST_PUZZLES) return describeProblem({ is: 'set-size', most: MOST_PUZZLES });
  changeDraft({ puzzles: [...all.values()].map(writeSetPuzzle) });
  return undefined;
}

const KEYS = Object.keys(SavedDraft.entries);

export const isSameDraft = (a: SavedDraft, b: SavedDraft): boolean =>
  JSON.stringify(a, KEYS) === JSON.stringify(b, KEYS);

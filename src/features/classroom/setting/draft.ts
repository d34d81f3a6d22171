// The assignment that a teacher is putting together. It is saved at every change.

import { t } from '@lingui/core/macro';
import { createStore } from 'zustand/vanilla';
import type { Game } from '../../../game/createGame';
import type { Progress } from '../../../game/progress';
import { Draft } from '../../../game/storage/format';
import { MOST_PUZZLES, writeSetPuzzle, type SetPuzzle } from '../../../notation/assignment';
import { readNotation, type Setup } from '../../../notation/notation';
import { describeProblem } from '../../../notation/problems';
import { perGame } from '../../../parts/perGame';
import { useProgress } from '../../../parts/useGame';

export const EMPTY_DRAFT: Draft = { puzzles: [], title: '', hasHelp: true, isHandedIn: true };

const draftIn = ({ draft = EMPTY_DRAFT }: Progress): Draft => draft;

export const useDraft = (): Draft => useProgress(draftIn);

export const currentDraft = ({ getState }: Game): Draft => draftIn(getState().progress);

/** The draft that `replaceDraft` has just replaced. The teacher can bring it back until the next change. */
export const replacedDraftOf = perGame(() => createStore<Draft | undefined>(() => undefined));

function save(game: Game, draft: Draft, replaced?: Draft): void {
  replacedDraftOf(game).setState(replaced, true);
  game.saveDraft(draft);
}

export const changeDraft = (game: Game, change: Partial<Draft>): void =>
  save(game, { ...currentDraft(game), ...change });

export function replaceDraft(game: Game, draft: Draft): void {
  const old = currentDraft(game);
  save(game, draft, old.puzzles.length > 0 ? old : undefined);
}

export const draftOf = ({ assignment, options, ...setup }: Setup): Draft => ({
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
export function addToDraft(game: Game, notations: readonly string[]): string | undefined {
  const { puzzles } = currentDraft(game);
  const all = new Map(puzzlesOf(puzzles).map((each) => [each.puzzle.notation, each]));
  const known = all.size;
  for (const each of puzzlesOf(notations))
    if (!all.has(each.puzzle.notation)) all.set(each.puzzle.notation, each);
  if (all.size === known) return t`That is in the assignment already.`;
  if (all.size > MOST_PUZZLES) return describeProblem({ is: 'set-size', most: MOST_PUZZLES });
  changeDraft(game, { puzzles: [...all.values()].map(writeSetPuzzle) });
  return undefined;
}

const KEYS = Object.keys(Draft.entries);

export const isSameDraft = (a: Draft, b: Draft): boolean =>
  JSON.stringify(a, KEYS) === JSON.stringify(b, KEYS);

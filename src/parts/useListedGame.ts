// How a saved game is named and reopened, wherever games are listed.

import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { lastStep, type Step } from '../core/history';
import { assignmentOf } from '../game/pupils';
import type { SavedGame } from '../game/storage/format';
import { pupilOfSave, unpackTimeline } from '../game/storage/games';
import { branchOf, canUndo, currentStep, isPlayed, undo } from '../game/timeline';
import { textOf } from '../kinds/text';
import { levelWith } from '../levels/path';
import { numeral } from '../locales/format';
import { readNotation, readPuzzle, type Setup } from '../notation/notation';
import { nameOfDaily, solvedIn } from './sentences';
import { useProgress } from './useGame';
import { useUnit } from './useUnit';

export interface ListedGame {
  readonly name: string;
  /** The name is a level's or a daily's, and not just a goal that other puzzles may share. */
  readonly hasTitle: boolean;
  /** The puzzle with the clock and the options that it was played with. */
  readonly setup: Setup;
  readonly step: Step;
  readonly isWon: boolean;
}

function unpack(saved: SavedGame): Omit<ListedGame, 'name' | 'hasTitle'> | undefined {
  const puzzle = readPuzzle(saved.puzzle);
  const timeline = puzzle.ok && unpackTimeline(puzzle.value, saved);
  if (!timeline) return undefined;
  // After a restart, the moves before it are what the player would know the game by.
  const shown = isPlayed(branchOf(timeline)) || !canUndo(timeline) ? timeline : undo(timeline);
  const { attempt, finish, history } = branchOf(shown);
  const link = readNotation(saved.link ?? '');
  const seconds = attempt.limitMs ? attempt.limitMs / 1000 : levelWith(saved.puzzle)?.seconds;
  return {
    setup: {
      puzzle: puzzle.value,
      seconds,
      day: saved.day,
      options: link.ok ? link.value.options : undefined,
    },
    step: finish ? lastStep(history) : currentStep(shown),
    isWon: finish !== undefined,
  };
}

/** Nothing for a game that breaks the rules. `save` is the name that it is saved under. */
export function useListedGame(save: string, saved: SavedGame): ListedGame | undefined {
  const unpacked = useMemo(() => unpack(saved), [saved]);
  const unit = useUnit(unpacked?.setup.puzzle);
  const pupil = useProgress(({ pupils }) => pupils.get(pupilOfSave(save) ?? ''));
  if (!unpacked) return undefined;
  const { puzzle, day, options } = unpacked.setup;
  const level = levelWith(saved.puzzle);
  const name = day ? nameOfDaily(day) : level ? i18n._(level.name) : textOf(puzzle).goal(unit);
  const occasion = pupil ? (assignmentOf(pupil)?.options?.title ?? t`Assignment`) : options?.beat && t`Dare`;
  return { ...unpacked, name: occasion ? `${occasion} · ${name}` : name, hasTitle: Boolean(day ?? level) };
}

export function describeProgress({ step, isWon }: ListedGame): string {
  const moves = numeral(step.count);
  const count = Number(step.count);
  return isWon
    ? solvedIn(step.count)
    : plural(count, { one: `${moves} move so far`, other: `${moves} moves so far` });
}

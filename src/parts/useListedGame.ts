// How a saved game is named and reopened, wherever games are listed.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { currentStep, type Game } from '../core/game';
import type { Step } from '../core/history';
import { useUnit } from '../game/store/language';
import { unpackGame, type SavedGame } from '../game/store/saves/format';
import { textOf } from '../kinds/text';
import { levelWith } from '../levels/path';
import { readNotation, readPuzzle, type Setup } from '../notation/notation';
import { nameOfDaily } from './sentences';

export interface ListedGame {
  readonly name: string;
  /** The name is a level's or a daily's, and not just a goal that other puzzles may share. */
  readonly hasTitle: boolean;
  /** The puzzle with the clock and the options that it was played with. */
  readonly setup: Setup;
  readonly step: Step;
}

function unpack(saved: SavedGame): { setup: Setup; game: Game } | undefined {
  const puzzle = readPuzzle(saved.puzzle);
  const game = puzzle.ok && unpackGame(puzzle.value, saved);
  if (!game) return undefined;
  const link = readNotation(saved.link ?? '');
  const { limitMs } = game.attempt;
  const seconds = limitMs ? limitMs / 1000 : levelWith(saved.puzzle)?.seconds;
  return {
    game,
    setup: {
      puzzle: puzzle.value,
      seconds,
      day: saved.day,
      // A game from before assignments were kept apart is the player's own, which `help=no` would hide.
      options: link.ok && link.value.options ? { ...link.value.options, help: undefined } : undefined,
    },
  };
}

/** Nothing for a game that breaks the rules. */
export function useListedGame(saved: SavedGame): ListedGame | undefined {
  const unpacked = useMemo(() => unpack(saved), [saved]);
  const unit = useUnit(unpacked?.setup.puzzle);
  if (!unpacked) return undefined;
  const { setup, game } = unpacked;
  const level = levelWith(saved.puzzle);
  const name = setup.day
    ? nameOfDaily(setup.day)
    : level
      ? i18n._(level.name)
      : textOf(setup.puzzle).goal(unit);
  const assignment = saved.assignment && (setup.options?.title ?? t`Assignment`);
  return {
    name: assignment ? `${assignment} · ${name}` : name,
    hasTitle: Boolean(setup.day ?? level),
    setup,
    step: currentStep(game.attempt),
  };
}

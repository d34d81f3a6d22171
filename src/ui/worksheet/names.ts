import { i18n } from '@lingui/core';
import { useUnit } from '../../game/store/language';
import { textOf } from '../../kinds/text';
import { levelWith } from '../../levels/path';
import type { Setup } from '../../notation/notation';
import { nameOfDaily } from '../play/words';

export function nameOf({ puzzle, day, scene }: Setup): string | undefined {
  if (scene?.title) return scene.title;
  if (day) return nameOfDaily(day);
  const level = levelWith(puzzle.notation);
  return level && i18n._(level.name);
}

/** A pasted link may bring a unit of its own. */
export function useGoal({ puzzle, scene }: Setup): string {
  const unit = useUnit(puzzle);
  return textOf(puzzle).goal(scene?.unit ?? unit);
}

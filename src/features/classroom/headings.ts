// How a puzzle is named in an assignment's lists and on paper.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { textOf } from '../../kinds/text';
import { levelWith } from '../../levels/path';
import { numeral } from '../../locales/format';
import type { Setup } from '../../notation/notation';
import { nameOfDaily } from '../../parts/sentences';
import { useUnit } from '../../parts/useUnit';

export function nameOf({ puzzle, day, options }: Setup): string | undefined {
  if (options?.title) return options.title;
  if (day) return nameOfDaily(day);
  const level = levelWith(puzzle.notation);
  return level && i18n._(level.name);
}

/** A pasted link may bring a unit of its own. */
export function useGoal({ puzzle, options }: Setup): string {
  const unit = useUnit(puzzle);
  return textOf(puzzle).goal(options?.unit ?? unit);
}

export function useHeading({ number, setup }: { readonly number: number; readonly setup: Setup }): string {
  const goal = useGoal(setup);
  return t`${number}. ${goal}`;
}

/** `length` is absent where the solver has not found it. */
export function describePar(length: bigint | undefined, isImpossible: boolean): string {
  if (isImpossible) return t`No solution`;
  const par = length === undefined ? '?' : numeral(length);
  return t`Par ${par}`;
}

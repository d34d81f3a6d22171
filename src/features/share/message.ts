// A result as a message for someone who has never seen the game. It says how it went, and nothing of how it was done.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Dare } from '../../core/dare';
import type { Unit } from '../../core/puzzle';
import { isMistake, type Grade } from '../../core/review';
import type { Stars } from '../../core/score';
import { kindOf } from '../../kinds';
import { textOf } from '../../kinds/text';
import { levelWith } from '../../levels/path';
import { inOneLine } from '../../locales/format';
import type { Setup } from '../../notation/notation';
import { describeScore, shortNameOfDaily } from '../../parts/sentences';

/** Filled and hollow, so that they differ without their colour. */
const GOOD_MOVE = '🟩';
const WASTED_MOVE = '🔲';

export type MyResult = { readonly isUnaided: boolean } & (
  | { readonly is: 'win'; readonly dare: Dare; readonly stars: Stars; readonly grades?: readonly Grade[] }
  /** A daily whose first attempt, with these grades, was given up. */
  | { readonly is: 'restarted'; readonly grades: readonly Grade[]; readonly stars?: undefined }
  | { readonly is: 'right-claim'; readonly stars: 3 }
);

/**
 * The setup for a shared link: with `beat` in place of the dare that the player got, and without `view=steps`,
 * which shows the solution.
 */
export const toPassOn = ({ options, ...setup }: Setup, beat?: Dare): Setup => ({
  ...setup,
  options: { ...options, beat, view: options?.view === 'steps' ? undefined : options?.view },
});

export function nameOf({ puzzle, day }: Setup): string {
  if (day) return shortNameOfDaily(day);
  const level = levelWith(puzzle.notation);
  return level ? i18n._(level.knownAs ?? level.name) : kindOf(puzzle).title();
}

/** A right claim does not say which answer was right. */
export function describeResult(result: MyResult): string {
  const score = {
    win: result.is === 'win' ? describeScore(result.dare) : '',
    restarted: t`Solved after a restart`,
    'right-claim': t`I worked it out`,
  }[result.is];
  return result.isUnaided ? t`${score}, unaided` : t`${score}, with help`;
}

export function describeChallenge(result: MyResult): string {
  if (result.is === 'right-claim') return t`Can it be done, or not? Find out!`;
  if (result.is === 'restarted') return t`Can you do it at the first try?`;
  // Par cannot be beaten, but seconds and help can.
  const isBest = result.stars === 3 && result.isUnaided && result.dare.seconds === undefined;
  return isBest ? t`Nobody can do it in fewer. Can you match me?` : t`Can you beat that?`;
}

function squaresOf(result: MyResult): string | undefined {
  if (result.is === 'right-claim' || !result.grades) return undefined;
  const squares = result.grades.slice(1).map((grade) => (isMistake(grade) ? WASTED_MOVE : GOOD_MOVE));
  return squares.join('') + (result.is === 'restarted' ? '↩' : '');
}

export function messageOf(setup: Setup, result: MyResult, unit: Unit, link: string): string {
  const text = textOf(setup.puzzle);
  const [earned, missed] = result.isUnaided ? '★☆' : '✦✧';
  const stars = result.stars && earned.repeat(result.stars).padEnd(3, missed);
  const score = stars ? `${stars} ${describeResult(result)}` : describeResult(result);
  return [
    t`Four Gallons: ${{ name: nameOf(setup) }}`,
    inOneLine(text.given?.(unit), text.goal(unit)),
    t`My result: ${score}`,
    squaresOf(result),
    describeChallenge(result),
    link,
  ]
    .filter(Boolean)
    .join('\n');
}

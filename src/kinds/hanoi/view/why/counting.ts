// A tower's solution as counting in binary.
import { i18n } from '@lingui/core';
import type { Solution } from '../../../../core/solution';
import { HanoiPuzzle } from '../../rules';

/** The same journey, for a tower of another height. */
export const towerOf = ({ start, goal }: HanoiPuzzle, discs: number): HanoiPuzzle =>
  new HanoiPuzzle(3, Array<number>(discs).fill(start[0]), Array<number>(discs).fill(goal[0]));

/** The largest disc of a whole tower goes straight to its peg, which is plan 0. */
export const solutionOf = (tower: HanoiPuzzle): Solution => tower.follow({ from: tower.start, plan: 0 });

export const isOn = (count: bigint, digit: number): boolean => ((count >> BigInt(digit - 1)) & 1n) === 1n;

/** The digit that turns on as the counter reaches this count, from 1 at the right. It is 0 at the start. */
export const digitTurnedOn = (count: bigint): number =>
  count === 0n ? 0 : (count & -count).toString(2).length;

const DAY = 86_400;
const UNITS = [
  { unit: 'year', seconds: 365.25 * DAY },
  { unit: 'day', seconds: DAY },
  { unit: 'hour', seconds: 3600 },
  { unit: 'minute', seconds: 60 },
];

/** In the largest unit of which there are at least two, as in "17 minutes" or "585 billion years". */
export function describeSeconds(total: bigint): string {
  const { unit, seconds } = UNITS.find((each) => total >= 2 * each.seconds) ?? { unit: 'second', seconds: 1 };
  const amount = Math.round(Number(total) / seconds);
  const notation = amount < 1_000_000 ? 'standard' : 'compact';
  return amount.toLocaleString(i18n.locales, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    notation,
    compactDisplay: 'long',
  });
}

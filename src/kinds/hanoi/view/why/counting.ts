// A tower's solution as counting in binary.
import { i18n } from '@lingui/core';
import { samePosition } from '../../../../core/puzzle';
import type { Solution } from '../../../../core/solution';
import { HanoiPuzzle, isTower } from '../../rules';

const towerOn = (peg: number, discs: number): number[] => Array<number>(discs).fill(peg);

/** With three pegs and no special rule, any way to or from a tower is a stretch of that tower's count. */
export const followsCounter = ({ pegs, rule, start, goal }: HanoiPuzzle): boolean =>
  pegs === 3 && rule === 'free' && (isTower(start) || isTower(goal)) && !samePosition(start, goal);

export const plainTower = (discs: number): HanoiPuzzle =>
  new HanoiPuzzle(3, towerOn(0, discs), towerOn(2, discs));

/** To or from a tower, the largest disc goes straight to its peg, which is plan 0. */
export const solutionOf = (puzzle: HanoiPuzzle): Solution => puzzle.follow({ from: puzzle.start, plan: 0 });

/** Discs that start scattered are part of the way through the count. */
export const firstCount = (puzzle: HanoiPuzzle): bigint =>
  isTower(puzzle.start) ? 0n : 2n ** BigInt(puzzle.start.length) - 1n - solutionOf(puzzle).length;

export const isOn = (count: bigint, digit: number): boolean => ((count >> BigInt(digit - 1)) & 1n) === 1n;

/** The digit that turns on as the counter reaches this count, from 1 at the right. It is 0 at the start. */
export const digitTurnedOn = (count: bigint): number =>
  count === 0n ? 0 : (count & -count).toString(2).length;

const DAY = 86_400;
const YEAR = 365.25 * DAY;
const UNIVERSE_AGE = 13.8e9 * YEAR;
const UNITS = [
  { unit: 'year', seconds: YEAR },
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

export const universeAges = (seconds: bigint): number => Math.round(Number(seconds) / UNIVERSE_AGE);

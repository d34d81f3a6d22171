import type { Chapter, Level, SceneryName } from '../core/level';
import type { Puzzle } from '../core/puzzle';
import { kindOf, KINDS } from '../kinds';
import { puzzleOf, type Setup } from '../notation/notation';
import { PRACTICE } from './practice';

const MOST_CHAPTERS = Math.max(...KINDS.map(({ chapters }) => chapters.length));

/** The main path, on which the kinds take turns. */
export const CHAPTERS: readonly Chapter[] = Array.from({ length: MOST_CHAPTERS }).flatMap((_, turn) =>
  KINDS.flatMap(({ chapters }) => chapters.slice(turn, turn + 1)),
);

export const ALL_CHAPTERS: readonly Chapter[] = [...CHAPTERS, PRACTICE];

const PATH: readonly Level[] = CHAPTERS.flatMap(({ levels }) => levels);

export const LEVELS: readonly Level[] = [...PATH, ...PRACTICE.levels];

export const setupOf = ({ notation, seconds }: Level): Setup => ({ puzzle: puzzleOf(notation), seconds });

export const levelWith = (notation: string): Level | undefined =>
  LEVELS.find((level) => level.notation === notation);

/** The levels after the current one, and then round from the top. */
function onwardsFrom(current: string, levels: readonly Level[]): Level[] {
  const next = levels.findIndex(({ notation }) => notation === current) + 1;
  return [...levels.slice(next), ...levels.slice(0, next)];
}

/** The next level not yet won: on the main path while it has one, and then for practice. */
export const nextLevel = (current: string, isWon: (notation: string) => boolean): Level | undefined =>
  [...onwardsFrom(current, PATH), ...onwardsFrom(current, PRACTICE.levels)].find(
    ({ notation }) => !isWon(notation),
  );

export function sceneryOf(puzzle: Puzzle): SceneryName {
  const chapter = CHAPTERS.find(({ levels }) => levels.some((level) => level.notation === puzzle.notation));
  return chapter?.scenery ?? kindOf(puzzle).sceneryOf(puzzle);
}

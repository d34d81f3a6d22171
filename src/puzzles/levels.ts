import type { Chapter, Level } from '../core/level';
import { hanoiChapters } from './hanoi/levels';
import { jugChapters } from './jugs/levels';
import { puzzleOf, type Setup } from './notation';

export const CHAPTERS: readonly Chapter[] = [...jugChapters, ...hanoiChapters];

export const LEVELS: readonly Level[] = CHAPTERS.flatMap(({ levels }) => levels);

export const setupOf = ({ notation, seconds }: Level): Setup => ({ puzzle: puzzleOf(notation), seconds });

export const levelWith = (notation: string): Level | undefined =>
  LEVELS.find((level) => level.notation === notation);

/** The first level not yet won, looking onwards from the puzzle in play and then round from the top. */
export function nextLevel(current: string, isWon: (notation: string) => boolean): Level | undefined {
  const onwards = LEVELS.findIndex(({ notation }) => notation === current) + 1;
  return [...LEVELS.slice(onwards), ...LEVELS.slice(0, onwards)].find(({ notation }) => !isWon(notation));
}

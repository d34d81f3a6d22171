import type { Chapter, Level, SceneryName } from '../core/level';
import type { Puzzle } from '../core/puzzle';
import { kindOf, KINDS } from '../kinds';
import { puzzleOf, type Setup } from '../notation/notation';

/** A little under a half, so that a second kind is met early. */
const HEAD_START = 0.4;

/** The first kind opens and closes the path. Each other kind's chapters are spread evenly in between. */
export const interleave = <T>(kinds: readonly (readonly T[])[]): T[] =>
  kinds
    .flatMap((chapters, kind) =>
      chapters.map((chapter, index) => ({
        chapter,
        place: kind === 0 ? index / (chapters.length - 1) : (index + HEAD_START) / chapters.length,
      })),
    )
    .toSorted((a, b) => a.place - b.place)
    .map(({ chapter }) => chapter);

export const CHAPTERS: readonly Chapter[] = interleave(KINDS.map(({ chapters }) => chapters));

export const LEVELS: readonly Level[] = CHAPTERS.flatMap(({ levels }) => levels);

export const setupOf = ({ notation, seconds }: Level): Setup => ({ puzzle: puzzleOf(notation), seconds });

export const levelWith = (notation: string): Level | undefined =>
  LEVELS.find((level) => level.notation === notation);

export const chapterWith = (notation: string): Chapter | undefined =>
  CHAPTERS.find(({ levels }) => levels.some((level) => level.notation === notation));

/** From 1. */
export const numberOf = (level: Level): number => LEVELS.indexOf(level) + 1;

/** The next level not yet won: after the current one, and then round from the top. */
export function nextLevel(current: string, isWon: (notation: string) => boolean): Level | undefined {
  const next = LEVELS.findIndex(({ notation }) => notation === current) + 1;
  return [...LEVELS.slice(next), ...LEVELS.slice(0, next)].find(({ notation }) => !isWon(notation));
}

/** What a win of this level brings to an end. The last level has its finale even where others were skipped. */
export function milestoneAt(
  current: string,
  isWon: (notation: string) => boolean,
): 'ending' | 'finale' | undefined {
  const chapter = chapterWith(current);
  if (!chapter) return undefined;
  const areWon = (levels: readonly Level[]): boolean => levels.every(({ notation }) => isWon(notation));
  if (current === LEVELS.at(-1)?.notation || areWon(LEVELS)) return 'finale';
  return areWon(chapter.levels) ? 'ending' : undefined;
}

export const sceneryOf = (puzzle: Puzzle): SceneryName =>
  levelWith(puzzle.notation)?.scenery ??
  chapterWith(puzzle.notation)?.scenery ??
  kindOf(puzzle).sceneryOf(puzzle);

export const sceneryOfChapter = ({ scenery, levels }: Chapter): SceneryName =>
  scenery ?? sceneryOf(puzzleOf(levels[0].notation));

// The one record of help: for each puzzle, when a solution or the distance to the goal was last shown, in any activity.
import type { Progress } from './progress';
import type { Session } from './session/session';
import type { Help } from './storage/format';
import type { Saves } from './storage/saves';
import { attemptOf } from './timeline';

const NO_HELP: Help = { takenAt: 0, settledAt: 0 };

export const helpOn = ({ help }: Progress, puzzle: string): Help => help.get(puzzle) ?? NO_HELP;

/** For a pupil, help counts from when they first opened the assignment. */
export function hasHelpedPupil(progress: Progress, key: string, puzzle: string): boolean {
  const pupil = progress.pupils.get(key);
  return (
    pupil !== undefined &&
    (pupil.answers[puzzle]?.hadHelp ?? helpOn(progress, puzzle).takenAt > pupil.openedAt)
  );
}

/** Whether a win on the board would now be a helped one. Outside an assignment, help counts until the next win. */
export function isHelped({ setup, activity, timeline }: Session, progress: Progress): boolean {
  const { notation } = setup.puzzle;
  if (activity.pupil) return hasHelpedPupil(progress, activity.pupil, notation);
  const { takenAt, settledAt } = helpOn(progress, notation);
  return takenAt > (attemptOf(timeline).helpSince ?? settledAt);
}

/** Recording help again would change nothing: it already counts for the next win and for every pupil. */
export function isHelpOnRecord(progress: Progress, puzzle: string): boolean {
  const { takenAt, settledAt } = helpOn(progress, puzzle);
  return takenAt > settledAt && [...progress.pupils.values()].every(({ openedAt }) => takenAt > openedAt);
}

/**
 * The time recorded is later than earlier help and every pupil's `openedAt`, even if the device's clock was set back.
 */
export function recordHelp(saves: Saves, puzzle: string, now: number): void {
  const openings = [...saves.progress().pupils.values()].map(({ openedAt }) => openedAt);
  saves.help.update(puzzle, ({ takenAt, settledAt } = NO_HELP) => ({
    takenAt: Math.max(now, takenAt, ...openings) + 1,
    settledAt,
  }));
}

/** After a win, the next attempt starts unaided. */
export function settleHelp(saves: Saves, puzzle: string): void {
  saves.help.update(puzzle, (help) => help && { ...help, settledAt: help.takenAt });
}

export const mergeHelp = (a: Help, b: Help = NO_HELP): Help => ({
  takenAt: Math.max(a.takenAt, b.takenAt),
  settledAt: Math.max(a.settledAt, b.settledAt),
});

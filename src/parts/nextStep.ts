// Where Next leads: to more of what the player is doing.

import { t } from '@lingui/core/macro';
import { localDay, type Day } from '../core/calendar';
import type { Game } from '../game/createGame';
import { dailyName, type Progress } from '../game/progress';
import { nextUnanswered } from '../game/pupils';
import type { DialogName, Session } from '../game/session/session';
import type { GameState } from '../game/store';
import { CHAPTERS, chapterWith, milestoneAt, nextLevel, setupOf } from '../levels/path';
import { setupAt, type Assignment } from '../notation/assignment';
import type { Link, Setup } from '../notation/notation';
import { playEndless } from './endless';

interface NextStep {
  readonly name: string;
  readonly take: (game: Game) => unknown;
}

const toPuzzle = (name: string, link: Link): NextStep => ({ name, take: ({ visit }) => visit(link) });

const toDialog = (name: string, dialog: DialogName): NextStep => ({
  name,
  take: ({ dispatch }) => dispatch({ is: 'open-dialog', dialog }),
});

/** A pupil who has answered every puzzle goes on to hand in. */
function inAssignment({ setup, activity }: Session, assignment: Assignment, { pupils }: Progress): NextStep {
  const following = (assignment.index + 1) % assignment.puzzles.length;
  const index = assignment.handIn
    ? following
    : nextUnanswered(setup, pupils.get(activity.pupil ?? ''), following);
  return index === undefined
    ? toDialog(t`Finish`, 'handIn')
    : toPuzzle(t`Next`, setupAt(assignment, index, setup.options));
}

/**
 * Outside an assignment, Next leads to another Endless puzzle, today's daily or the next level.
 * Endless follows the last level.
 */
function onPath({ puzzle, day, options }: Setup, { results }: Progress, today: Day): NextStep {
  if (options?.view === 'steps') return toDialog(t`Solve another level`, 'copier');
  const grade = options?.endless;
  if (grade) return { name: t`Next`, take: (game) => playEndless(game, puzzle.kind, grade) };
  const level = nextLevel(puzzle.notation, (notation) => results.has(notation));
  if ((day || !level) && day !== today && !results.has(dailyName(today)))
    return toPuzzle(t`Today’s daily`, { day: today });
  if (!level) return toDialog(t`Endless`, 'endless');
  const chapter = chapterWith(puzzle.notation);
  const isNextChapter = chapter && CHAPTERS[CHAPTERS.indexOf(chapter) + 1]?.levels[0] === level;
  return toPuzzle(isNextChapter ? t`Next chapter` : t`Next`, setupOf(level));
}

/** The win that completes a chapter or the path leads to its ending, once. */
function toEnding({ setup, activity, isFirstWin }: Session, { results }: Progress): NextStep | undefined {
  const isDue = isFirstWin && activity.showsPath && activity.earns.includes('result');
  const ending = isDue && milestoneAt(setup.puzzle.notation, (notation) => results.has(notation));
  return ending ? toDialog(t`Next`, ending) : undefined;
}

export function nextStep({ session, progress }: GameState, today: Day): NextStep | undefined {
  const { setup, activity } = session;
  if (activity.next === 'path') return toEnding(session, progress) ?? onPath(setup, progress, today);
  return activity.next && setup.assignment && inAssignment(session, setup.assignment, progress);
}

export const takeNextStep = (game: Game): void =>
  void nextStep(game.getState(), localDay(new Date(game.clock.now())))?.take(game);

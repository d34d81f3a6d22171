// Whether a puzzle's par, or that it has no solution, may be shown to the player.
import { levelWith } from '../levels/path';
import { hasHelpedPupil } from './help';
import type { Progress } from './progress';
import { puzzlesSetBy } from './pupils';
import { isWon } from './session/board';
import type { Session } from './session/session';

/** Par would give the level's trap or its answer away, so it waits for the first win. */
function isSecret(puzzle: string, { results }: Progress): boolean {
  const level = levelWith(puzzle);
  return Boolean(level?.hidesPar ?? level?.mayBeImpossible) && !results.has(puzzle);
}

/**
 * It takes any puzzle, because the list of levels and the editor must not show the par of one in the open assignment.
 */
export function isParShown(
  session: Session,
  progress: Progress,
  puzzle = session.setup.puzzle.notation,
): boolean {
  const { setup, activity } = session;
  if (!puzzlesSetBy(setup).includes(puzzle)) return !isSecret(puzzle, progress);
  const { par, pupil = '' } = activity;
  if (par === 'unless-secret') return !isSecret(puzzle, progress);
  if (par !== 'after-win-or-help') return par === 'always';
  return (
    (puzzle === setup.puzzle.notation && isWon(session)) ||
    progress.pupils.get(pupil)?.answers[puzzle]?.win !== undefined ||
    hasHelpedPupil(progress, pupil, puzzle)
  );
}

import type { Pupil } from '../../../game/storage/format';
import type { PupilAnswer } from '../../../notation/assignment';
import { useGame, useGameState } from '../../../parts/useGame';

/** The pupil whose work is on the board. */
export const usePupil = (): Pupil | undefined =>
  useGameState(({ session, progress }) => progress.pupils.get(session.activity.pupil ?? ''));

/** What the open assignment's puzzles have for answers: the hand-in's, or else the pupil's so far. */
export function useAnswers(): readonly PupilAnswer[] {
  const { classroom } = useGame();
  // Saved boards are not in the store, but it changes whenever they do, so this subscribes to all of it.
  const { assignment } = useGameState((state) => state).session.setup;
  return assignment ? (assignment.handIn?.answers ?? classroom.answers(assignment)) : [];
}

import { visit } from '../../../game/store/address';
import { nextOpenPuzzle } from '../../../game/store/assignment';
import { dispatch, useSession } from '../../../game/store/session';
import { setupAt } from '../../../notation/assignment';

/** A pupil who has answered every puzzle goes on to hand in. */
export function openNextPuzzle(): void {
  const { setup } = useSession.getState();
  const { assignment } = setup;
  if (!assignment) return;
  const next = assignment.handIn
    ? setupAt(assignment, (assignment.index + 1) % assignment.puzzles.length, setup.options)
    : nextOpenPuzzle(setup, assignment);
  if (next) void visit(next);
  else dispatch({ is: 'open-dialog', dialog: 'handIn' });
}

// What an assignment adds to the play screen.

import { t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { hasLeap, replay } from '../../../core/history';
import type { Puzzle } from '../../../core/puzzle';
import type { DialogName } from '../../../game/session/session';
import { playedHistory } from '../../../game/timeline';
import { setupAt, type PupilAnswer } from '../../../notation/assignment';
import { useGame, useSession } from '../../../parts/useGame';
import { NextPupil } from './NextPupil';
import { usePupil } from './usePupil';
import styles from './AssignmentBar.module.css';

/** What the board cannot show of an answer. */
function noteOn(puzzle: Puzzle, { moves, saysImpossible }: PupilAnswer): string | undefined {
  if (saysImpossible) return t`Called impossible`;
  if (moves.length === 0) return t`Not tried`;
  return replay(puzzle, moves).refused && t`Illegal move`;
}

/** Where the pupil is, and the ways to the other puzzles and to handing in. */
export function AssignmentBar(): ReactNode {
  const { dispatch, visit } = useGame();
  const { assignment, options } = useSession((session) => session.setup);
  const hasTooManyMoves = useSession(
    ({ setup, timeline }) => setup.assignment && hasLeap(playedHistory(timeline)),
  );
  const offersMarks = useSession(({ activity }) => activity.offersMarks);
  const name = usePupil()?.name?.trim();
  const open = (dialog: DialogName): void => dispatch({ is: 'open-dialog', dialog });
  if (!assignment) return null;
  const { puzzles, index, handIn } = assignment;
  const turn = (by: number): void =>
    void visit(setupAt(assignment, (index + by + puzzles.length) % puzzles.length, options));
  const note = handIn && noteOn(puzzles[index].puzzle, handIn.answers[index]);
  return (
    <>
      <nav className={styles.bar} aria-label={t`Assignment`}>
        {puzzles.length > 1 && (
          <Button look="quiet" icon={ChevronLeft} label={t`Previous puzzle`} onClick={() => turn(-1)} />
        )}
        <Button
          look="quiet"
          className={styles.place}
          aria-haspopup="dialog"
          onClick={() => open('assignment')}
        >
          {t`${{ number: index + 1 }} of ${{ puzzles: puzzles.length }}`}
        </Button>
        {puzzles.length > 1 && (
          <Button look="quiet" icon={ChevronRight} label={t`Following puzzle`} onClick={() => turn(1)} />
        )}
        {offersMarks && <Button look="quiet" onClick={() => open('mark')}>{t`All marks`}</Button>}
        {!handIn && <Button look="quiet" onClick={() => open('handIn')}>{t`Hand in`}</Button>}
      </nav>
      {hasTooManyMoves && <p className="aside">{t`So many moves from a replay cannot be handed in.`}</p>}
      {!handIn && name && (
        <div className={styles.handedIn}>
          <p>{t`Handed in by ${name}`}</p> <NextPupil look="quiet" />
        </div>
      )}
      {handIn && (
        <p className={styles.pupil}>
          {t`Handed in by ${{ name: handIn.name }}`} {note && <b>{note}</b>}
        </p>
      )}
    </>
  );
}

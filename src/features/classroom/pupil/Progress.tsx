// What an assignment adds to the play screen.
import { t } from '@lingui/core/macro';
import { ArrowRight, ChevronLeft, ChevronRight, CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { playedHistory } from '../../../core/game';
import { hasLeap, replay } from '../../../core/history';
import type { Puzzle } from '../../../core/puzzle';
import type { DialogName } from '../../../game/session/session';
import { visit } from '../../../game/store/address';
import { nextOpenPuzzle, sayImpossible } from '../../../game/store/assignment';
import { readAnswer, useAnswersVersion } from '../../../game/store/saves/answers';
import { saveName } from '../../../game/store/saves/games';
import { dispatch, useSession } from '../../../game/store/session';
import { setupAt, type Assignment, type PupilAnswer } from '../../../notation/assignment';
import type { Setup } from '../../../notation/notation';
import { openNextPuzzle } from './next';
import cardStyles from '../../../parts/card.module.css';
import styles from './Progress.module.css';

interface Props {
  readonly setup: Setup;
  readonly assignment: Assignment;
}

const open = (dialog: DialogName): void => dispatch({ is: 'open-dialog', dialog });

/** What the board cannot show of an answer. */
function noteOn(puzzle: Puzzle, { moves, saysImpossible }: PupilAnswer): string | undefined {
  if (saysImpossible) return t`Called impossible`;
  if (moves.length === 0) return t`Not tried`;
  return replay(puzzle, moves).refused && t`Illegal move`;
}

/** Where the pupil is, and the ways to the other puzzles and to handing in. */
export function Progress(): ReactNode {
  const { assignment, options } = useSession((session) => session.setup);
  const isTooLong = useSession(({ setup, game }) => setup.assignment && hasLeap(playedHistory(game.attempt)));
  if (!assignment) return null;
  const { puzzles, index, handIn } = assignment;
  const turn = (by: number): void =>
    void visit(setupAt(assignment, (index + by + puzzles.length) % puzzles.length, options));
  const note = handIn && noteOn(puzzles[index].puzzle, handIn.answers[index]);
  return (
    <>
      <nav className={styles.progress} aria-label={t`Assignment`}>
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
        {handIn ? (
          <Button look="quiet" onClick={() => open('mark')}>{t`All marks`}</Button>
        ) : (
          <Button look="quiet" onClick={() => open('handIn')}>{t`Hand in`}</Button>
        )}
      </nav>
      {isTooLong && <p className="aside">{t`So many moves from a replay cannot be handed in.`}</p>}
      {handIn && (
        <p className={styles.pupil}>
          {t`Handed in by ${{ name: handIn.name }}`} {note && <b>{note}</b>}
        </p>
      )}
    </>
  );
}

/** The claim gets no reply, or a pupil would only have to try it on every puzzle. */
export function Claim({ setup, assignment, children }: Props & { readonly children?: ReactNode }): ReactNode {
  useAnswersVersion();
  const { saysImpossible, win } = readAnswer(saveName(setup));
  if (win)
    return (
      <p className="aside">{t`You have solved this one. Your shortest solution is the one handed in.`}</p>
    );
  return (
    <div className="buttons">
      {children && !saysImpossible && <p className={`${cardStyles.howTo} ${styles.claim}`}>{children}</p>}
      <p className={saysImpossible ? `${cardStyles.nearMiss} ${styles.claim}` : 'unseen'} aria-live="polite">
        {saysImpossible ? t`Your answer: it cannot be done.` : ''}
      </p>
      <Button
        look="quiet"
        icon={saysImpossible ? undefined : CircleSlash}
        onClick={() => sayImpossible(setup, !saysImpossible)}
      >
        {saysImpossible ? t`Take that back` : t`I think it cannot be done`}
      </Button>
      {saysImpossible && <NextInAssignment {...{ setup, assignment }} />}
    </div>
  );
}

export function NextInAssignment({ setup, assignment }: Props): ReactNode {
  useAnswersVersion();
  return (
    <Button look="primary" onClick={openNextPuzzle}>
      <span>{nextOpenPuzzle(setup, assignment) ? t`Next` : t`Finish`}</span>{' '}
      <ArrowRight aria-hidden size={18} strokeWidth={2.5} />
    </Button>
  );
}

import { t } from '@lingui/core/macro';
import { Check, CircleDashed, CircleSlash, Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { solves } from '../../../core/history';
import { setupAt, type PupilAnswer } from '../../../notation/assignment';
import type { Setup } from '../../../notation/notation';
import { PuzzlePicture } from '../../../parts/PuzzlePicture';
import { solvedIn } from '../../../parts/sentences';
import { useGame, useSession } from '../../../parts/useGame';
import { useHeading } from '../headings';
import { useAnswers } from './usePupil';
import classroomStyles from '../classroom.module.css';

interface Props {
  readonly setup: Setup;
  readonly number: number;
  readonly answer: PupilAnswer;
  readonly isOpen: boolean;
}

function Entry({ setup, number, answer, isOpen }: Props): ReactNode {
  const { visit } = useGame();
  const isSolved = solves(setup.puzzle, answer.moves);
  const [Icon, state] = answer.saysImpossible
    ? [CircleSlash, t`Called impossible`]
    : isSolved
      ? [Check, solvedIn(BigInt(answer.moves.length))]
      : answer.moves.length > 0
        ? [Ellipsis, t`Not finished`]
        : [CircleDashed, t`Not tried`];
  const heading = useHeading({ number, setup });
  return (
    <li>
      <button
        type="button"
        className={classroomStyles.puzzle}
        aria-current={isOpen}
        onClick={() => void visit(setup)}
      >
        <span className={classroomStyles.picture}>
          <PuzzlePicture puzzle={setup.puzzle} />
        </span>
        <span className={classroomStyles.words}>
          <b>{heading}</b>{' '}
          <small className={isSolved || answer.saysImpossible ? classroomStyles.answered : ''}>
            <Icon aria-hidden size={16} strokeWidth={2.75} /> {state}
          </small>
        </span>
      </button>
    </li>
  );
}

/** The open assignment's puzzles, each with how it stands. */
export default function PuzzleList(): ReactNode {
  const answers = useAnswers();
  const setup = useSession((session) => session.setup);
  const { assignment, options } = setup;
  if (!assignment) return null;
  return (
    <ol className={classroomStyles.list}>
      {answers.map((answer, index) => (
        <Entry
          key={index}
          setup={setupAt(assignment, index, options)}
          number={index + 1}
          answer={answer}
          isOpen={index === assignment.index}
        />
      ))}
    </ol>
  );
}

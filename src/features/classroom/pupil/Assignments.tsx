import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import type { Progress } from '../../../game/progress';
import { assignmentOf, classmatesOf, nextUnanswered } from '../../../game/pupils';
import { setupAt } from '../../../notation/assignment';
import type { Setup } from '../../../notation/notation';
import { PuzzlePicture } from '../../../parts/PuzzlePicture';
import { useGame, useProgress } from '../../../parts/useGame';
import listStyles from '../../../parts/gameList.module.css';

const MOST_SHOWN = 3;

/** The next puzzle of each assignment that has been opened and not finished, the latest first. */
function openAssignments(progress: Progress): Setup[] {
  return [...progress.pupils]
    .filter(([key]) => classmatesOf(key, progress)[0][0] === key)
    .toSorted(([, a], [, b]) => b.seatedAt - a.seatedAt)
    .flatMap(([, pupil]) => {
      const setup = assignmentOf(pupil);
      if (!setup?.assignment) return [];
      const index = nextUnanswered(setup, pupil, setup.assignment.index);
      return index === undefined ? [] : setupAt(setup.assignment, index, setup.options);
    });
}

export function Assignments(): ReactNode {
  const { visit } = useGame();
  const progress = useProgress((all) => all);
  const setups = useMemo(() => openAssignments(progress).slice(0, MOST_SHOWN), [progress]);
  if (setups.length === 0) return null;
  return (
    <section>
      <h3>{t`Assignments`}</h3>
      <ul className={listStyles.list}>
        {setups.map((setup, index) => (
          <li key={index}>
            <button type="button" onClick={() => void visit(setup)}>
              <span className={listStyles.picture}>
                <PuzzlePicture puzzle={setup.puzzle} />
              </span>
              <span>
                <span className="unseen">{t`Continue:`} </span>
                <b>{setup.options?.title ?? t`Assignment`}</b>{' '}
                <small>{t`${{ number: (setup.assignment?.index ?? 0) + 1 }} of ${{ puzzles: setup.assignment?.puzzles.length ?? 1 }}`}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

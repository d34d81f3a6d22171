import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { lettersUpTo } from '../../../core/puzzle';
import { discsOn, HanoiPuzzle } from '../rules';
import { describePosition } from '../text';
import Picture from './Picture';
import { HUES } from './pieces';
import styles from './GoalPicture.module.css';

const MOST_LISTED = 16;

/** A goal that is not a plain tower. Where colours repeat, the discs' numbers are listed too. */
export function GoalPicture({
  puzzle,
  height,
}: {
  readonly puzzle: HanoiPuzzle;
  readonly height: number;
}): ReactNode {
  const { goal, pegs } = puzzle;
  return (
    <figure className={styles.goal} style={{ height }}>
      <figcaption>
        <span aria-hidden>{t`Goal`}</span>
        <span className="unseen">{t`Goal: ${{ position: describePosition(puzzle, goal) }}`}</span>
      </figcaption>
      <Picture puzzle={new HanoiPuzzle(pegs, goal, goal)} position={goal} />
      {goal.length > HUES && goal.length <= MOST_LISTED && (
        <div className={styles.discs} aria-hidden>
          {lettersUpTo(pegs).map((letter, peg) => (
            <p key={letter}>
              <b>{letter}</b> {discsOn(goal, peg).join(', ') || t`none`}
            </p>
          ))}
        </div>
      )}
    </figure>
  );
}

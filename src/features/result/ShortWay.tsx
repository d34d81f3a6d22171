import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { letterOf, type Position, type Puzzle } from '../../core/puzzle';
import type { Solution } from '../../core/solution';
import { textOf } from '../../kinds/text';
import { listed, numeral } from '../../locales/format';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import styles from './ShortWay.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

const describeContents = (position: Position): string =>
  listed(
    position.flatMap((amount, jug) =>
      amount > 0 ? t`${{ amount: numeral(amount) }} in ${{ jug: letterOf(jug) }}` : [],
    ),
  );

/** A solution of very few pours, as a picture of each. */
export function ShortWay({ puzzle, solution }: Props): ReactNode {
  return (
    <ol className={styles.way}>
      {solution.movesAfter(0n, Number(solution.length)).map((move, index) => {
        const before = solution.positionAfter(BigInt(index));
        const after = solution.positionAfter(BigInt(index + 1));
        return (
          <li key={after.join()}>
            <span className={styles.picture}>
              <PuzzlePicture puzzle={puzzle} position={after} />
            </span>
            <b>{textOf(puzzle).move(before, move)}</b>
            <span className="aside">{describeContents(after)}</span>
          </li>
        );
      })}
    </ol>
  );
}

import { plural, t } from '@lingui/core/macro';
import { memo, useMemo, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import { nextMove, remainderOf, type Solution } from '../../core/solution';
import type { Replay } from '../../game/session/session';
import { textOf } from '../../kinds/text';
import { numeral } from '../../locales/format';
import { Reason } from '../../parts/Reason';
import { RefusalOr } from '../../parts/Refusal';
import { useGame } from '../../parts/useGame';
import styles from './Caption.module.css';

interface Props extends Pick<Replay, 'of' | 'step'> {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

function Opening({ solution, of }: Props): ReactNode {
  const count = Number(solution.length);
  const moves = numeral(solution.length);
  return of === 'history'
    ? t`The guest’s moves, one by one.`
    : plural(count, {
        one: `From here, the shortest way takes ${moves} move.`,
        other: `From here, the shortest way takes ${moves} moves.`,
      });
}

/** The move on show, large enough to copy from across a room, and why it is made. */
function StepCaption(props: Props): ReactNode {
  const { dispatch } = useGame();
  const { puzzle, solution, step, of } = props;
  const rest = useMemo(() => (step > 0n ? remainderOf(solution, step - 1n) : undefined), [solution, step]);
  const isAtEnd = step === solution.length;
  const move = rest && nextMove(rest);
  return (
    <div className={styles.caption}>
      <div className={styles.heading}>
        <h2>
          {move ? (
            <>
              <span>{textOf(puzzle).move(rest.positionAfter(0n), move)}</span>{' '}
              {!isAtEnd && (
                <small>{t`${{ step: numeral(step) }} of ${{ steps: numeral(solution.length) }}`}</small>
              )}
            </>
          ) : (
            <Opening {...props} />
          )}
        </h2>
        {isAtEnd && (
          <Button
            look="primary"
            onClick={() => dispatch({ is: of === 'solution' ? 'try-it' : 'close-mode' })}
          >{t`Now you try`}</Button>
        )}
      </div>
      <RefusalOr>{rest && of === 'solution' && <Reason puzzle={puzzle} solution={rest} />}</RefusalOr>
    </div>
  );
}

export const Caption = memo(StepCaption);

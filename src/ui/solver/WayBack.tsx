import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Attempt } from '../../core/game';
import type { Puzzle } from '../../core/puzzle';
import { taskFor } from '../../game/solver/task';
import { dispatch } from '../../game/store/session';
import { numeral } from '../../locales/format';
import { useTask, type Watched } from './useTask';

/** Searches the steps before the current one. It finds none where the puzzle has no solution. */
export function useLastWinnable(puzzle: Puzzle, { history, cursor }: Attempt): Watched<number | undefined> {
  return useTask(
    useMemo(() => {
      const positions = history.slice(0, cursor).map(({ position }) => position);
      return taskFor('lastWinnable', { puzzle: puzzle.notation, positions });
    }, [puzzle, history, cursor]),
  );
}

export function WayBack({
  attempt,
  cursor,
}: {
  readonly attempt: Attempt;
  readonly cursor: number;
}): ReactNode {
  return (
    <div className="buttons">
      <Button look="primary" icon={Undo2} onClick={() => dispatch({ is: 'jump', cursor })}>
        {cursor === 0
          ? t`Go back to the start`
          : t`Go back to move ${{ number: numeral(attempt.history[cursor].count) }}`}
      </Button>
    </div>
  );
}

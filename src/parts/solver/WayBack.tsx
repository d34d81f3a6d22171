import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Attempt } from '../../core/game';
import type { Puzzle } from '../../core/puzzle';
import { taskFor } from '../../game/solver/task';
import { dispatch, useSession } from '../../game/store/session';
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

/** Someone who pressed Solve in a dead end still wants to see the way. */
function goBack(cursor: number): void {
  const wasSolving = useSession.getState().mode.is === 'replay';
  dispatch({ is: 'jump', cursor });
  if (wasSolving) dispatch({ is: 'solve' });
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
      <Button look="primary" icon={Undo2} onClick={() => goBack(cursor)}>
        {cursor === 0
          ? t`Go back to the start`
          : t`Go back to move ${{ number: numeral(attempt.history[cursor].count) }}`}
      </Button>
    </div>
  );
}

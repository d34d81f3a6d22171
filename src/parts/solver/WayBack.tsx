import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import { historyOf, type Timeline } from '../../game/timeline';
import { numeral } from '../../locales/format';
import { useGame } from '../useGame';
import { useJob, type Watched } from './useTask';

/** Searches the steps before the current one. It finds none where the puzzle has no solution. */
export function useLastWinnable(puzzle: Puzzle, timeline: Timeline): Watched<number | undefined> {
  const history = historyOf(timeline);
  const { cursor } = timeline;
  const positions = useMemo(
    () => history.slice(0, cursor).map(({ position }) => position),
    [history, cursor],
  );
  return useJob('lastWinnable', { puzzle: puzzle.notation, positions });
}

export function WayBack({
  timeline,
  cursor,
}: {
  readonly timeline: Timeline;
  readonly cursor: number;
}): ReactNode {
  const { dispatch } = useGame();
  return (
    <div className="buttons">
      <Button look="primary" icon={Undo2} onClick={() => dispatch({ is: 'go-back', cursor })}>
        {cursor === 0
          ? t`Go back to the start`
          : t`Go back to move ${{ number: numeral(historyOf(timeline)[cursor].count) }}`}
      </Button>
    </div>
  );
}

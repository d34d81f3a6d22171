import { t } from '@lingui/core/macro';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Day } from '../../core/calendar';
import { visit } from '../../game/store/address';
import { dailyName, useResults } from '../../game/store/results';
import { dispatch, useSession } from '../../game/store/session';
import { nextLevel, setupOf } from '../../levels/path';
import { useToday } from '../daily/useToday';

/** With every level won, the level screen has the daily puzzles and the missing stars. */
export function playNext(): void {
  const results = useResults.getState();
  const level = nextLevel(useSession.getState().setup.puzzle.notation, (notation) => results.has(notation));
  if (level) void visit(setupOf(level));
  else dispatch({ is: 'open-dialog', dialog: 'levels' });
}

interface Props {
  readonly day?: Day;
  readonly isSolved: boolean;
  readonly look: 'plain' | 'primary';
}

function Next({ look }: Pick<Props, 'look'>): ReactNode {
  return (
    <Button look={look} onClick={playNext}>
      <span>{t`Next`}</span> <ArrowRight aria-hidden size={18} strokeWidth={2.5} />
    </Button>
  );
}

function AfterDaily({ day, isSolved, look }: Props): ReactNode {
  const today = useToday();
  const isTodayOpen = useResults((results) => day !== today && !results.has(dailyName(today)));
  if (!isTodayOpen) return isSolved && <Next look={look} />;
  return <Button look={look} onClick={() => void visit({ day: today })}>{t`Today’s daily`}</Button>;
}

/** Today's daily after an earlier one, and otherwise the next level. */
export function NextButton(props: Props): ReactNode {
  return props.day ? <AfterDaily {...props} /> : <Next look={props.look} />;
}

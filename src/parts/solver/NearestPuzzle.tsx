import { t } from '@lingui/core/macro';
import { ArrowRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import { taskFor } from '../../game/solver/task';
import { useUnit } from '../../game/store/language';
import { useSession } from '../../game/store/session';
import { openSetup } from '../../game/store/visit';
import { textOf } from '../../kinds/text';
import { isAssigned } from '../../notation/assignment';
import { puzzleOf } from '../../notation/notation';
import { useTask } from './useTask';
import styles from './NearestPuzzle.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly look?: 'primary' | 'quiet';
}

function Offer({ puzzle, look = 'primary' }: Props): ReactNode {
  const { value } = useTask(useMemo(() => taskFor('nearest', { puzzle: puzzle.notation }), [puzzle]));
  const nearest = value === undefined ? undefined : puzzleOf(value);
  const unit = useUnit(nearest ?? puzzle);
  if (!nearest) return null;
  return (
    <Button
      look={look}
      className={styles.nearest}
      icon={ArrowRight}
      onClick={() => openSetup({ puzzle: nearest })}
    >
      {textOf(puzzle).instead?.(nearest, unit) ?? t`Try one that can be done`}
    </Button>
  );
}

/** A way on from a puzzle that has no solution. An embedded board and an assignment keep to the puzzle that was set. */
export function NearestPuzzle(props: Props): ReactNode {
  const isFixed = useSession(
    (session) => session.setup.options?.embed === 'yes' || isAssigned(session.setup),
  );
  return !isFixed && <Offer {...props} />;
}

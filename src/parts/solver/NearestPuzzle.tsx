import { t } from '@lingui/core/macro';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import { textOf } from '../../kinds/text';
import { puzzleOf } from '../../notation/notation';
import { useGame, useSession } from '../useGame';
import { useUnit } from '../useUnit';
import { useJob } from './useTask';
import styles from './NearestPuzzle.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly look?: 'primary' | 'quiet';
}

function NearestButton({
  job,
  puzzle,
  look = 'primary',
}: Props & { readonly job: 'nearest' | 'nearestByExtra' }): ReactNode {
  const { visit } = useGame();
  const { value } = useJob(job, { puzzle: puzzle.notation });
  const nearest = value === undefined ? undefined : puzzleOf(value);
  const unit = useUnit(nearest ?? puzzle);
  const { seconds, options } = useSession((session) => session.setup);
  if (!nearest) return null;
  const { lang, unit: linked } = options ?? {};
  const setup = { puzzle: nearest, seconds, options: (lang ?? linked) && { lang, unit: linked } };
  return (
    <Button look={look} className={styles.nearest} icon={ArrowRight} onClick={() => void visit(setup)}>
      {textOf(puzzle).instead?.(nearest, unit) ?? t`Try one that can be done`}
    </Button>
  );
}

/** A way on from a puzzle that has no solution. An embedded board and an assignment keep to the puzzle that was set. */
export function NearestPuzzle(props: Props): ReactNode {
  const mayLeave = useSession(({ activity }) => activity.showsPath);
  return (
    mayLeave && (
      <>
        <NearestButton job="nearest" {...props} />
        <NearestButton job="nearestByExtra" {...props} look="quiet" />
      </>
    )
  );
}

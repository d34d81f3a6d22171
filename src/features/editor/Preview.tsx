import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Answer } from '../../core/solution';
import { describeUnsolved, textOf } from '../../kinds/text';
import { clockFace, numeral } from '../../locales/format';
import type { Setup } from '../../notation/notation';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import { useIsParShown } from '../../parts/useGame';
import { useUnit } from '../../parts/useUnit';
import styles from './editor.module.css';

const describePar = (par: string, seconds?: number): string =>
  seconds ? t`Par ${par}, with ${{ time: clockFace(seconds) }} on the clock` : t`Par ${par}`;

export function Preview({ setup: { puzzle, seconds } }: { readonly setup: Setup }): ReactNode {
  const unit = useUnit(puzzle);
  const search = useAnswer(puzzle);
  const answer = search.value;
  const isParShown = useIsParShown(puzzle.notation);

  function verdictOn(found: Answer): ReactNode {
    if (!isParShown) return <b>{describePar('?', seconds)}</b>;
    if (found.status === 'solved') return <b>{describePar(numeral(found.solution.length), seconds)}</b>;
    const reason = describeUnsolved(puzzle, found);
    return found.status === 'impossible' ? t`No solution. ${reason}` : reason;
  }

  return (
    <>
      <div className={styles.picture}>
        <PuzzlePicture puzzle={puzzle} />
      </div>
      <div className={styles.verdict}>
        <h3>{textOf(puzzle).goal(unit)}</h3>
        <p aria-live="polite">{answer && verdictOn(answer)}</p>
        <Searching watched={search} />
      </div>
    </>
  );
}

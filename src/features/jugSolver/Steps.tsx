import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import type { Solution } from '../../core/solution';
import { headingsOf, stepsOfSolution } from '../../parts/stepRows';
import styles from './JugSolver.module.css';

/** A solution may have a million. */
const STEPS_AT_A_TIME = 50;

interface Props {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

export function Steps({ puzzle, solution }: Props): ReactNode {
  const [shown, setShown] = useState(STEPS_AT_A_TIME);
  return (
    <>
      <table className={styles.steps} aria-label={t`Steps`}>
        <thead>
          <tr>
            {headingsOf(puzzle).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {stepsOfSolution(puzzle, solution)
            .rows(1n, shown)
            .map(([step, move, a, b]) => (
              <tr key={step}>
                <td>{step}</td>
                <td>{move}</td>
                <td data-empty={a === '0' || undefined}>{a}</td>
                <td data-empty={b === '0' || undefined}>{b}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {shown < solution.length && (
        <Button onClick={() => setShown(shown + STEPS_AT_A_TIME)}>{t`Later steps`}</Button>
      )}
    </>
  );
}

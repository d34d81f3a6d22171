// Two sizes and a goal, answered as they are typed.
import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import { TextField } from '../../controls/fields';
import { perGame } from '../../parts/perGame';
import { useGame } from '../../parts/useGame';
import { Answer } from './Answer';
import { EXAMPLE } from './example';
import { readQuestion, type Question } from './question';
import styles from './JugSolver.module.css';

const questionOf = perGame(() => createStore<Question>(() => EXAMPLE));

export default function JugSolver(): ReactNode {
  const store = questionOf(useGame());
  const question = useStore(store);
  const { puzzle, problems } = useMemo(() => readQuestion(question), [question]);
  const labels = [
    ['a', t`Jug ${{ jug: 'A' }} holds`],
    ['b', t`Jug ${{ jug: 'B' }} holds`],
    ['goal', t`Goal`],
  ] as const;
  return (
    <div className={styles.solver}>
      <div className={styles.question}>
        {labels.map(([field, label]) => (
          <TextField
            key={field}
            label={label}
            inputMode="numeric"
            value={question[field]}
            problem={problems[field]}
            onChange={(text) => store.setState({ [field]: text })}
          />
        ))}
      </div>
      {puzzle ? (
        <Answer key={puzzle.notation} puzzle={puzzle} />
      ) : (
        <p className={`aside ${styles.prompt}`}>{t`Type two sizes and a goal.`}</p>
      )}
    </div>
  );
}

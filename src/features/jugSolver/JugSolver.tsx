// Two sizes and a goal, answered as they are typed.
import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import * as v from 'valibot';
import { createStore, useStore } from 'zustand';
import { TextField } from '../../controls/fields';
import { perGame } from '../../parts/perGame';
import { useGame } from '../../parts/useGame';
import { Answer } from './Answer';
import { EXAMPLE } from './example';
import { Question, readQuestion } from './question';
import styles from './JugSolver.module.css';

const KEY = 'jug-solver';

const questionOf = perGame(({ keptInTab, keepInTab }) => {
  const store = createStore<Question>(() => v.parse(v.fallback(Question, EXAMPLE), keptInTab(KEY)));
  store.subscribe((question) => keepInTab(KEY, question));
  return store;
});

export default function JugSolver(): ReactNode {
  const store = questionOf(useGame());
  const question = useStore(store);
  const { asked, problems } = useMemo(() => readQuestion(question), [question]);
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
      {asked ? (
        <Answer key={asked.puzzle.notation} {...asked} />
      ) : (
        <p className={`aside ${styles.prompt}`}>{t`Type two sizes and a goal.`}</p>
      )}
    </div>
  );
}

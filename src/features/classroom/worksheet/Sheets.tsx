import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { lengthOf } from '../../../core/solution';
import { describeUnsolved, textOf } from '../../../kinds/text';
import { inOneLine, numeral } from '../../../locales/format';
import { stepsOfSolution } from '../../../parts/stepRows';
import { nameOf, useHeading } from '../headings';
import { DiagramAndRules, Paper, PaperTable } from './Paper';
import { emptyRows, LONGEST_KEY } from './tables';
import type { Exercise } from './useExercises';
import styles from './paper.module.css';

function Heading({ exercise, title }: { readonly exercise: Exercise; readonly title: string }): ReactNode {
  const name = nameOf(exercise.setup);
  return (
    <div className={styles.heading}>
      <h2>{useHeading(exercise)}</h2>
      {name !== title && <p className={styles.name}>{name}</p>}
    </div>
  );
}

function describeAnswer({ setup: { puzzle }, answer }: Exercise): string {
  if (!answer) return t`The solver had not finished this puzzle when the page was printed.`;
  if (answer.status === 'too-large' || answer.status === 'hidden') return describeUnsolved(puzzle, answer);
  if (answer.status !== 'solved')
    return t`It cannot be done. ${{ reason: describeUnsolved(puzzle, answer) }}`;
  const { length } = answer.solution;
  const count = Number(length);
  const moves = numeral(length);
  if (length === 0n) return t`No move is needed: the start is already the goal.`;
  return length > LONGEST_KEY
    ? inOneLine(
        t`The shortest solution has ${moves} moves, too many to print. A key lists up to ${{ most: LONGEST_KEY }}.`,
        textOf(puzzle).reason(answer.solution),
      )
    : plural(count, {
        one: `It takes ${moves} move.`,
        other: `It takes ${moves} moves, and no fewer. Here is one way.`,
      });
}

function KeyTable({ setup: { puzzle }, answer }: Exercise): ReactNode {
  if (answer?.status !== 'solved') return null;
  const { solution } = answer;
  if (solution.length === 0n || solution.length > LONGEST_KEY) return null;
  return <PaperTable puzzle={puzzle} rows={stepsOfSolution(puzzle, solution).rows(0n, LONGEST_KEY + 1)} />;
}

const isTooLong = ({ answer }: Exercise): boolean => (lengthOf(answer) ?? 0n) > LONGEST_KEY;

/** In place of a table that would run over many pages. */
function CountingQuestion(): ReactNode {
  return (
    <div className={styles.question}>
      <p>{t`This one is too long to write out. How many moves does the shortest solution take? Describe your method, and say how you know.`}</p>
      {Array.from({ length: 8 }, (_, line) => (
        <hr key={line} />
      ))}
    </div>
  );
}

interface Props {
  readonly title: string;
  readonly exercises: readonly Exercise[];
  readonly hasKey: boolean;
}

export function Sheets({ title, exercises, hasKey }: Props): ReactNode {
  return (
    <Paper of="sheets">
      <header>
        <div className={styles.blanks}>
          <p>{t`Name`}</p>
          <p>{t`Date`}</p>
        </div>
        <h1>{title}</h1>
        {!exercises.every(isTooLong) && (
          <p>{t`In each row, write a move and what it leaves. Use as few moves as you can. If it cannot be done, say why.`}</p>
        )}
      </header>
      {exercises.map((exercise) => {
        const { puzzle } = exercise.setup;
        return (
          <section key={exercise.number}>
            <Heading exercise={exercise} title={title} />
            <DiagramAndRules setup={exercise.setup} />
            {isTooLong(exercise) ? (
              <CountingQuestion />
            ) : (
              <PaperTable
                puzzle={puzzle}
                rows={emptyRows(puzzle, exercise.answer, exercises.length === 1)}
                isForWriting
              />
            )}
          </section>
        );
      })}
      {hasKey && (
        <div className={styles.key}>
          <header>
            <p className={styles.name}>{title}</p>
            <h1>{t`Answer key`}</h1>
          </header>
          {exercises.map((exercise) => (
            <section key={exercise.number}>
              <Heading exercise={exercise} title={title} />
              <p>{describeAnswer(exercise)}</p>
              <KeyTable {...exercise} />
            </section>
          ))}
        </div>
      )}
    </Paper>
  );
}

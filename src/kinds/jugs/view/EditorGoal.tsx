import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { EditorProps } from '../../../controls/board/view';
import { Choice, Problem, Stepper } from '../../../controls/fields';
import { itemsOf } from '../../../core/fields';
import { letterOf, lettersUpTo } from '../../../core/puzzle';
import { LARGEST_CAPACITY, MOST_JUGS, type Goal } from '../rules';
import fieldStyles from '../../../controls/fields.module.css';

/** A named goal with no amount yet still has to read as a named one. */
const UNFINISHED_NAMED_GOAL = 'A';
const TOTAL = 'total';

function typeOf(goal: string): Goal['type'] {
  if (goal.startsWith(TOTAL)) return 'total';
  if (/^[A-H]/.test(goal)) return 'named';
  return goal.includes(',') ? 'listed' : 'any';
}

/** The text of each of the goal's fields. A named goal has one for each jug. */
function amountsIn(goal: string, jugs: number): string[] {
  const items = itemsOf(goal.replace(TOTAL, ''));
  if (typeOf(goal) !== 'named') return items;
  return lettersUpTo(jugs).map((letter) => items.find((item) => item.startsWith(letter))?.slice(1) ?? '');
}

function writeGoal(type: Goal['type'], amounts: readonly string[]): string {
  if (type === 'total') return TOTAL + amounts[0];
  if (type === 'named')
    return (
      amounts.flatMap((amount, jug) => (amount ? letterOf(jug) + amount : [])).join() || UNFINISHED_NAMED_GOAL
    );
  // A letter at the start would turn it into another type of goal.
  return amounts.join().replace(/^[a-z]+/i, '');
}

/** The goal without what it asks of jugs that are gone. */
export const goalForJugs = (goal: string, jugs: number): string =>
  writeGoal(typeOf(goal), amountsIn(goal, jugs).slice(0, jugs));

export function EditorGoal({ fields, problemAt, onChange }: EditorProps): ReactNode {
  const { goal = '' } = fields;
  const jugs = itemsOf(fields.jugs ?? '').length;
  const type = typeOf(goal);
  const amounts = amountsIn(goal, jugs);
  const isSingle = type === 'any' || type === 'total';

  function setType(next: Goal['type']): void {
    const amount = amounts.find(Boolean) ?? '';
    const inLastJug = lettersUpTo(jugs).map((_, jug) => (jug === jugs - 1 ? amount : ''));
    const fresh = { any: [amount], total: [amount], named: inLastJug, listed: [amount, amount] };
    onChange({ goal: writeGoal(next, fresh[next]) });
  }

  function setAmount(index: number, text: string): void {
    const next = amounts.toSpliced(index, 1, text);
    // A list is as long as its last amount, but keeps the two that make it a list.
    const length = type === 'listed' ? Math.max(2, next.findLastIndex(Boolean) + 1) : next.length;
    onChange({ goal: writeGoal(type, next.slice(0, length)) });
  }

  function labelOf(index: number): string {
    if (isSingle) return t`Goal amount`;
    return type === 'named'
      ? t`Goal for ${{ jug: letterOf(index) }}`
      : t`Goal amount ${{ number: index + 1 }}`;
  }

  const canGrow = type === 'listed' && amounts.length < jugs;
  return (
    <>
      <Choice
        label={t`Goal`}
        value={type}
        options={[
          ['any', t`Any jug`],
          ['named', t`Named jugs`],
          ['listed', t`Several jugs`],
          ['total', t`In total`],
        ]}
        onChange={setType}
      />
      <div>
        <div className={fieldStyles.grid}>
          {(canGrow ? [...amounts, ''] : amounts).map((value, index) => (
            <Stepper
              key={letterOf(index)}
              label={labelOf(index)}
              value={value}
              placeholder={type === 'named' || index === amounts.length ? t`any` : undefined}
              least={0}
              most={(type === 'total' ? MOST_JUGS : 1) * LARGEST_CAPACITY}
              problem={problemAt('goal', isSingle ? undefined : index)}
              onChange={(text) => setAmount(index, text)}
            />
          ))}
        </div>
        <Problem>{isSingle ? undefined : problemAt('goal')}</Problem>
      </div>
    </>
  );
}

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { listed, numeral } from '../../../../locales/format';
import styles from './why.module.css';

const MOST_IN_A_ROW = 18;

interface Props {
  readonly label: string;
  readonly largest: number;
  readonly lit: ReadonlySet<number>;
  /** The others are struck out. */
  readonly possible: ReadonlySet<number>;
  readonly goals: readonly number[];
}

/** The amounts from 1 up, as a row of lamps. */
export function Amounts({ label, largest, lit, possible, goals }: Props): ReactNode {
  const amounts = Array.from({ length: Math.max(largest, ...goals) }, (_, index) => index + 1);
  const spoken = amounts.filter((amount) => lit.has(amount)).map(numeral);
  const rows = Math.ceil(amounts.length / MOST_IN_A_ROW);
  return (
    <div className={styles.amounts}>
      <span>{label}</span>
      <span className="unseen">{spoken.length > 0 ? listed(spoken) : t`None yet`}</span>
      <div aria-hidden style={{ '--columns': String(Math.ceil(amounts.length / rows)) }}>
        {amounts.map((amount) => (
          <span
            key={amount}
            data-state={lit.has(amount) ? 'lit' : possible.has(amount) ? undefined : 'impossible'}
            data-goal={goals.includes(amount) || undefined}
          >
            {amount}
          </span>
        ))}
      </div>
    </div>
  );
}

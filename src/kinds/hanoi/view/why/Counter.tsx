import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { HUES } from '../pieces';
import { isOn } from './counting';
import styles from './why.module.css';

const MOST_IN_A_ROW = 22;
const MOST_LABELLED = 12;

interface Props {
  readonly digits: number;
  readonly count: bigint;
  readonly turnedOn: number;
}

/** A digit for each disc, in that disc's colour. */
export function Counter({ digits, count, turnedOn }: Props): ReactNode {
  const columns = Math.ceil(digits / Math.ceil(digits / MOST_IN_A_ROW));
  return (
    <div>
      <p className="unseen">{t`The counter reads ${{ digits: count.toString(2).padStart(digits, '0') }}.`}</p>
      <div className={styles.counter} style={{ '--columns': String(columns) }} aria-hidden>
        {Array.from({ length: digits }, (_, index) => digits - index).map((disc) => (
          <div key={disc} style={{ '--hue': `var(--hue-${(disc - 1) % HUES})` }}>
            <b data-on={isOn(count, disc) || undefined} data-new={disc === turnedOn || undefined}>
              {Number(isOn(count, disc))}
            </b>
            {digits <= MOST_LABELLED && <small>{digits <= 5 ? t`Disc ${disc}` : disc}</small>}
          </div>
        ))}
      </div>
    </div>
  );
}

import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { numeral } from '../../../../locales/format';
import { MOST_DISCS } from '../../rules';
import { HUES } from '../pieces';
import { describeSeconds, digitTurnedOn, universeAges } from './counting';
import styles from './why.module.css';

/** Of a taller tower, only the moves of this many of the largest discs are wide enough to see. */
const MOST_DRAWN = 6;
const LONGEST_SUM = 100_000n;

interface Props {
  readonly discs: number;
  /** What the counter reads. */
  readonly count: bigint;
}

/** A whole tower's moves as bars, each as tall as its disc is large. On each side of the tallest is a tower of one fewer. */
export function Doubling({ discs, count }: Props): ReactNode {
  const drawn = Math.min(discs, MOST_DRAWN);
  const unseen = discs - drawn;
  const length = 2n ** BigInt(discs) - 1n;
  const half = numeral(length / 2n);
  const moves = length === 1n ? t`1 move` : t`${{ moves: numeral(length) }} moves`;
  const ages = universeAges(length);
  const bars = Array.from({ length: 2 ** drawn - 1 }, (_, index) => BigInt(index + 1) << BigInt(unseen));
  return (
    <div className={styles.doubling}>
      <div aria-hidden>
        <div className={styles.bars}>
          {bars.map((move) => (
            <i
              key={move}
              data-played={move <= count || undefined}
              style={{
                height: `${(100 * (digitTurnedOn(move) - unseen)) / drawn}%`,
                '--hue': `var(--hue-${(digitTurnedOn(move) - 1) % HUES})`,
              }}
            />
          ))}
        </div>
        {discs > 1 && (
          <div className={styles.halves}>
            <span>{t`smaller discs off`}</span>
            <b>{t`Disc ${{ disc: discs }}`}</b>
            <span>{t`and back on`}</span>
          </div>
        )}
      </div>
      <p aria-live="polite" aria-atomic>
        <b>{length > 1n && length < LONGEST_SUM ? `${half} + 1 + ${half} = ${moves}` : moves}</b>{' '}
        {t`At a move a second: ${{ time: describeSeconds(length) }}`}{' '}
        {ages <= 1 && <small>{t`Now slide to ${{ discs: MOST_DISCS[3] }} discs.`}</small>}
        {ages > 1 && (
          <small>
            {plural(ages, {
              one: '# time the age of the universe',
              other: '# times the age of the universe',
            })}
          </small>
        )}
      </p>
    </div>
  );
}

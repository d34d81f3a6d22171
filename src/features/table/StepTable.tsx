import { useGame } from '../../parts/useGame';
import { t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { CopyButton } from '../../controls/CopyButton';
import { numeral } from '../../locales/format';
import { headingsOf, stepsOf } from '../../parts/stepRows';
import styles from './StepTable.module.css';

const ROWS_PER_PAGE = 100n;
const MOST_COPIED = 10_000;

export default function StepTable(): ReactNode {
  const [session] = useState(useGame().getState().session);
  const steps = stepsOf(session);
  const [first, setFirst] = useState((steps.current / ROWS_PER_PAGE) * ROWS_PER_PAGE);
  const headings = headingsOf(session.setup.puzzle);
  const [hasEarlier, hasLater] = [first > 0n, first + ROWS_PER_PAGE < steps.count];
  const isTooLong = steps.count > MOST_COPIED;
  const asText = (): string =>
    [headings, ...steps.rows(isTooLong ? first : 0n, MOST_COPIED)].map((row) => row.join('\t')).join('\n');
  return (
    <>
      <div className="buttons">
        <CopyButton text={asText} />
        {(hasEarlier || hasLater) && (
          <>
            <Button
              icon={ChevronLeft}
              label={t`Earlier steps`}
              aria-disabled={!hasEarlier}
              onClick={() => hasEarlier && setFirst(first - ROWS_PER_PAGE)}
            />
            <Button
              icon={ChevronRight}
              label={t`Later steps`}
              aria-disabled={!hasLater}
              onClick={() => hasLater && setFirst(first + ROWS_PER_PAGE)}
            />
          </>
        )}
      </div>
      {isTooLong && (
        <p className="aside">{t`A copy holds ${{ steps: numeral(MOST_COPIED) }} steps, from this page on.`}</p>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Safari scrolls by key only what has the focus. */}
      <section className={styles.scroller} aria-label={t`Steps`} tabIndex={0}>
        <table className={styles.table}>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {steps.rows(first, Number(ROWS_PER_PAGE)).map(([number, ...cells], index) => (
              <tr key={number} aria-current={first + BigInt(index) === steps.current ? 'step' : undefined}>
                <th scope="row">{number}</th>
                {cells.map((cell, column) => (
                  <td key={headings[column + 1]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

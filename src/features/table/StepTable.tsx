import { t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { CopyButton } from '../../controls/CopyButton';
import { numeral } from '../../locales/format';
import { headingsOf, stepsOf, type Steps } from '../../parts/stepRows';
import { useGame } from '../../parts/useGame';
import styles from './StepTable.module.css';

const ROWS_PER_PAGE = 100n;
const MOST_COPIED = 10_000;

/** Wide enough for the column's longest cell to take two lines. A tall tower would otherwise have a line for each disc. */
const leastWidthOf = (rows: readonly string[][], column: number): string =>
  `${Math.ceil(Math.max(...rows.map((row) => row[column].length)) / 2)}ch`;

interface PageProps {
  readonly headings: readonly string[];
  readonly steps: Steps;
  readonly first: bigint;
}

/** It opens at the current step, if it has that. */
function Page({ headings, steps, first }: PageProps): ReactNode {
  const rows = steps.rows(first, Number(ROWS_PER_PAGE));
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would scroll the dialog too.
    const box = scroller.current;
    const row = box?.querySelector<HTMLElement>('[aria-current]');
    if (box && row) box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  }, []);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Safari scrolls by key only what has the focus.
    <section ref={scroller} className={styles.scroller} aria-label={t`Steps`} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={heading} scope="col" style={{ minWidth: leastWidthOf(rows, column) }}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([number, ...cells], index) => (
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
  );
}

export default function StepTable(): ReactNode {
  const [session] = useState(useGame().getState().session);
  const steps = stepsOf(session);
  const [first, setFirst] = useState((steps.current / ROWS_PER_PAGE) * ROWS_PER_PAGE);
  const headings = headingsOf(session.setup.puzzle);
  const hasEarlier = first > 0n;
  const hasLater = first + ROWS_PER_PAGE < steps.count;
  const isTooLong = steps.count > MOST_COPIED;
  const asText = (): string =>
    [headings, ...steps.rows(isTooLong ? first : 0n, MOST_COPIED)].map((row) => row.join('\t')).join('\n');
  return (
    <>
      <div className="buttons">
        <CopyButton text={asText} />
        {(hasEarlier || hasLater) && (
          <div className="buttons">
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
          </div>
        )}
      </div>
      <Page key={first} {...{ headings, steps, first }} />
      {isTooLong && (
        <p className="aside">{t`A copy holds ${{ steps: numeral(MOST_COPIED) }} steps, from this page on.`}</p>
      )}
    </>
  );
}

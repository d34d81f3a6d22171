// One assignment's marks: the summary, the table, and the ways to take them out.
import { useParsAsHelp } from '../../../parts/useParsAsHelp';
import { puzzlesSetBy } from '../../../game/pupils';
import { t } from '@lingui/core/macro';
import { Download, Printer } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Unread } from '../../../marking/collect';
import type { MarkedClass } from '../../../marking/marking';
import { summaryOf } from '../../../marking/marks';
import { Button } from '../../../controls/Button';
import { download } from '../../../controls/download';
import { numeral } from '../../../locales/format';
import { isOpened, MarksTable, sorted, type Order } from './MarksTable';
import { csvOf } from './sheet';
import classroomStyles from '../classroom.module.css';
import styles from './marks.module.css';

/** Cells drawn in one go, and rows before the teacher asks for more. */
const [CELLS_AT_ONCE, PAGE] = [600, 300];

const COLUMNS_ON_PAPER = 10;

/** Outlives the dialog, so that Back finds the table as it was left. */
const orders = new WeakMap<MarkedClass, Order>();

interface Props {
  readonly marked: MarkedClass;
  readonly number: number;
  /** Damaged links that may belong to any assignment. */
  readonly unplaced: readonly Unread[];
  readonly isOnPaper?: boolean;
}

export function ClassMarks({ marked, number, unplaced, isOnPaper }: Props): ReactNode {
  const [order, setOrder] = useState(orders.get(marked) ?? { by: 'name' as const, isReversed: false });
  useEffect(() => void orders.set(marked, order), [marked, order]);
  const pupils = useMemo(() => sorted(marked.pupils, order), [marked, order]);
  useParsAsHelp(puzzlesSetBy(marked.pupils[0].setup));
  const summary = useMemo(() => summaryOf(marked.pupils, marked.mistake), [marked]);
  const batch = Math.ceil(CELLS_AT_ONCE / pupils[0].marks.length);
  const [[drawn, wanted], setRows] = useState(() => [
    Math.min(batch, PAGE),
    Math.max(PAGE, pupils.findIndex(isOpened) + 1),
  ]);
  const puzzles = useMemo(() => [...marked.pupils[0].marks.keys()], [marked]);
  // Drawn afresh, a batch at a time: to move thousands of cells at once would stall the page.
  function sort(next: Order): void {
    setOrder(next);
    setRows([Math.min(batch, PAGE), PAGE]);
  }
  useEffect(() => {
    if (drawn >= Math.min(wanted, pupils.length)) return undefined;
    const timer = setTimeout(() => setRows([Math.min(wanted, drawn + batch), wanted]));
    return () => clearTimeout(timer);
  }, [drawn, wanted, batch, pupils.length]);
  const title = pupils[0].setup.options?.title ?? t`Assignment ${number}`;
  const save = (): void =>
    download(
      `${title.replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`,
      'text/csv;charset=utf-8',
      csvOf(pupils, [...marked.unread, ...unplaced], navigator.language),
    );
  return (
    <section className={styles.marks}>
      <div className={classroomStyles.heading}>
        <h3>
          <bdi>{title}</bdi> {pupils[0].setup.options?.help === 'no' && <small>{t`Set without help`}</small>}
        </h3>
        {!isOnPaper && (
          <div className="buttons">
            <Button look="quiet" icon={Printer} onClick={() => print()}>{t`Print`}</Button>
            <Button look="quiet" icon={Download} onClick={save}>{t`Download CSV`}</Button>
          </div>
        )}
      </div>
      {summary.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {isOnPaper ? (
        puzzles
          .filter((first) => first % COLUMNS_ON_PAPER === 0)
          .map((first) => (
            <MarksTable
              key={first}
              {...{ pupils, order }}
              puzzles={puzzles.slice(first, first + COLUMNS_ON_PAPER)}
              unread={first === 0 ? marked.unread : []}
            />
          ))
      ) : (
        <div className={styles.scroll} data-testid="marks-scroll">
          <MarksTable
            pupils={pupils.slice(0, drawn)}
            unread={marked.unread}
            {...{ puzzles, order }}
            onOrder={sort}
          />
        </div>
      )}
      <ol className={`${styles.legend} aside`}>
        {pupils[0].setup.assignment.puzzles.map(({ puzzle }, index) => (
          <li key={index}>{puzzle.notation}</li>
        ))}
      </ol>
      {!isOnPaper && wanted < pupils.length && (
        <Button
          onClick={() => setRows([drawn, wanted + PAGE])}
        >{t`Show more of ${{ count: numeral(pupils.length) }}`}</Button>
      )}
    </section>
  );
}

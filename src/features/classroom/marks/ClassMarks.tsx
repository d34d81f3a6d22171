// One assignment's marks: the summary, the table, and the ways to take them out.
import { t } from '@lingui/core/macro';
import { Download, Printer } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../controls/Button';
import { download } from '../../../controls/download';
import { puzzlesSetBy } from '../../../game/pupils';
import { numeral } from '../../../locales/format';
import { summaryOf } from '../../../marking/describe';
import type { MarkedClass } from '../../../marking/marking';
import type { Unread } from '../../../marking/search';
import { useGame } from '../../../parts/useGame';
import { useParsAsHelp } from '../../../parts/useParsAsHelp';
import { handInsOf } from './handIns';
import { MarksTable } from './MarksTable';
import { csvOf, fileNameOf, sorted, type Order } from './sheet';
import { useRowBatches } from './useRowBatches';
import classroomStyles from '../classroom.module.css';
import styles from './marks.module.css';

const COLUMNS_ON_PAPER = 10;
const BY_NAME: Order = { by: 'name', isReversed: false };

interface Props {
  readonly marked: MarkedClass;
  readonly number: number;
  /** What was not marked, which may belong to any assignment. */
  readonly unread: readonly Unread[];
  readonly isOnPaper?: boolean;
}

export function ClassMarks({ marked, number, unread, isOnPaper }: Props): ReactNode {
  const handIns = handInsOf(useGame());
  const order = useStore(handIns, ({ orders }) => orders[number] ?? BY_NAME);
  const pupils = useMemo(() => sorted(marked.pupils, order), [marked, order]);
  useParsAsHelp(puzzlesSetBy(marked.pupils[0].setup));
  const summary = useMemo(() => summaryOf(marked.pupils, marked.mistake), [marked]);
  // Back from a review returns to the row that was opened.
  const { drawn, hasMore, showMore, startOver } = useRowBatches(pupils.length, pupils[0].marks.length, () => {
    const { opened } = handIns.getState();
    return pupils.findIndex(({ marks, earlier }) => [...marks, ...earlier].some((each) => each === opened));
  });
  const puzzles = useMemo(() => [...marked.pupils[0].marks.keys()], [marked]);
  function sort(next: Order): void {
    handIns.setState(({ orders }) => ({ orders: { ...orders, [number]: next } }));
    // Moving thousands of cells at once would stall the page, so they are drawn again.
    startOver();
  }
  const title = pupils[0].setup.options?.title ?? t`Assignment ${number}`;
  const save = (): void =>
    download(
      fileNameOf(title),
      'text/csv;charset=utf-8',
      csvOf(pupils, unread, handIns.getState().separator),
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
              pupils={pupils}
              order={order}
              puzzles={puzzles.slice(first, first + COLUMNS_ON_PAPER)}
            />
          ))
      ) : (
        <div className={styles.scroll} data-testid="marks-scroll">
          <MarksTable pupils={pupils.slice(0, drawn)} puzzles={puzzles} order={order} onOrder={sort} />
        </div>
      )}
      <ol className={`${styles.legend} aside`}>
        {pupils[0].setup.assignment.puzzles.map(({ puzzle }, index) => (
          <li key={index}>{puzzle.notation}</li>
        ))}
      </ol>
      {!isOnPaper && hasMore && (
        <Button onClick={showMore}>{t`Show more of ${{ count: numeral(pupils.length) }}`}</Button>
      )}
    </section>
  );
}

import { useGame } from '../../../parts/useGame';
import type { Game } from '../../../game/createGame';
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { memo, type ReactNode } from 'react';
import type { Unread } from '../../../marking/collect';
import { isRight, sharedName, type Mark, type MarkedPupil } from '../../../marking/marks';
import { numeral } from '../../../locales/format';
import { setupAt } from '../../../notation/assignment';
import { describeMark, rankOf, rightAnswers } from './sheet';
import styles from './marks.module.css';

/** A number is a puzzle's, from 0. */
type Column = 'name' | 'right' | number;

export interface Order {
  readonly by: Column;
  readonly isReversed: boolean;
}

export function sorted(pupils: readonly MarkedPupil[], { by, isReversed }: Order): MarkedPupil[] {
  const { compare } = new Intl.Collator(i18n.locale, { numeric: true });
  const keyOf = (pupil: MarkedPupil): number =>
    by === 'name' ? 0 : by === 'right' ? -rightAnswers(pupil) : rankOf(pupil.marks[by]);
  return pupils.toSorted((a, b) => (isReversed ? -1 : 1) * (keyOf(a) - keyOf(b) || compare(a.name, b.name)));
}

/** The cell whose moves are being reviewed. */
let opened: Mark | undefined;

export const isOpened = ({ marks }: MarkedPupil): boolean => opened !== undefined && marks.includes(opened);

/** The teacher keeps their own language and unit. */
function review(
  { visitFromMarks }: Game,
  { setup: { assignment, options }, marks }: MarkedPupil,
  index: number,
): void {
  opened = marks[index];
  visitFromMarks(setupAt(assignment, index, { title: options?.title, help: options?.help }));
}

/** Back returns to the cell, once the dialog has opened and placed the focus its own way. */
function returnTo(cell: HTMLElement | null): void {
  if (!cell) return;
  requestAnimationFrame(() => {
    opened = undefined;
    cell.scrollIntoView({ block: 'center', inline: 'center' });
    cell.focus();
  });
}

function Cell({ mark, onOpen }: { readonly mark: Mark; readonly onOpen: () => void }): ReactNode {
  const { verdict, count, par, moves, isHelped, reason } = mark;
  const look =
    verdict === 'shortest' ? 'best' : isRight(mark) ? 'right' : verdict === 'missing' ? 'missing' : 'wrong';
  const over = verdict === 'longer' && count !== undefined && par !== undefined && count - par;
  const words = (
    <>
      {count !== undefined && <b>{numeral(count)}</b>}{' '}
      <span>{over ? t`Par +${{ over: numeral(over) }}` : describeMark(mark)}</span>{' '}
      {isHelped && <em>{t`With help`}</em>}
    </>
  );
  return (
    <td data-look={look} title={reason}>
      {moves.length > 0 ? (
        <button ref={mark === opened ? returnTo : undefined} type="button" onClick={onOpen}>
          {words}
        </button>
      ) : (
        <div>{words}</div>
      )}
    </td>
  );
}

function PupilRow({
  pupil,
  puzzles,
}: {
  readonly pupil: MarkedPupil;
  readonly puzzles: readonly number[];
}): ReactNode {
  const game = useGame();
  return (
    <tr>
      <th scope="row">
        <bdi>{pupil.name}</bdi> {pupil.sharesName && <small>{sharedName()}</small>}
      </th>
      <td className={styles.total}>{rightAnswers(pupil)}</td>
      {puzzles.map((index) => (
        <Cell key={index} mark={pupil.marks[index]} onOpen={() => review(game, pupil, index)} />
      ))}
    </tr>
  );
}

const Row = memo(PupilRow);

export function UnreadRow({
  unread: { name, file, line, reason },
  columns,
}: {
  readonly unread: Unread;
  readonly columns?: number;
}): ReactNode {
  return (
    <tr className={styles.unread}>
      <th scope="row">
        <bdi>{name || '?'}</bdi>
      </th>
      <td colSpan={columns}>
        <p>{reason}</p>
        <small>
          {file} {t`Line ${{ line: numeral(line) }}`}
        </small>
      </td>
    </tr>
  );
}

interface Props {
  readonly pupils: readonly MarkedPupil[];
  readonly unread: readonly Unread[];
  /** The columns to show, from 0. */
  readonly puzzles: readonly number[];
  readonly order: Order;
  /** Absent on paper, where a browser does not repeat a button on each page. */
  readonly onOrder?: (order: Order) => void;
}

export function MarksTable({ pupils, unread, puzzles, order, onOrder }: Props): ReactNode {
  const [{ marks, setup }] = pupils;
  const heading = (by: Column, words: ReactNode, title?: string): ReactNode => (
    <th
      key={by}
      scope="col"
      title={title}
      aria-sort={
        order.by === by ? (order.isReversed === (by === 'right') ? 'ascending' : 'descending') : undefined
      }
    >
      {onOrder ? (
        <button
          type="button"
          onClick={() => onOrder({ by, isReversed: order.by === by && !order.isReversed })}
        >
          {words}
        </button>
      ) : (
        <div>{words}</div>
      )}
    </th>
  );
  return (
    <table className={styles.table} aria-label={t`Marks`}>
      <thead>
        <tr>
          {heading('name', <b>{t`Name`}</b>)}
          {heading('right', <b>{t`Right answers`}</b>)}
          {puzzles.map((index) => {
            const { par: length, isImpossible } = marks[index];
            const [number, par] = [index + 1, length === undefined ? '?' : numeral(length)];
            const words = (
              <>
                <b>{t`Puzzle ${number}`}</b> <span>{isImpossible ? t`No solution` : t`Par ${par}`}</span>
              </>
            );
            return heading(index, words, setup.assignment.puzzles[index].puzzle.notation);
          })}
        </tr>
      </thead>
      <tbody>
        {unread.map((each, index) => (
          <UnreadRow key={`unread ${index}`} unread={each} columns={puzzles.length + 1} />
        ))}
        {pupils.map((pupil) => (
          <Row key={pupil.number} {...{ pupil, puzzles }} />
        ))}
      </tbody>
    </table>
  );
}

import { t } from '@lingui/core/macro';
import { History } from 'lucide-react';
import { memo, useState, type ComponentProps, type ReactNode } from 'react';
import type { Game } from '../../../game/createGame';
import { formatMoment, numeral } from '../../../locales/format';
import { sharedName } from '../../../marking/describe';
import type { HandedIn } from '../../../marking/links';
import { isRight, type Mark, type MarkedPupil } from '../../../marking/marks';
import { setupAt } from '../../../notation/assignment';
import { useGame } from '../../../parts/useGame';
import { describePar } from '../headings';
import { handInsOf } from './handIns';
import { describeMark, rightAnswers, type Column, type Order } from './sheet';
import styles from './marks.module.css';

/** Opens a pupil's answer on the board, without the link's language and unit, so that the teacher keeps their own. */
function review(game: Game, opened: Mark | HandedIn, { assignment, options }: HandedIn, index: number): void {
  handInsOf(game).setState({ opened });
  game.visitFromMarks(setupAt(assignment, index, { title: options?.title, help: options?.help }));
}

/**
 * After Back, focuses the button that opened the review.
 * It waits a frame, as the dialog moves the focus when it opens.
 */
function returnTo(game: Game, button: HTMLElement | null): void {
  if (!button) return;
  requestAnimationFrame(() => {
    handInsOf(game).setState({ opened: undefined });
    button.scrollIntoView({ block: 'center', inline: 'center' });
    button.focus();
  });
}

type Opener = Pick<ComponentProps<'button'>, 'ref' | 'onClick'>;

function Cell({ mark, opener }: { readonly mark: Mark; readonly opener: Opener }): ReactNode {
  const { verdict, count, par, moves, isHelped, ranOutOfTime, reason } = mark;
  const look =
    verdict === 'shortest' ? 'best' : isRight(mark) ? 'right' : verdict === 'missing' ? 'missing' : 'wrong';
  const over = verdict === 'longer' && count !== undefined && par !== undefined && count - par;
  const words = (
    <>
      {count !== undefined && <b>{numeral(count)}</b>}{' '}
      <span>{over ? t`Par +${{ over: numeral(over) }}` : describeMark(mark)}</span>{' '}
      {isHelped && <em>{t`With help`}</em>} {ranOutOfTime && <em>{t`Out of time`}</em>}
    </>
  );
  return (
    <td data-look={look} title={reason}>
      {moves.length > 0 ? (
        <button type="button" {...opener}>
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
  // Read only when the row is first drawn, so that pressing a button does not call `returnTo` before the review
  // has opened.
  const [opened] = useState(() => handInsOf(game).getState().opened);
  const openerOf = (target: Mark | HandedIn, setup: HandedIn, index: number): Opener => ({
    ref: target === opened ? (button) => returnTo(game, button) : undefined,
    onClick: () => review(game, target, setup, index),
  });
  return (
    <tr>
      <th scope="row">
        <bdi>{pupil.name}</bdi> {pupil.sharesName && <small>{sharedName()}</small>}
        {pupil.earlier.map((setup, index) => (
          <button key={index} type="button" className={styles.earlier} {...openerOf(setup, setup, 0)}>
            <History aria-hidden size={16} />
            <span>
              <span>{t`Earlier hand-in`}</span>{' '}
              <time>{formatMoment(setup.assignment.handIn.madeAt ?? 0)}</time>
            </span>
          </button>
        ))}
      </th>
      <td className={styles.total}>{rightAnswers(pupil)}</td>
      {puzzles.map((index) => (
        <Cell
          key={index}
          mark={pupil.marks[index]}
          opener={openerOf(pupil.marks[index], pupil.setup, index)}
        />
      ))}
    </tr>
  );
}

const Row = memo(PupilRow);

interface Props {
  readonly pupils: readonly MarkedPupil[];
  /** The columns to show, from 0. */
  readonly puzzles: readonly number[];
  readonly order: Order;
  /** Absent on paper, where a browser does not repeat a button on each page. */
  readonly onOrder?: (order: Order) => void;
}

export function MarksTable({ pupils, puzzles, order, onOrder }: Props): ReactNode {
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
            const { par, isImpossible } = marks[index];
            const number = index + 1;
            const words = (
              <>
                <b>{t`Puzzle ${number}`}</b> <span>{describePar(par, isImpossible)}</span>
              </>
            );
            return heading(index, words, setup.assignment.puzzles[index].puzzle.notation);
          })}
        </tr>
      </thead>
      <tbody>
        {pupils.map((pupil) => (
          <Row key={pupil.number} pupil={pupil} puzzles={puzzles} />
        ))}
      </tbody>
    </table>
  );
}

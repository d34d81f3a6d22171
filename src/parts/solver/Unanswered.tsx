import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import type { Unsolved } from '../../core/solution';
import { answerOnBoard } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { historyOf, type Timeline } from '../../game/timeline';
import { describeUnsolved } from '../../kinds/text';
import { useGame } from '../useGame';
import { WhyButton } from '../WhyButton';
import { NearestPuzzle } from './NearestPuzzle';
import { Searching } from './Searching';
import { useAnswer } from './useTask';
import { useLastWinnable, WayBack } from './WayBack';
import cardStyles from '../card.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly timeline: Timeline;
  readonly answer: Unsolved;
}

function Impossible({ puzzle, timeline, answer }: Props): ReactNode {
  const search = useLastWinnable(puzzle, timeline);
  if (search.state.status !== 'done') return <Searching watched={search} />;
  const last = search.value;
  return (
    <>
      <h2>{last === undefined ? t`This puzzle has no solution` : t`A dead end: the goal is out of reach`}</h2>
      <p className="aside" role="note">
        {describeUnsolved(puzzle, answer)}
      </p>
      {last === undefined ? (
        <div className="buttons">
          <WhyButton puzzle={puzzle} />
          <NearestPuzzle puzzle={puzzle} />
        </div>
      ) : (
        <WayBack timeline={timeline} cursor={last} />
      )}
    </>
  );
}

function TooLarge({ puzzle, timeline, answer }: Props): ReactNode {
  const { knownAnswer } = useGame().solver;
  const earlier = historyOf(timeline).slice(0, timeline.cursor);
  const last = earlier.findLastIndex(({ position }) => knownAnswer(puzzle, position)?.status === 'solved');
  if (last < 0) return <p role="note">{describeUnsolved(puzzle, answer)}</p>;
  return (
    <>
      <h2>{t`Too far to search from here`}</h2>
      <p
        className="aside"
        role="note"
      >{t`There are too many positions to try, but the way is known from an earlier one.`}</p>
      <WayBack timeline={timeline} cursor={last} />
    </>
  );
}

function Hidden(): ReactNode {
  const { dispatch } = useGame();
  return (
    <>
      <h2>{t`Some units are hidden`}</h2>
      <p className="aside" role="note">{t`Uncover them in your own game, and say what comes up.`}</p>
      <div className="buttons">
        <Button
          look="primary"
          onClick={() => dispatch({ is: 'open-dialog', dialog: 'copier' })}
        >{t`Solve a colour sort`}</Button>
      </div>
    </>
  );
}

function NoSolution(props: Props): ReactNode {
  if (props.answer.status === 'hidden') return <Hidden />;
  return props.answer.status === 'impossible' ? <Impossible {...props} /> : <TooLarge {...props} />;
}

/** Stands in for a solution from the board: the search for it, or why there is none. */
export function Unanswered({ session }: { readonly session: Session }): ReactNode {
  const {
    setup: { puzzle },
    board,
    timeline,
  } = session;
  const search = useAnswer(puzzle, board.position);
  const answer = answerOnBoard(session);
  if (!answer || answer.status === 'solved') return <Searching watched={search} />;
  return (
    <div className={cardStyles.column} aria-live="polite">
      <NoSolution puzzle={puzzle} timeline={timeline} answer={answer} />
    </div>
  );
}

import type { ReactNode } from 'react';
import { answerOnBoard } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { NoSolution } from './NoSolution';
import { Searching } from './Searching';
import { useAnswer } from './useTask';

/** Stands in for a solution from the board: the search for it, or why there is none. */
export function Unanswered({ session }: { readonly session: Session }): ReactNode {
  const {
    setup: { puzzle },
    board,
    game,
  } = session;
  const search = useAnswer(puzzle, board.position);
  const answer = answerOnBoard(session);
  if (!answer || answer.status === 'solved') return <Searching watched={search} />;
  return (
    <div className="dock-column" aria-live="polite">
      <NoSolution puzzle={puzzle} attempt={game.attempt} answer={answer} />
    </div>
  );
}

// The line and the pointing hand that say how to move are for someone who has never made such a move.
import type { Session } from '../../game/session/session';
import { markLearned, useLearned } from '../../game/store/learned';
import { useResults } from '../../game/store/results';
import { useSession, type Effect } from '../../game/store/session';
import { viewFor } from '../../kinds/views';

const hasMadeLearnedMove = ({ setup, game }: Session): boolean =>
  game.attempt.history.some(({ move }) => move && viewFor(setup.puzzle.kind).isLearned(move));

export function useIsNewcomer(): boolean {
  const kind = useSession(({ setup }) => setup.puzzle.kind);
  const hasLearned = useLearned(({ kinds }) => kinds.includes(kind));
  // Saves from before the game kept `learned` tell by their wins and their moves.
  const hasWonOne = useResults(
    (results) => !hasLearned && [...results.keys()].some((name) => name.startsWith(kind)),
  );
  return useSession(
    (session) => !hasLearned && !hasWonOne && !session.isGuest && !hasMadeLearnedMove(session),
  );
}

export const noteLearning: Effect = ({ setup: { puzzle }, board: { move } }, events) => {
  const isOwnMove = events.some((event) => event.is === 'changed' && event.how === 'moved');
  if (isOwnMove && move && viewFor(puzzle.kind).isLearned(move)) markLearned(puzzle.kind);
};

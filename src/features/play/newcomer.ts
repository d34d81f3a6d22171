// The line and the pointing hand that say how to move are for someone who has never made such a move.

import type { Game } from '../../game/createGame';
import type { Effect } from '../../game/session/intents';
import { isGuest, type Session } from '../../game/session/session';
import { historyOf } from '../../game/timeline';
import { viewFor } from '../../kinds/views';
import { useProgress, useSession } from '../../parts/useGame';

const hasMadeLearnedMove = ({ setup, timeline }: Session): boolean =>
  historyOf(timeline).some(({ move }) => move && viewFor(setup.puzzle.kind).isLearned(move));

export function useIsNewcomer(): boolean {
  const kind = useSession(({ setup }) => setup.puzzle.kind);
  const { learned, results } = useProgress((progress) => progress);
  // Older saves have no `learned`, so a win in this kind, or such a move on this board, counts too.
  const hasLearned = learned?.includes(kind) || [...results.keys()].some((name) => name.startsWith(kind));
  return useSession((session) => !hasLearned && !isGuest(session) && !hasMadeLearnedMove(session));
}

export const noteLearning =
  ({ noteLearned }: Game): Effect =>
  ({ setup: { puzzle }, board: { move } }, events) => {
    const isOwnMove = events.some((event) => event.is === 'changed' && event.how === 'moved');
    if (isOwnMove && move && viewFor(puzzle.kind).isLearned(move)) noteLearned(puzzle.kind);
  };
